//! Whole dialogues in line mode.

use std::cell::Cell;
use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read, Write};

use controller::{KeyPress, Keyboard, MemoryController, SameGameController};
use model::memory::{FirstCard, MemoryGame};
use model::notation::read_layout;
use model::{GameType, History, Plan, SameGameCreator, SameGameModel};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use view::Look;

/// A game on the board whose `rows` are separated by `/`.
fn game(game_type: GameType, rows: &str, swaps: u32) -> Box<dyn SameGameModel> {
    let board = rows.replace('/', "\n").parse().unwrap();
    SameGameCreator::create_game(game_type, board, swaps).unwrap()
}

/// The dialogue of `game` with a program that sends `input`.
fn samegame(game: Box<dyn SameGameModel>, input: impl AsRef<[u8]>) -> String {
    // One byte at a time, so that every token and character straddles a read.
    let reader = BufReader::with_capacity(1, input.as_ref());
    let mut output = Vec::new();
    SameGameController::new(game, reader, &mut output).run().unwrap();
    String::from_utf8(output).unwrap()
}

/// The dialogue of a game of one row.
fn small(input: impl AsRef<[u8]>) -> String {
    samegame(game(GameType::FourPiece, "RRRGGBG", 2), input)
}

/// A memory game on the layout whose `rows` are separated by `/`.
fn cards(rows: &str, first_card: FirstCard) -> MemoryGame {
    let layout = read_layout(rows.replace('/', "\n").as_bytes()).unwrap();
    MemoryGame::new(layout.board, first_card)
}

/// Plays `game`, and deals the same cards again for every further game.
fn run_memory(game: MemoryGame, input: impl BufRead, output: impl Write) -> io::Result<()> {
    let mut dealer = || game.clone();
    MemoryController::new(game.clone(), &mut dealer, input, output).run()?;
    Ok(())
}

/// The dialogue of `game` with a program that sends `input`.
fn memory(game: MemoryGame, input: impl AsRef<[u8]>) -> String {
    let mut output = Vec::new();
    run_memory(game, input.as_ref(), &mut output).unwrap();
    String::from_utf8(output).unwrap()
}

/// The dialogue of a memory game whose pairs lie on the diagonals.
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
    let dialogue = small("z".repeat(100_000));
    let quoted = format!("'{}...'", "z".repeat(24));
    assert!(dialogue.contains(&quoted));
}

#[test]
fn a_game_that_starts_over_reads_nothing() {
    let game = game(GameType::FourPiece, "RGRGR", 0);
    let mut output = Vec::new();
    SameGameController::new(game, BufReader::new(Broken), &mut output).run().unwrap();
    assert_eq!(output, b"Game over.\nR G R G R\nRemaining swaps: 0\nScore: 0\n");
}

#[test]
fn a_terminal_gets_coordinates_a_reminder_and_prompts() {
    let game = game(GameType::AutoMatch, "RRRGGGB", 0);
    let mut output = Vec::new();
    SameGameController::new(game, "\nm 1\n1\n".as_bytes(), &mut output)
        .with_look(Look::default().with_terminal(true))
        .with_prompt(true)
        .run()
        .unwrap();
    insta::assert_snapshot!(String::from_utf8(output).unwrap());
}

/// What came of the lines that a person typed.
struct Typed {
    output: String,
    /// The moves that were played, with commas between them.
    moves: String,
}

fn typed(lines: &str) -> Typed {
    let game = game(GameType::FourPiece, "RRRGGBG/BBBYYYR", 2);
    let mut output = Vec::new();
    let history = SameGameController::new(game, lines.as_bytes(), &mut output)
        .with_prompt(true)
        .run()
        .unwrap();
    let moves: Vec<_> = history.moves().iter().map(ToString::to_string).collect();
    Typed { output: String::from_utf8(output).unwrap(), moves: moves.join(", ") }
}

#[test]
fn a_person_may_shorten_a_move() {
    for lines in ["1 2", "1,2", "m1 2", "M1,2", "1\n2", "m\n1 2", "m 2\n1 2", "m 1 x\n2"] {
        assert_eq!(typed(lines).moves, "m 1 2", "{lines}");
    }
    for lines in ["1 6 1 7", "s1 6 1 7", "s 1 6\n1 7", "m\n1,6, 1,7"] {
        assert_eq!(typed(lines).moves, "s 1 6 1 7", "{lines}");
    }
    for lines in ["1 2 1", "1 2 1 3 1", "1 2 please"] {
        assert_eq!(typed(lines).moves, "", "{lines}");
    }
    // A program may not.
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
        let typed = typed(&format!("{line}\n"));
        let count = |text| typed.output.matches(text).count();
        assert_eq!(count("Invalid") + count("Skipped"), answers, "{line}");
        // The other two boards are those of the start and of quitting.
        assert_eq!(count("Score"), 3, "{line}");
        assert_eq!(typed.moves, moves, "{line}");
    }
}

#[test]
fn a_hint_is_marked_on_a_terminal_until_the_next_move() {
    let game = game(GameType::FourPiece, "RRRGGBG", 2);
    let plan = Plan::new(vec!["s 1 6 1 7".parse().unwrap()], 2);
    let mut output = Vec::new();
    SameGameController::new(game, "h m 1 1".as_bytes(), &mut output)
        .with_look(Look::default().with_terminal(true))
        .with_adviser(&mut |_: &History| Some(plan.clone()))
        .run()
        .unwrap();
    let output = String::from_utf8(output).unwrap();
    assert!(output.contains("\n1  R  R  R  G  G [B][G]\n"));
    assert_eq!(output.matches('[').count(), 2);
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
    let slow = "\n1 1 1 2\n\n1 1 2 2\n\n1 2 2 1\n\n";
    let quick = "\n1 1 2 2\n\n1 2 2 1\n\n";
    let dialogue = two_pairs(format!("{slow}maybe y\nYES\n{quick}y\n{quick}y\n{slow}N"));
    let scores: Vec<_> = dialogue.lines().filter(|line| line.contains("score")).collect();
    let praise = "That is your best score so far!";
    let three = "Best score: 3 turns.";
    let two = "Best score: 2 turns.";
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

/// A keyboard that gives these keys in turn.
struct Keys(VecDeque<KeyPress>);

impl Keyboard for Keys {
    fn wait_for_key(&mut self) -> io::Result<KeyPress> {
        self.0.pop_front().ok_or_else(|| io::Error::other("no more keys"))
    }
}

#[test]
fn a_keyboard_answers_press_any_key_and_a_terminal_is_cleared() {
    let game = cards("1 2/2 1", FirstCard::Hidden);
    let mut dealer = || game.clone();
    let mut keyboard = Keys([KeyPress::Continue, KeyPress::Quit].into());
    let mut output = Vec::new();
    MemoryController::new(game.clone(), &mut dealer, "1 1\n2\n2\n".as_bytes(), &mut output)
        .with_look(Look::default().with_terminal(true))
        .with_keyboard(&mut keyboard)
        .run()
        .unwrap();
    insta::assert_snapshot!(
        String::from_utf8(output).unwrap().replace("\x1b[H\x1b[J", "<clear>\n")
    );
}

/// A reader that always fails.
struct Broken;

impl Read for Broken {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::Error::other("broken"))
    }
}

/// Gives `start`, and then fails.
fn breaking_after(start: &str) -> impl BufRead {
    BufReader::new(start.as_bytes().chain(Broken))
}

#[test]
fn a_failing_reader_is_an_error() {
    let pieces = game(GameType::Gravity, "RRRGGG", 1);
    let result = SameGameController::new(pieces, breaking_after("m 1"), io::sink()).run();
    assert!(result.is_err());

    let result = run_memory(cards("1 1", FirstCard::Hidden), breaking_after("\n1"), io::sink());
    assert!(result.is_err());
}

#[test]
fn a_failing_writer_is_an_error() {
    for room in 0..100 {
        // Writing to a slice fails once it is full.
        let mut output = vec![0; room];
        let pieces = game(GameType::Gravity, "RRRGGG", 1);
        let result =
            SameGameController::new(pieces, "m 1 1".as_bytes(), output.as_mut_slice()).run();
        assert!(result.is_err(), "room for {room} bytes");

        let result =
            run_memory(cards("1 1", FirstCard::Hidden), io::empty(), output.as_mut_slice());
        assert!(result.is_err(), "room for {room} bytes");
    }
}

/// The pipes to and from another program, which answers only what it has been sent.
#[derive(Default)]
struct Pipes {
    unflushed_bytes: Cell<usize>,
}

impl Pipes {
    /// Gives `input` one byte at a time, and panics if output is being held back.
    fn reader(&self, input: &'static str) -> impl BufRead {
        BufReader::with_capacity(1, PipeReader { pipes: self, input: input.as_bytes() })
    }
}

struct PipeReader<'a> {
    pipes: &'a Pipes,
    input: &'static [u8],
}

impl Read for PipeReader<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        assert_eq!(self.pipes.unflushed_bytes.get(), 0, "a read before a flush");
        self.input.read(buffer)
    }
}

impl Write for &Pipes {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.unflushed_bytes.set(self.unflushed_bytes.get() + bytes.len());
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.unflushed_bytes.set(0);
        Ok(())
    }
}

#[test]
fn output_is_flushed_before_every_read() {
    let pipes = Pipes::default();
    let pieces = game(GameType::Gravity, "RRRGGG", 1);
    SameGameController::new(pieces, pipes.reader("x m y 1 1 ?"), &pipes).run().unwrap();

    let reader = pipes.reader("\nx y\n1 1 1 2\n\nx y\n");
    run_memory(cards("1 1", FirstCard::Hidden), reader, &pipes).unwrap();
    assert_eq!(pipes.unflushed_bytes.get(), 0);
}

/// Any bytes at all, or short tokens of which many are commands and some are control codes.
fn any_input() -> impl Strategy<Value = Vec<u8>> {
    let tokens = "([msurhy?0-3\x1b\u{9b}-]{1,2}[ ,\n]){0,60}";
    prop_oneof![any::<Vec<u8>>(), tokens.prop_map(String::into_bytes)]
}

fn is_control_code(character: char) -> bool {
    character.is_control() && character != '\n'
}

fn seeded() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 1000, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn no_bytes_panic_a_controller_or_come_back_as_control_codes(input in any_input()) {
        prop_assert!(!small(&input).contains(is_control_code));
        prop_assert!(!two_pairs(&input).contains(is_control_code));
    }
}
