//! `settings.toml`. The fixture was written by a release, and must open for ever.

use crate::pty::Terminal;
use crate::sandbox::Sandbox;

const FILE: &str = "data/settings.toml";
const STORED: &str = include_str!("../settings-1.toml");

#[test]
fn the_menu_opens_as_it_was_left_and_a_named_game_is_unchanged() {
    let sandbox = Sandbox::new();
    let piped = sandbox.play("gravity --seed 1", "");
    sandbox.write(FILE, STORED);
    assert_eq!(sandbox.play("gravity --seed 1", ""), piped);
    let mut terminal = Terminal::new(&sandbox);
    terminal.run("samegame gravity --tui").sees("10x10").sees("i Hint").send("q").is_restored();
    terminal.run("samegame --theme plain").sees("gravity 7x9, 5 swaps").sees("[plain]");
    terminal
        .send("hh")
        .sees("sums deck, 2 players, hard")
        .send("ll")
        .sees("gravity 7x9")
        .send("q")
        .is_restored();
    assert!(
        sandbox.read(FILE).replace(
            "\n[[setups]]\ngame = \"fourpiece\"\nrows = 6\ncols = 6\nswaps = 5\ncolors = 3\n",
            ""
        ) == STORED
    );
}

#[test]
fn a_damaged_file_gets_a_warning_and_stays_until_a_setting_changes() {
    for (text, cause) in [
        ("\ntheme = letters", "line 2"),
        ("them = 1", "unknown field `them`"),
        ("theme = 'x'", "unknown theme 'x'"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write(FILE, text);
        let mut terminal = Terminal::new(&sandbox);
        terminal.run("samegame").sees(cause).send("\r").sees("8x10").send("q").is_restored();
        assert_eq!(sandbox.read(FILE), text);
        terminal
            .run("samegame classic --tui")
            .sees("Quit")
            .send("v")
            .sees("Theme: shapes")
            .send("q")
            .is_restored();
        assert!(sandbox.read(FILE).starts_with("theme = \"shapes\"\n"));
    }
}

#[test]
fn a_result_is_copied_with_osc_52_and_printed_on_leaving() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::new(&sandbox);
    terminal
        .run("samegame memory 1 2 --seed 4 --tui")
        .sees("Quit")
        .send("1 1 1 2\r")
        .sees("All pairs found!");
    terminal
        .send("c")
        .sees("Copied")
        .send("q")
        .is_restored()
        .sees("1 turn")
        .sees("Play it: samegame memory 1 2");
    // "memory" in Base64.
    assert!(String::from_utf8_lossy(&terminal.raw).contains("\x1b]52;c;bWVtb3J5"));
}
