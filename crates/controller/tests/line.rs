//! Whole dialogues in line mode.

use std::cell::RefCell;
use std::io::{self, BufReader, Read, Write};

use controller::{KeyPress, Keyboard, MemoryController, SameGameController};
use model::memory::{FirstCard, MemoryGame};
use model::notation::read_layout;
use model::{GameType, SameGameCreator, SameGameModel};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use view::Look;

fn game(game_type: GameType, rows: &str, swaps: u32) -> Box<dyn SameGameModel> {
    SameGameCreator::create_game(game_type, rows.replace('/', "\n").parse().unwrap(), swaps)
        .unwrap()
}

fn samegame(game: Box<dyn SameGameModel>, input: impl AsRef<[u8]>) -> String {
    let mut output = Vec::new();
    // One byte at a time, so that every token and character straddles a read.
    SameGameController::new(game, BufReader::with_capacity(1, input.as_ref()), &mut output)
        .run()
        .unwrap();
    String::from_utf8(output).unwrap()
}

fn small(input: impl AsRef<[u8]>) -> String {
    samegame(game(GameType::FourPiece, "RRRGGBG", 2), input)
}

fn cards(rows: &str, first_card: FirstCard) -> MemoryGame {
    MemoryGame::new(read_layout(rows.replace('/', "\n").as_bytes()).unwrap().board, first_card)
}

fn memory(game: MemoryGame, input: impl AsRef<[u8]>) -> String {
    let mut output = Vec::new();
    MemoryController::new(game.clone(), &mut || game.clone(), input.as_ref(), &mut output)
        .run()
        .unwrap();
    String::from_utf8(output).unwrap()
}

fn two_pairs(input: impl AsRef<[u8]>) -> String {
    memory(cards("1 2/2 1", FirstCard::Hidden), input)
}

/// Keeps a snapshot short; another test checks the empty lines.
fn squeezed(dialogue: &str) -> String {
    dialogue.replace(&"\n".repeat(11), "\n<ten empty lines>\n")
}

#[test]
fn every_variant_is_played_to_its_end() {
    for (game_type, board, input) in [
        (GameType::FourPiece, "RRG/BYG/BYG", "m 1 1 m 1 3 q"),
        (
            GameType::Gravity,
            "XGBXXXX/XRGXXGB/XYXGBYG/RRXXGBY/RGBYXGB",
            "m 4 1 s 4 3 4 5 m 5 5 m 3 3 never read",
        ),
        (GameType::AutoMatch, "XGBXXXX/XRBBXGB/XYRBBYG/RRRRGBY/RGBYRGB", "m 4 1 s 3 7 5 7"),
        (GameType::Classic, "GRG/GRB/BRB", "s 1 1 1 2 m 1 2 m 1 1 m 3 1"),
    ] {
        insta::assert_snapshot!(game_type.name(), samegame(game(game_type, board, 1), input));
    }
}

#[test]
fn bad_input_is_explained_and_plays_nothing() {
    let input = b"x m 0 1 m 1 99999999999999999999999 m 1 -2 1.5 s 1 \xff\x1b[2J m 1 4 u r ? s 1 q";
    insta::assert_snapshot!(small(input));
}

#[test]
fn tokens_may_be_written_in_many_ways() {
    let padded = format!("m {}1 +1 s 1 6 1 7 u r q", "0".repeat(99));
    for input in [
        "MATCH 1,1\r\nSwap 1,6, 1,7\r\nUndo redo QUIT",
        "\u{feff}m\n1\n\n1\u{a0}s\t1 6 1 7 U R",
        &padded,
    ] {
        assert_eq!(small(input), small("m 1 1 s 1 6 1 7 u r q"));
    }
}

#[test]
fn a_long_token_is_quoted_short() {
    assert!(small("z".repeat(100_000)).contains(&format!("'{}...'", "z".repeat(24))));
}

#[test]
fn a_game_that_starts_over_reads_nothing() {
    let mut output = Vec::new();
    SameGameController::new(
        game(GameType::FourPiece, "RGRGR", 0),
        BufReader::new(Broken),
        &mut output,
    )
    .run()
    .unwrap();
    assert_eq!(output, b"Game over.\nR G R G R\nRemaining swaps: 0\nScore: 0\n");
}

#[test]
fn a_terminal_gets_coordinates_a_reminder_and_prompts() {
    let mut output = Vec::new();
    let controller = SameGameController::new(
        game(GameType::AutoMatch, "RRRGGGB", 0),
        "\nm 1\n1\n".as_bytes(),
        &mut output,
    );
    controller.with_look(Look::default().with_terminal(true)).with_prompt(true).run().unwrap();
    insta::assert_snapshot!(String::from_utf8(output).unwrap());
}

/// What a person who types `lines` sees, and the moves that are played.
fn typed(lines: &str) -> (String, String) {
    let (mut output, game) = (Vec::new(), game(GameType::FourPiece, "RRRGGBG/BBBYYYR", 2));
    let controller = SameGameController::new(game, lines.as_bytes(), &mut output).with_prompt(true);
    let moves: Vec<_> = controller.run().unwrap().moves().iter().map(ToString::to_string).collect();
    (String::from_utf8(output).unwrap(), moves.join(", "))
}

#[test]
fn a_person_may_shorten_a_move() {
    for lines in ["1 2", "1,2", "m1 2", "M1,2", "1\n2", "m\n1 2", "m 2\n1 2", "m 1 x\n2"] {
        assert_eq!(typed(lines).1, "m 1 2", "{lines}");
    }
    for lines in ["1 6 1 7", "s1 6 1 7", "s 1 6\n1 7", "m\n1,6, 1,7"] {
        assert_eq!(typed(lines).1, "s 1 6 1 7", "{lines}");
    }
    for lines in ["1 2 1", "1 2 1 3 1", "1 2 please"] {
        assert_eq!(typed(lines).1, "", "{lines}");
    }
    assert_eq!(small("1 2 m1 2").matches("Invalid command").count(), 4);
}

#[test]
fn a_typed_line_gets_one_answer_and_one_board() {
    for (line, answers, moves) in [
        ("what do I do", 1, ""),
        ("what m 1 1", 1, ""),
        ("m 9 9 m 1 1", 1, ""),
        ("m one two 1 1", 1, "m 1 1"),
        ("m 1 1 m 2 1 u", 0, "m 1 1"),
    ] {
        let (output, played) = typed(&format!("{line}\n"));
        let count = |text| output.matches(text).count();
        // The other two boards are those of the start and of quitting.
        assert_eq!(
            (count("Invalid") + count("Skipped"), count("Score"), &*played),
            (answers, 3, moves),
            "{line}"
        );
    }
}

#[test]
fn a_hint_is_marked_on_a_terminal_until_the_next_move() {
    let (mut output, game) = (Vec::new(), game(GameType::FourPiece, "RRRGGBG", 2));
    let plan = model::Plan::new(vec!["s 1 6 1 7".parse().unwrap()], 2);
    SameGameController::new(game, "h m 1 1".as_bytes(), &mut output)
        .with_look(Look::default().with_terminal(true))
        .with_adviser(&mut |_: &model::History| Some(plan.clone()))
        .run()
        .unwrap();
    let output = String::from_utf8(output).unwrap();
    assert!(output.contains("\n1  R  R  R  G  G [B][G]\n") && output.matches('[').count() == 2);
}

#[test]
fn memory_is_played_to_its_end() {
    insta::assert_snapshot!(squeezed(&two_pairs("\n1 1\n1,2\n\n1\n1\n2\n2\nany\n1 2 2 1\n\nno\n")));
}

#[test]
fn memory_explains_bad_answers_and_gives_hints() {
    let input = "\n2e 1\n3 1\n-1\n1 h\n1\n1 1 dropped\nh 2 2\n\n2 2\nq";
    insta::assert_snapshot!(squeezed(&memory(cards("1 2/2 1", FirstCard::Shown), input)));
}

#[test]
fn memory_hides_each_board_and_leaves_its_prompts_open() {
    let board = "\n\n\n\n\n\n\n\n\n\n  1 2\n =====\n| * * |\n| * * |\n =====\n";
    let expected = format!(
        "Press any key to start the game.\n{board}Where is the first card you wish to see?\nRow: Col: \n\
         {board}First card: (row 2, col 1)\nWhere is the second card you wish to see?\nRow: \nGoodbye!\n"
    );
    assert!(two_pairs("\n2\n1\n").ends_with(&expected));
}

#[test]
fn only_a_strictly_better_game_is_praised() {
    let (slow, quick) = ("\n1 1 1 2\n\n1 1 2 2\n\n1 2 2 1\n\n", "\n1 1 2 2\n\n1 2 2 1\n\n");
    let dialogue = two_pairs(format!("{slow}maybe y\nYES\n{quick}y\n{quick}y\n{slow}N"));
    let scores: Vec<_> = dialogue.lines().filter(|line| line.contains("score")).collect();
    let praise = "That is your best score so far!";
    let (three, two) = ("Best score: 3 turns.", "Best score: 2 turns.");
    assert_eq!(scores, [praise, three, praise, two, two, two]);
    assert_eq!(dialogue.matches("Do you want to start another game? \n").count(), 5);
}

#[test]
fn memory_ends_politely_at_every_prompt() {
    let lines = ["", "1", "1", "2", "2", "", "1 2", "2 1", "", "y"];
    for answered in 0..=lines.len() {
        let input: String = lines[..answered].iter().map(|line| format!("{line}\n")).collect();
        assert!(two_pairs(&input).ends_with("\nGoodbye!\n"));
        assert_eq!(two_pairs(format!("{input}Q\n\n1 1\n")), two_pairs(&input));
    }
    assert!(two_pairs("q is any key\n").contains("Row: "));
}

struct Keys(Vec<KeyPress>);

impl Keyboard for Keys {
    fn wait_for_key(&mut self) -> io::Result<KeyPress> {
        self.0.pop().ok_or_else(|| io::Error::other("no more keys"))
    }
}

#[test]
fn a_keyboard_answers_press_any_key_and_a_terminal_is_cleared() {
    let game = cards("1 2/2 1", FirstCard::Hidden);
    let (mut dealer, mut output) = (|| game.clone(), Vec::new());
    MemoryController::new(game.clone(), &mut dealer, "1 1\n2\n2\n".as_bytes(), &mut output)
        .with_look(Look::default().with_terminal(true))
        .with_keyboard(&mut Keys(vec![KeyPress::Quit, KeyPress::Continue]))
        .run()
        .unwrap();
    insta::assert_snapshot!(
        String::from_utf8(output).unwrap().replace("\x1b[H\x1b[J", "<clear>\n")
    );
}

struct Broken;

impl Read for Broken {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::Error::other("broken"))
    }
}

#[test]
fn a_failing_reader_or_writer_is_an_error() {
    let (pieces, cards) = (game(GameType::Gravity, "RRRGGG", 1), cards("1 1", FirstCard::Hidden));
    let reader = |start: &'static str| BufReader::new(start.as_bytes().chain(Broken));
    assert!(SameGameController::new(pieces.copy(), reader("m 1"), io::sink()).run().is_err());
    assert!(
        MemoryController::new(cards.clone(), &mut || cards.clone(), reader("\n1"), io::sink())
            .run()
            .is_err()
    );
    for room in 0..100 {
        let mut full = vec![0; room];
        assert!(
            SameGameController::new(pieces.copy(), "m 1 1".as_bytes(), &mut full[..])
                .run()
                .is_err()
        );
        assert!(
            MemoryController::new(cards.clone(), &mut || cards.clone(), io::empty(), &mut full[..])
                .run()
                .is_err()
        );
    }
}

/// Both ends of a pipe to another program, which fails a read while output is held back.
struct Pipe<'a>(&'a RefCell<usize>, &'a [u8]);

impl Read for Pipe<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        assert_eq!(*self.0.borrow(), 0, "a read before a flush");
        self.1.read(buffer)
    }
}

impl Write for Pipe<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        *self.0.borrow_mut() += bytes.len();
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        *self.0.borrow_mut() = 0;
        Ok(())
    }
}

#[test]
fn output_is_flushed_before_every_read() {
    let held = RefCell::new(0);
    let reader = |input: &'static str| BufReader::with_capacity(1, Pipe(&held, input.as_bytes()));
    SameGameController::new(
        game(GameType::Gravity, "RRRGGG", 1),
        reader("x m y 1 1 ?"),
        Pipe(&held, &[]),
    )
    .run()
    .unwrap();
    let game = cards("1 1", FirstCard::Hidden);
    MemoryController::new(
        game.clone(),
        &mut || game.clone(),
        reader("\nx y\n1 1 1 2\n\nx y\n"),
        Pipe(&held, &[]),
    )
    .run()
    .unwrap();
    assert_eq!(*held.borrow(), 0);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 1000, ..ProptestConfig::default() })]

    #[test]
    fn no_bytes_panic_a_controller_or_come_back_as_control_codes(
        input in prop_oneof![any::<Vec<u8>>(), "([msurhy?0-3\x1b\u{9b}-]{1,2}[ ,\n]){0,60}".prop_map(String::into_bytes)],
    ) {
        for dialogue in [small(&input), two_pairs(&input)] {
            prop_assert!(!dialogue.contains(|character: char| character.is_control() && character != '\n'));
        }
    }
}
