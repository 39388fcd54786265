//! Board files, as people type, paste and export them.

use std::fs;
use std::path::Path;

use model::notation::{
    MAX_BOARD_BYTES, ParseError, ParseErrorKind as Kind, Reading, escape, is_game_id, read_board,
    read_boards, read_layout,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const CLEAN: &str = "X G B X\nR R G B\n";

/// Checks that `text` is read as `board`, with so many `notes`.
#[track_caller]
fn check(text: impl AsRef<[u8]>, board: &str, notes: usize) {
    let reading = read_board(text.as_ref()).unwrap();
    assert_eq!(reading.board.to_string(), board);
    assert_eq!(reading.notes.len(), notes, "{:?}", reading.notes);
}

#[track_caller]
fn board_error(text: &str) -> ParseError {
    read_board(text.as_bytes()).unwrap_err()
}

/// The size and the values of a memory layout.
fn layout(text: &str) -> String {
    let board = read_layout(text.as_bytes()).unwrap().board;
    let value = |at| board.card(at).unwrap().value().to_string();
    let values: Vec<_> = board.size().positions().map(value).collect();
    format!("{}: {}", board.size(), values.join(" "))
}

#[test]
fn ordinary_forms_are_read_without_a_note() {
    for text in [
        "X G B X\r\nR R G B\r\n",
        "X G B X\rR R G B",
        "\u{feff}x g b x\nr r g b",
        ". G B _\nR R G B",
        "-GB-\nRRGB",
        "\tXGBX\n\tRRGB\n",
        "X\u{a0}G\u{2003}B  X\nR R G B",
        ",G,B,\nR,R,G,B",
        " ; G ; B ;\nR;R;G;B",
        "\tG\tB\t\nR\tR\tG\tB",
        "\tX G\tB X\t\n\t\n\tR R G B",
        "\"\",\"G\",\"B\",\"X\"\n'R','R',“G”,B",
        "\"X G B X\"\n\"RRGB\"",
        "# mine\n\n   X G B X  \n\n  # more\n   R R G B\n\n",
        "   1  2  3  4\n1  .  G  B  .\n2  R  R  G  B\n",
        "  1 2 3 4\n =========\n| X G B X |\n| R R G B |\n =========",
        "1 | X G B X |\n2 | R R G B |",
        ",1,2,3,4\n1,,G,B,\n2,R,R,G,B",
        "-1 1 2 -1\n0 0 1 2",
        "-112-1\n0012",
        "  0 1 2 3\n0 -1 1 2 -1\n1 0 0 1 2",
        ",1,2,3,4\n1,-1,1,2,-1\n2,0,0,1,2",
        "4x2c3s2:0,2,3,0,1,1,2,3",
        "X G B X # top\nR R G B// bottom",
        ",G,B,,# a comment in a field\nR,R,G,B",
        "[[-1, 1, 2, -1], [0, 0, 1, 2]]",
        "[['-1', '1', '2', '-1'], ['0', '0', '1', '2']]",
        "[\n [\n  -1,\n  1,\n  2,\n  -1\n ],\n [\n  0,\n  0,\n  1,\n  2\n ]\n]",
        "{\n {'X', 'G', 'B', 'X'}, // top\n {'R', 'R', 'G', 'B',},\n};",
        "[[-1  1  2 -1]\n [ 0  0  1  2]]",
        "(X, G, B, X),\n(R, R, G, B)",
        "[\"XGBX\", \"RRGB\"]",
        "{\n -1, 1, 2, -1,\n 0, 0, 1, 2\n}",
        "\"XGBX\",\n\"RRGB\"",
        "X G B X\n\n\nR R G B",
        "# from the game\n\"4x2:0, 2, 3, 0, 1, 1, 2, 3\"\r\n",
    ] {
        println!("{text}");
        check(text, CLEAN, 0);
    }
}

#[test]
fn tiny_boards_are_told_from_their_headers_and_indentation() {
    check("R\nG", "R\nG\n", 0);
    check("0\n1", "R\nG\n", 0);
    check("1 2\n===\n0 1", "R G\n", 0);
    check("1 R\n2 G", "R\nG\n", 0);
    check("\tRG\n\tGR", "R G\nG R\n", 0);
    check("  1 2\n1 X X", "X X\n", 0);
}

#[test]
fn latin_1_is_read_with_its_no_break_spaces() {
    check(b"# caf\xe9\nX\xa0G B X\nR R G B", CLEAN, 0);
}

#[test]
fn utf16_is_read_in_either_byte_order() {
    let units = || "\u{feff}X G B X\r\nR R G B".encode_utf16();
    check(units().flat_map(u16::to_le_bytes).collect::<Vec<_>>(), CLEAN, 0);
    check(units().flat_map(u16::to_be_bytes).collect::<Vec<_>>(), CLEAN, 0);
}

#[test]
fn whatever_is_skipped_or_doubtful_gets_a_note() {
    check("My board\nX G B X\nR R G B", CLEAN, 1);
    check("Level 2, hard\n\nby me and you, all five\n\tG\tB\t\nR\tR\tG\tB", CLEAN, 2);
    check("2x4: small one\nXGBX\nRRGB", CLEAN, 1);
    check("Puzzle\n4x2c3s2:0,2,3,0,1,1,2,3", CLEAN, 1);
    check("Game over.\nX G B X\nR R G B\nRemaining swaps: 3\nScore: 0\n> ", CLEAN, 3);
    check("2 4\nXGBX\nRRGB", CLEAN, 1);
    check("4x2\n\nX G B X\nR R G B", CLEAN, 1);
    check("Puzzle #3 [easy]\nXGBX\nRRGB", CLEAN, 1);
    check("```text\nXGBX\nRRGB\n```", CLEAN, 2);
    check("int board[2][4] = {{-1,1,2,-1},\n{0,0,1,2}};", CLEAN, 1);
    check("b = np.array([[-1,1,2,-1],\n[0,0,1,2]], dtype=int)", CLEAN, 2);
    check("{\"name\": \"one\", \"board\": [\"XGBX\", \"RRGB\"]}", CLEAN, 1);
    check("sep=;\nX;G;B;X\nR;R;G;B", CLEAN, 1);
    check("{\"size\": [2, 2], \"board\": [[2, 2], [1, 1]]}", "B B\nG G\n", 3);
    check("R G\nG G\n- -\nB B\nB R", "R G\nG G\nX X\nB B\nB R\n", 1);
    check("1,0\n2,2\n3,0", "G R\nB B\nY R\n", 1);
    check("Copy\nR G B", "R G B\n", 1);
    check("GRID\nR G B", "R G B\n", 1);
    check("BY ME\nR G B", "R G B\n", 1);
    check("BYE\nR G B R G", "R G B R G\n", 1);
    check("0 1 2\n2 2 0", "R G B\nB B R\n", 1);
    check("R,G\n,\nB,Y", "R G\nX X\nB Y\n", 1);
    check("R\tG\n\t\nB\tY", "R G\nX X\nB Y\n", 1);
    check("R,G,\nB,Y,", "R G X\nB Y X\n", 1);
    check("\tR\n\tB", "X R\nX B\n", 1);
}

#[test]
fn a_caption_is_skipped_above_or_below_a_board_of_any_width() {
    for width in 1..=24 {
        let row = vec!["R"; width].join(" ") + "\n";
        let above = "Game quit!\nState of game when quit:";
        let below = "Remaining swaps: 3\nScore: -4\n\t\n> ";
        check(format!("{above}\n{row}{below}"), &row, 4);
        check(format!("Level: 3\n{row}Well done."), &row, 2);
    }
    check("2x1c3s2:1,2\nScore: 0", "R G\n", 1);
}

#[test]
fn an_empty_row_above_a_caption_stays_a_row() {
    check("R,G\n,\nScore: 0", "R G\nX X\n", 2);
    check("R\tG\n\t\nScore: 0\n\t", "R G\nX X\n", 2);
}

#[test]
fn a_row_with_a_typo_is_no_caption() {
    for row in ["RGQ.", "R G oo .", "Rq G B .", "RGQ!"] {
        assert_eq!(board_error(&format!("{row}\nRGBB")).line(), Some(1), "{row}");
        assert_eq!(board_error(&format!("RGBB\n{row}")).line(), Some(2), "{row}");
    }
}

#[test]
fn rows_below_a_caption_never_join_the_board_above_it() {
    for text in ["RG\nGG\nScore: 0\nBB", "RG\nScore: 0\nGG\nBB", "RG\nGG\nScore: 0\nBB\nBR"] {
        assert_eq!(board_error(text).kind(), Kind::SeveralBoards, "{text}");
    }
}

#[test]
fn errors_name_the_line_the_cell_and_the_cause() {
    let texts = [
        "",
        "just words",
        "R G first\nR G second",
        "R G\nR Q",
        "R Q\nR G",
        "R Gq B\nR G B",
        "RGQB\nRGBB",
        "R G B oo\nR G B",
        "RGQ\nRGBB",
        "rqgb\nR G B",
        "a | R G\nR G",
        "RG B\nR G B",
        "R G B\nR 8 B",
        "0 1 1\n2 B 0",
        "0 1\n6 0",
        "R G B\n\nR G",
        "R G\nThe end",
        "R G\nScore: 0\nR G",
        "1 2 3\nR G\nG R",
        "  1 2\n1 R G\n3 G R",
        "R \x1b[2J",
        "R\nG\0",
        "2x1c3s2#12345",
        "2x1c7s2:1,7",
        "2x1c3s2:1,4",
        "2x2c3s2:1,2",
        "1001x1c3s2:1",
        "1x1c3s2:1\n1x1c3s2:2",
        "2x1c3s2:1,\n2",
        "R,#REF!,B\nG,G,B",
        "3 5\n0 1 1 2\n0 1 1 2",
        "2 4 3\n0 1 1 2\n0 1 7 2",
        "[[0, 1],\n[1, 0]",
        "[[0, 1], 2, [1, 0]]",
        "RG\nGR\n\nRG\n\nGG\nRR",
        "board = [[0,1,1],\n[2,2,1]]\npalette = [0,1,2]",
        "RGB\nGRB\nRQB\nGGB\nRRB",
    ];
    let errors = texts.map(|text| format!("{text:?}\n    {}", board_error(text)));
    insta::assert_snapshot!(errors.join("\n"));
}

#[test]
fn errors_have_a_kind() {
    assert_eq!(board_error("").kind(), Kind::NoBoard);
    assert_eq!(board_error("R Q").kind(), Kind::UnknownCell);
    assert_eq!(board_error("RG\nR").kind(), Kind::Shape);
    assert_eq!(board_error("R\0").kind(), Kind::NotText);
    assert_eq!(board_error("1x1#5").kind(), Kind::GameId);
}

/// The board of a file on one line with its notes, or its error.
fn describe_file(path: &Path) -> String {
    match read_board(&fs::read(path).unwrap()) {
        Ok(reading) => {
            let packed = reading.board.to_string().replace(' ', "");
            let rows: Vec<_> = packed.lines().collect();
            format!("{} {:?}", rows.join("/"), reading.notes)
        }
        Err(error) => error.to_string(),
    }
}

#[test]
fn files_that_people_publish() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/boards");
    let entries = folder.read_dir().unwrap();
    let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name()).collect();
    names.sort();

    let mut results = String::new();
    for name in names {
        results += &format!("{}\n    {}\n", name.display(), describe_file(&folder.join(&name)));
    }
    insta::assert_snapshot!(results);
}

#[test]
fn the_first_typo_is_blamed_and_a_true_title_is_not() {
    for (text, line) in [
        ("ROOR\nRRBB\nBBRO", 1),
        ("My board\nR OO R\nR R B\nB B Q", 2),
        ("My first board\nRRBB\nBBRO", 3),
        ("My board\n2 4\n0 1 1 9\n0 1 1 2", 3),
    ] {
        assert_eq!(read_board(text.as_bytes()).unwrap_err().line(), Some(line), "{text}");
    }
}

#[test]
fn a_json_object_without_rows_is_named_as_one() {
    for text in [r#"{"board": "0 1\n1 1"}"#, r#"[{"id": 1, "cells": "0111"}]"#] {
        let error = read_board(text.as_bytes()).unwrap_err().to_string();
        assert!(error.starts_with("line 1: this is a JSON object;"), "{error}");
    }
}

#[test]
fn a_game_id_with_one_side_is_a_square() {
    check("2:1,1,2,2", "R R\nG G\n", 0);
}

#[test]
fn a_file_may_hold_several_boards() {
    for (text, second_line) in [
        ("RG\nGG\n\nBB\nBR", 4),
        ("# 1\nRG\nGG\n# 2\nBB\nBR", 5),
        ("Board number 1\nRG\nGG\nBoard number 2\nBB\nBR", 5),
        ("Level: 1\nRG\nGG\nLevel: 2\nBB\nBR", 5),
        ("RG\nGG\n====\nBB\nBR", 4),
        ("2 2 3\n\nRG\nGG\n\n2 2 3\n\nBB\nBR", 6),
        ("R,G\nG,G\n,\nThe second one,\n,\nB,B\nB,R", 6),
        ("2x2:1,2,2,2\n2:3,3,3,1", 2),
        ("[[[0,1],[1,1]], [[2,2],[2,0]]]", 1),
        ("[[0,1],[1,1]]\n[[2,2],[2,0]]", 2),
    ] {
        let boards = read_boards(text.as_bytes()).unwrap();
        let texts: Vec<_> = boards.iter().map(|reading| reading.board.to_string()).collect();
        assert_eq!(texts, ["R G\nG G\n", "B B\nB R\n"], "{text}");
        assert_eq!(boards[1].line, second_line, "{text}");
        assert_eq!(board_error(text).kind(), Kind::SeveralBoards);
    }
}

#[test]
fn the_limit_on_rows_is_for_each_board_of_a_file() {
    let text = "RG\nGG\n\n".repeat(2000);
    assert_eq!(read_boards(text.as_bytes()).unwrap().len(), 2000);
}

#[test]
fn the_limit_on_rows_and_columns_is_exact() {
    let numbers: String = (1..=1000).map(|col| format!(" {col}")).collect();
    for (fits, too_large) in [
        ("R\n".repeat(1000), "R\n".repeat(1001)),
        ("R".repeat(1000), "R".repeat(1001)),
        (format!("{numbers}\n1 {}", "R ".repeat(1000)), "R ".repeat(1001)),
        ("R,".repeat(999), "R,".repeat(5000)),
        ("\n".repeat(5000) + "R", "R\n".repeat(5000)),
    ] {
        assert!(read_board(fits.as_bytes()).is_ok());
        assert!(board_error(&too_large).to_string().contains("1000x1000"));
    }
}

#[test]
fn the_limit_on_bytes_is_exact() {
    let mut padded = vec![b' '; MAX_BOARD_BYTES];
    padded[0] = b'R';
    assert!(read_board(&padded).is_ok());
    padded.push(b' ');
    assert!(read_board(&padded).unwrap_err().to_string().contains("16 MiB"));
}

#[test]
fn memory_layouts_have_the_same_tolerance() {
    for text in [
        "1 2\n2 1",
        "Two little pairs\r\n1;2\r\n2;1",
        "  1 2\n =====\n| 1 2 |\n| 2 1 |\n =====",
        "    1 2\n   =====\n1 | 1 2 |\n2 | 2 1 |\n   =====",
        ",1,2\n1,1,2\n2,2,1",
    ] {
        assert_eq!(layout(text), "2x2: 1 2 2 1");
    }
    assert_eq!(layout("0\t999\n999\t0"), "2x2: 0 999 999 0");
}

#[test]
fn layout_errors_name_the_value() {
    let texts = [
        "1 2\n1 3",
        "1 1\n1 1",
        "1 *\n1 2",
        "1,,1",
        "1000 1000",
        "1 2 3 4 5 6 1 2 3 4 5 6",
        "one 2\n2 1",
    ];
    let errors = texts.map(|text| {
        let error = read_layout(text.as_bytes()).unwrap_err();
        format!("{text:?}\n    {error}")
    });
    insta::assert_snapshot!(errors.join("\n"));
}

/// Any bytes, or a jumble of the things that board files are made of.
fn junk() -> impl Strategy<Value = Vec<u8>> {
    let jumble = "([RGx0-3é\x1b ,;\t\r\n|\"#\\[\\]{}=-]|==|2 2|Score:|Title|2x1c3:){0,24}";
    prop_oneof![any::<Vec<u8>>(), jumble.prop_map(String::into_bytes)]
}

/// All that a player is told about a file.
fn messages<T>(result: Result<Reading<T>, ParseError>) -> String {
    match result {
        Ok(reading) => reading.notes.concat(),
        Err(error) => error.to_string(),
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        cases: 3000,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_bytes_panic_a_reader_or_come_back_as_control_codes(bytes in junk()) {
        for message in [messages(read_board(&bytes)), messages(read_layout(&bytes))] {
            prop_assert!(!message.contains(char::is_control), "{message:?}");
        }
    }
}

#[test]
fn only_a_size_and_a_colon_or_a_hash_make_a_game_id() {
    assert!(is_game_id("2x1:"));
    assert!(is_game_id("2X1c3s2r#5"));
    assert!(!is_game_id("x1:"));
    assert!(!is_game_id("2x:"));
    assert!(!is_game_id("2x1.txt"));
}

#[test]
fn escaping_leaves_ordinary_text_alone() {
    assert_eq!(escape("C:\\it's \"e\u{301}\"\u{202e}\t"), "C:\\it's \"e\u{301}\"\\u{202e}\\t");
}

#[test]
fn row_and_column_numbers_do_not_make_a_board_of_digits() {
    check("1 2 3\nR X X", "R X X\n", 0);
    check("1 R\n2 X\n3 X", "R\nX\nX\n", 0);
    assert_eq!(board_error("0\n0\n0\nR").line(), Some(4));
}

#[test]
fn a_tab_beside_another_separator_is_white_space() {
    check("R,\tG\nG,\tR", "R G\nG R\n", 0);
    check("R;\tG\nG;\tR", "R G\nG R\n", 0);
    check("R\n\t\nG", "R\nG\n", 0);
}

#[test]
fn only_a_title_may_stand_beside_a_game_id_and_only_above_it() {
    check("My board\n2x1c3s2:1,2", "R G\n", 1);
    assert_eq!(board_error("2x1c3s2:1,2\nMy board").line(), Some(2));
    assert_eq!(board_error("R G\n2x1c3s2:1,2").line(), Some(1));
}
