//! `settings.toml`. The fixture was written by a release, and must open for ever.

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};

use crate::pty::Terminal;
use crate::sandbox::Sandbox;

const FILE: &str = "data/settings.toml";
const STORED: &str = include_str!("../../../records/tests/settings-1.toml");

#[test]
fn the_menu_opens_as_it_was_left_and_a_named_game_is_unchanged() {
    let sandbox = Sandbox::new();
    let piped = sandbox.play("gravity --seed 1", "");
    sandbox.write(FILE, STORED);
    assert_eq!(sandbox.play("gravity --seed 1", ""), piped);
    let mut terminal = Terminal::new(&sandbox);
    terminal.run("samegame gravity --tui").sees("10x10").sees("i Hint").send("q").is_restored();
    terminal.run("samegame --theme plain").sees("gravity 7x9, 5 swaps");
    terminal.click("Settings").sees("[plain]").click("Back").sees("gravity 7x9").send("j");
    terminal.send("hh").sees("sums deck, 2 players, hard");
    terminal.send("ll").sees("gravity 7x9").send("q").is_restored();
    // The way from gravity to memory and back leads through fourpiece.
    let passed = "\n[[setups]]\ngame = \"fourpiece\"\nrows = 6\ncols = 6\nswaps = 5\ncolors = 3\n";
    let latest = "latest = \"gravity\"\n";
    assert_eq!(sandbox.read(FILE).replace(passed, "").replace(latest, ""), STORED);
}

/// Goes to the next theme in a game, waits for `answer`, and leaves.
fn change_theme(terminal: &mut Terminal, answer: &str) {
    terminal.run("samegame classic --tui").sees("Quit");
    terminal.send("v").sees(answer).send("q").is_restored();
}

#[test]
fn a_faulty_key_gets_a_warning_and_the_others_apply() {
    let cases = [
        ("them = 1", "line 2: unknown key 'them'", "them = 1\ntheme = \"shapes\""),
        ("theme = 'x' # Mine.", "line 2: theme must be \"tone\"", "theme = \"shapes\" # Mine."),
    ];
    for (line, warning, changed) in cases {
        let sandbox = Sandbox::new();
        let text = format!("vi_keys = true\n{line}\n");
        sandbox.write(FILE, &text);
        let mut terminal = Terminal::new(&sandbox);
        terminal.run("samegame").sees(warning);
        terminal.send("\r").sees("8x10").sees("i Hint").send("q").is_restored();
        assert_eq!(sandbox.read(FILE), text);
        change_theme(&mut terminal, "Theme: shapes");
        assert_eq!(sandbox.read(FILE), text.replace(line, changed));
    }
}

#[test]
fn a_file_that_cannot_be_read_is_never_overwritten() {
    let too_long = "#".repeat(2 << 20);
    let cases = [("\ntheme = letters", "line 2"), (&too_long, "the file is past the limit")];
    for (text, cause) in cases {
        let sandbox = Sandbox::new();
        sandbox.write(FILE, text);
        let mut terminal = Terminal::new(&sandbox);
        terminal.run("samegame").sees(&format!("using the default settings: {cause}"));
        terminal.send("\r").sees("8x10").send("q").is_restored();
        change_theme(&mut terminal, &format!("your change was not saved: {cause}"));
        assert!(sandbox.read(FILE) == text);
    }
}

#[test]
fn two_copies_keep_each_other_s_changes() {
    let sandbox = Sandbox::new();
    let text = "theme = \"tone\"\n\n[[setups]]\ngame = \"classic\"\nrows = 5\ncols = 7\n";
    sandbox.write(FILE, text);
    let mut first = Terminal::new(&sandbox);
    let mut second = Terminal::new(&sandbox);
    first.run("samegame").sees("classic 5x7");
    second.run("samegame").sees("classic 5x7");

    first.click("Settings").sees("[tone]").click("letters").sees("[letters]");
    first.click("Back").sees("Rows");
    first.click("Rows").send("6\r").sees("classic 6x7").send("q").is_restored();
    second.click("Columns").send("8\r").sees("classic 5x8").send("q").is_restored();
    let expected = text.replace("tone", "letters").replace('5', "6").replace('7', "8");
    let expected = expected.replace("\n\n", "\nlatest = \"classic\"\n\n");
    assert_eq!(sandbox.read(FILE), expected);
}

#[test]
fn a_link_is_followed_and_stays_a_link() {
    let sandbox = Sandbox::new();
    fs::create_dir(sandbox.path("data")).unwrap();
    symlink(sandbox.path("mine.toml"), sandbox.path(FILE)).unwrap();
    let mut terminal = Terminal::new(&sandbox);
    change_theme(&mut terminal, "not saved: it is a link that leads to no file");

    sandbox.write("mine.toml", "theme = \"shapes\"\n");
    change_theme(&mut terminal, "Theme: plain");
    assert_eq!(sandbox.read("mine.toml"), "theme = \"plain\"\n");
    assert!(sandbox.path(FILE).is_symlink());
}

#[test]
fn a_read_only_file_applies_and_stays_as_it_is() {
    let sandbox = Sandbox::new();
    sandbox.write(FILE, STORED);
    fs::set_permissions(sandbox.path(FILE), Permissions::from_mode(0o444)).unwrap();
    let mut terminal = Terminal::new(&sandbox);
    terminal.run("samegame").sees("Settings").click("Settings").sees("[letters]").click("plain");
    terminal.sees("not saved: the file is read-only").sees("[plain]").send("q").is_restored();
    assert_eq!(sandbox.read(FILE), STORED);
}

#[test]
fn a_result_is_copied_with_osc_52_and_printed_on_leaving() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::new(&sandbox);
    terminal.run("samegame memory 1 2 --seed 4 --tui").sees("Quit");
    terminal.send("1 1 1 2\r").sees("All pairs found!");
    terminal.send("c").sees("Copied");
    terminal.send("q").is_restored().sees("1 turn").sees("Play it: samegame memory 1 2");
    // "memory" in Base64.
    assert!(String::from_utf8_lossy(&terminal.raw).contains("\x1b]52;c;bWVtb3J5"));
}
