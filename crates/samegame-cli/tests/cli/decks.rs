//! A player's own deck: its note, `--separator` and `--columns`.

use crate::sandbox::Sandbox;

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("words", "sv:pl:lesson\nhund:pies:1\nko::1\nkatt:kot:2\n");
    sandbox.write("synonyms", "big,groß\nlarge,groß\nlarge,weit\n");
    sandbox
}

#[test]
fn the_flags_settle_what_the_note_doubts() {
    let sandbox = sandbox();
    let all_flags = [
        "",
        "--separator :",
        "--separator : --columns pl,sv --save g",
        "--separator : --columns 1,3",
    ];
    let notes = all_flags.map(|flags| {
        let run = sandbox.run(&format!("memory --deck words --seed 1 {flags}"), "");
        assert_eq!(run.status, Some(0), "{flags}");
        run.stderr
    });
    insta::assert_snapshot!(notes.concat());
    assert!(sandbox.read("g").contains("front: pies\nback: hund\n"));
}

#[test]
fn a_separator_may_start_with_a_hyphen() {
    let sandbox = sandbox();
    sandbox.write("arrows", "dog -> chien");
    let run = sandbox.run("memory --deck arrows --separator ->", "");
    assert_eq!(run.stderr, "note: arrows: 1 pair, 'dog' / 'chien'.\n");
}

#[test]
fn wrong_flags_are_refused() {
    let cases = [
        ("--columns 1,2", 2),
        ("--deck sums --separator :", 2),
        ("--deck words --separator=", 2),
        ("--deck words --columns 0,1", 2),
        ("--deck words --columns 1,2", 1),
        ("--deck words --separator : --columns sv,fi", 1),
        ("2 3 --deck synonyms", 1),
    ];
    let errors = cases.map(|(arguments, status)| {
        let run = sandbox().run(&format!("memory {arguments}"), "");
        assert_eq!(run.status, Some(status), "{arguments}");
        assert_eq!(run.stdout, "", "{arguments}");
        run.stderr.split("\n\n").next().unwrap().trim_end().to_string()
    });
    insta::assert_snapshot!(errors.join("\n"));
}

#[test]
fn the_default_board_has_room_for_every_pair() {
    let sandbox = sandbox();
    assert_eq!(sandbox.run("memory --deck synonyms --save g", "").status, Some(0));
    assert!(sandbox.read("g").contains("size: 1x2"));
}

/// Releases once took these two spellings for different faces.
#[test]
fn a_record_with_two_spellings_of_a_face_opens_and_plays_on() {
    let sandbox = sandbox();
    sandbox.write("cards", "1 2\n1 2");
    sandbox.write("two", "summer,\u{e9}t\u{e9}\nbeen,stand-in");
    sandbox.run("memory --board cards --deck two --save g", "");
    sandbox.write("g", sandbox.read("g").replace("stand-in", "e\u{301}te\u{301}"));
    let dialogue = sandbox.play("resume g", "\n1 1 2 1\n\n1 2 2 2\n\ny\n\n");
    assert!(dialogue.contains("\u{e9}t\u{e9}") && dialogue.contains("e\u{301}te\u{301}"));
    assert_eq!(dialogue.matches("Press any key to start the game.").count(), 2);
}

#[cfg(unix)]
#[test]
fn a_terminal_sees_a_deck_first_and_its_choices_are_remembered() {
    let sandbox = sandbox();
    sandbox.write("own", "sv---pl---en\nhund---pies---dog\n");
    let mut terminal = crate::pty::Terminal::new(&sandbox);
    terminal.run("samegame memory --deck own").sees("Some rows of own:").sees("\n> ");
    terminal.send("s ---\r").sees("hund  =  pies").send("b 3\r").sees("hund  =  dog");
    terminal.send("h\r").sees("The file makes 1 pair.").send("\r").sees("start the game");
    terminal.until("raw mode", crate::pty::Terminal::is_raw).send("q").is_restored();
    terminal.run("samegame memory --deck own --tui").sees("Pairs left").send("q").is_restored();
    assert!(sandbox.run("memory --deck own", "").stderr.contains("1 pair, 'hund' / 'dog'."));

    terminal.run("samegame memory --deck words --separator : --tui").sees("Skipped 1 row");
    terminal.send("q").is_restored();
    assert!(sandbox.run("memory --deck words", "").stderr.contains("'sv' / 'pl'"));
    terminal
        .run("samegame memory --deck synonyms --tui")
        .sees("Enter accepts")
        .send("\r")
        .sees("Pairs left");
}

#[test]
fn a_flag_changes_only_what_it_names_and_only_for_its_player() {
    let sandbox = sandbox();
    sandbox.write("data/settings.toml", "");
    let mut games = 0;
    let mut note = |flags: &str| {
        games += 1;
        let learn = format!("memory --deck words --learn --save data/{games}.txt {flags}");
        sandbox.run(&learn, "").stderr
    };
    note("--name Ann --separator : --columns pl,sv");
    note("--name Ben --separator : --columns sv,lesson");
    assert!(note("--name Ann --separator :").contains("'pies' / 'hund'"));
    assert!(note("--name Ben --columns lesson,sv").contains("'1' / 'hund'"));
    assert!(note("--name Ann").contains("'pies' / 'hund'"));
    assert!(note("--name Cy").contains("'sv:pl:lesson'"));

    sandbox.write("words", "sv;pl\nhund;pies\n");
    assert!(note("--name Ann").contains("does not fit the way it was last read: words: no header"));
}

#[test]
fn a_reading_without_a_player_is_for_all_who_have_none() {
    let sandbox = sandbox();
    let path = dunce::canonicalize(sandbox.path("words")).unwrap();
    let settings = format!("[[decks]]\npath = '{}'\nseparator = ':'\n", path.display());
    sandbox.write("data/settings.toml", settings);
    sandbox.run("memory --deck words --learn --columns 2,1 --save data/1.txt", "");
    assert!(sandbox.run("memory --deck words", "").stderr.contains("'pl' / 'sv'"));
    assert!(sandbox.run("memory --deck words --name Ann", "").stderr.contains("'sv' / 'pl'"));
}
