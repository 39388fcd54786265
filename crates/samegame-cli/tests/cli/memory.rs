//! Memory with several players, the computer and other decks, through pipes.

use crate::sandbox::Sandbox;

const DECK: &str = "Front,Back\ndog,chien\n猫,cat\n\"yes, please\",été\n";

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("cards", "1 2 3\n1 2 3");
    sandbox.write("words.csv", DECK);
    sandbox
}

/// Keeps a snapshot short.
fn squeezed(dialogue: &str) -> String {
    dialogue.replace(&"\n".repeat(11), "\n<ten empty lines>\n")
}

/// The lines that only a contest has.
fn contest_lines(dialogue: &str) -> Vec<&str> {
    let marks = ["'s turn.", "Pairs:", " wins.", "draw", "Games won"];
    dialogue.lines().filter(|line| marks.iter().any(|mark| line.contains(mark))).collect()
}

#[test]
fn people_take_turns_and_a_resumed_game_says_whose_it_is() {
    let sandbox = sandbox();
    let start =
        sandbox.play("memory --board cards --players Ann,Ben --save g", "\n1 1 1 2\n\n1 1\n");
    assert_eq!(contest_lines(&start), ["Ann's turn.", "Pairs: Ann 0, Ben 0", "Ben's turn."]);
    let rest = sandbox.play("resume g", "\n2 1\n\n1 2 2 2\n\n1 3 2 3\n\ny\n\n");
    insta::assert_snapshot!(contest_lines(&rest).join("\n"));
    assert!(!rest.contains("CONGRATULATIONS"));
    assert!(sandbox.read("g").starts_with("samegame record 3"));
    assert!(sandbox.play("replay g", "").ends_with("Pairs: Ann 0, Ben 3\nBen wins.\n"));
}

#[test]
fn the_computer_s_turn_can_be_followed() {
    let arguments = "memory --board cards --computer perfect --deck sums --seed 1";
    insta::assert_snapshot!(squeezed(&sandbox().play(arguments, "\n1 1 1 2\n\n\n\n\nn\n")));
}

#[test]
fn an_own_deck_resumes_without_its_file_and_lists_the_misses() {
    let sandbox = sandbox();
    let run = sandbox
        .run("memory --board cards --deck words.csv --seed 1 --save g", "\n1 1 1 2\n\n1 1 1 3\n");
    assert_eq!(run.stderr, "note: words.csv: 3 pairs, such as 'dog' / 'chien'. Left out line 1.\n");
    std::fs::remove_file(sandbox.path("words.csv")).unwrap();
    let misses = "\n2 1 1 2\n\n2 1 1 3\n\n2 2 1 3\n";
    let rest = sandbox.play("resume g", &format!("{misses}\n1 1 2 1\n\n1 2 2 2\n\n1 3 2 3\n\nn\n"));
    let last_screen = rest.rsplit("\n\n\n").next().unwrap();
    insta::assert_snapshot!(last_screen);
}

#[test]
fn a_small_deck_gets_a_board_that_fits_unless_a_size_is_asked_for() {
    let sandbox = sandbox();
    assert_eq!(sandbox.run("memory --deck words.csv --save g", "").status, Some(0));
    assert!(sandbox.read("g").contains("size: 2x3"));
    let cases = [
        ("4 4 --deck words.csv", 1),
        ("8 8 --deck letters", 1),
        ("--deck animal", 1),
        ("--players Ann", 2),
        ("--players 7", 2),
        ("--players Ann,,Ben", 2),
        ("--head-start Ann=2", 2),
        ("--players 2 --head-start Ann=2", 2),
        ("--players Ann,Ben --head-start Ann", 2),
        ("--players Ann,Ben --head-start Ann=1 --head-start ann=2", 2),
        ("7 8 --deck shapes", 1),
    ];
    let errors = cases.map(|(arguments, status)| {
        let run = sandbox.run(&format!("memory {arguments}"), "");
        run.assert_refused(status);
        let error = run.stderr.lines().last().unwrap();
        // Why a file cannot be read is in the system's own words, which differ.
        error.split(": cannot read").next().unwrap().to_string()
    });
    insta::assert_snapshot!(errors.join("\n"));
}

#[test]
fn animals_are_words_under_ascii_and_names_stay_text() {
    let play =
        |more| sandbox().play(&format!("memory 1 2 --deck animals --seed 1 {more}"), "\n1 1 1 2\n");
    assert!(play("--ascii").is_ascii());
    assert!(!play("").is_ascii());
    assert!(!play("--players A\x1b[2J,B\nend").contains('\x1b'));
}

#[test]
fn a_head_start_is_announced_counted_and_resumed() {
    let sandbox = sandbox();
    let arguments = "--players Ann,Ben --computer easy --head-start ben=4,Computer=1 --save g";
    let begun = sandbox.play(&format!("memory --board cards {arguments}"), "\n1 1 2 1\n");
    assert!(begun.contains("\nHead start: Ben 4, Computer 1\n"), "{begun}");
    assert!(begun.contains("\nPairs: Ann 1, Ben 4, Computer 1\n"), "{begun}");
    let ended = sandbox.play("resume g", "\n1 2 2 2\n\n1 3 2 3\n\nn\n");
    assert!(ended.contains("\nPairs: Ann 3, Ben 4, Computer 1\n"), "{ended}");
    assert!(ended.contains("\nBen wins.\n"), "{ended}");
}

#[test]
fn shapes_are_their_names_in_a_pipe_and_in_a_record() {
    let sandbox = sandbox();
    let output = sandbox.play("memory 1 2 --deck shapes --seed 1 --save g", "\n1 1 1 2\n");
    let record = sandbox.read("g");
    assert!(record.starts_with("samegame record 3\n") && record.contains("\ndeck: shapes\n"));
    let name = record.lines().find_map(|line| line.strip_prefix("front: ")).unwrap();
    assert!(output.contains(&format!("| {name} {name} |")), "{output}");
    assert!(sandbox.play("replay g", "").contains(name));
}

#[test]
fn a_head_start_is_taken_as_the_game_prints_it() {
    let sandbox = sandbox();
    let mut command = sandbox.command(crate::sandbox::SAMEGAME);
    command.args(["memory", "--players", "2", "--head-start", "Player 2 3"]);
    let run = crate::sandbox::finish(command.spawn().unwrap(), "");
    assert!(run.stdout.contains("Head start: Player 2 3\n"), "{run:?}");
}
