//! `--daily` and `--date`.

use records::record::{TimeZone, Timestamp, daily_seed, local_date};

use crate::pty::Terminal;
use crate::sandbox::{SAMEGAME, Sandbox, finish};

#[test]
fn the_daily_deal_is_the_seed_of_the_local_date() {
    // They are 26 hours apart, so at any time one of them has another date than UTC.
    for zone_name in ["EAST-14", "WEST12"] {
        let sandbox = Sandbox::new();
        let zone = TimeZone::posix(zone_name).unwrap();
        let seed = || daily_seed(local_date(Timestamp::now(), &zone));
        let mut command = sandbox.command(SAMEGAME);
        command.env("TZ", zone_name).args(["classic", "--daily", "--save", "game"]);

        // Midnight may pass while the game starts, so either day's seed will do.
        let seed_before = seed();
        let daily = finish(command.spawn().unwrap(), "").stdout;
        let deals =
            [seed_before, seed()].map(|seed| sandbox.play(&format!("classic --seed {seed}"), ""));
        assert!(deals.contains(&daily), "{zone_name}");
        assert!(sandbox.read("game").contains("\nday: "));
    }
}

#[test]
fn a_past_day_is_its_seed_played_late() {
    let sandbox = Sandbox::new();
    for game in ["gravity", "memory"] {
        let late = sandbox.play(&format!("{game} --date 2024-02-29 --save {game}"), "");
        assert_eq!(late, sandbox.play(&format!("{game} --seed 20240229"), ""));
        let replay = sandbox.json(&format!("replay {game} --json"));
        assert_eq!(replay["day"], "2024-02-29");
        assert_eq!(replay["late"], true);
    }
    let solved = sandbox.run("solve classic 4 4 --date 2024-02-29 --width 1 --json", "");
    assert!(solved.stdout.contains(r#""seed": 20240229"#), "{solved:?}");
}

#[test]
fn a_date_that_is_unreal_or_still_to_come_is_named() {
    let sandbox = Sandbox::new();
    for command in ["classic", "memory", "solve classic"] {
        for date in ["2025-02-29", "-2025-01-01", "yesterday", "9999-12-31"] {
            let run = sandbox.run(&format!("{command} --date {date}"), "");
            run.assert_refused(2);
            assert!(run.stderr.contains(date), "{run:?}");
        }
    }
}

#[test]
fn a_date_goes_with_no_other_deal() {
    let sandbox = Sandbox::new();
    let others =
        ["--seed 1", "--daily", "--board stripes", "--ordered", "--seeds 1..2", "--boards stripes"];
    for other in others {
        let run = sandbox.run(&format!("solve classic --date 2024-02-29 {other}"), "");
        run.assert_refused(2);
        assert!(run.stderr.contains("cannot be used with"), "{run:?}");
    }
}

#[test]
fn line_mode_names_the_day_and_the_level() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::new(&sandbox);
    terminal.run("samegame gravity --date 2024-02-29");
    terminal.sees("Daily deal of 2024-02-29 (hard, played late)");

    let mut terminal = Terminal::new(&sandbox);
    terminal.run("samegame memory --date 2024-02-29").sees("Press any key").send(" ");
    terminal.sees("*").sees("Daily deal of 2024-02-29 (custom, played late)");
}

#[test]
fn lists_give_the_local_date_and_json_that_of_utc() {
    let sandbox = Sandbox::new();
    sandbox.play("memory 1 2 --seed 1 --save game", "\n1 1 1 2\n");
    let record = sandbox.read("game");
    let started = record.lines().find(|line| line.starts_with("started")).unwrap();
    sandbox.write("data/game.txt", record.replace(started, "started: 2026-03-02T04:00:00Z"));
    for (arguments, date) in
        [("scores", "2026-03-01"), ("games", "2026-03-01"), ("games --json", "2026-03-02")]
    {
        let mut command = sandbox.command(SAMEGAME);
        command.env("TZ", "PST8").args(arguments.split(' '));
        let listed = finish(command.spawn().unwrap(), "").stdout;
        assert!(listed.contains(date), "{listed}");
    }
}

#[cfg(unix)]
#[test]
fn a_time_zone_is_read_as_the_c_library_does_or_is_named_as_unreadable() {
    let sandbox = Sandbox::new();
    let deal = |zone| {
        let mut command = sandbox.command(crate::sandbox::SAMEGAME);
        command.args(["classic", "--daily"]).env("TZ", zone);
        crate::sandbox::finish(command.spawn().unwrap(), "")
    };
    // These two are never on the same date.
    let (east, west) = (deal("AAA-14BBB"), deal("AAA12BBB"));
    assert_ne!(east.stdout, west.stdout);
    assert_eq!(east.stderr + &west.stderr, "");
    assert!(deal("Nowhere/Land").stderr.contains("TZ=Nowhere/Land is no time zone"));
}
