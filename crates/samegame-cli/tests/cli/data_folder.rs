//! What the data folder may hold, and who may look into it.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};

use crate::pty::Terminal;
use crate::sandbox::{DAY, Sandbox};

fn finish_a_game(sandbox: &Sandbox, seed: u64) {
    let mut terminal = Terminal::new(sandbox);
    terminal.run(&format!("samegame memory 1 2 --seed {seed} --tui")).sees("Quit");
    terminal.send("1 1 1 2\r").sees("All pairs found!");
    terminal.send("q").is_restored();
}

#[test]
fn a_new_data_folder_is_private() {
    let sandbox = Sandbox::new();
    finish_a_game(&sandbox, 1);
    assert_eq!(sandbox.path("data").metadata().unwrap().permissions().mode() & 0o777, 0o700);
}

#[test]
fn a_folder_that_is_a_link_is_listed_once() {
    let sandbox = Sandbox::new();
    finish_a_game(&sandbox, 1);
    let folder = sandbox.path("data/memory-1x2-shown");
    fs::rename(&folder, sandbox.path("elsewhere")).unwrap();
    symlink(sandbox.path("elsewhere"), &folder).unwrap();
    symlink(sandbox.path("elsewhere"), sandbox.path("data/twice")).unwrap();
    finish_a_game(&sandbox, 2);
    assert_eq!(sandbox.json("games --json").as_array().unwrap().len(), 2);
    assert_eq!(sandbox.json("scores --json")[0]["scores"].as_array().unwrap().len(), 2);
}

#[test]
fn only_old_leftovers_of_saves_are_removed() {
    let sandbox = Sandbox::new();
    let old = ["data/.samegameAb12Cd", "data/mine/.samegameEf34Gh", "data/.samegame.bak"];
    for name in old {
        sandbox.write(name, "samegame rec");
        sandbox.set_modified(name, DAY);
    }
    sandbox.write("data/.samegameIj56Kl", "samegame rec");
    finish_a_game(&sandbox, 1);
    assert_eq!(old.map(|name| sandbox.path(name).exists()), [false, false, true]);
    assert!(sandbox.path("data/.samegameIj56Kl").exists());
}

#[test]
fn a_game_whose_last_save_failed_is_not_offered_for_resuming() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::new(&sandbox);
    terminal.run("samegame fourpiece --board stripes").sees("\n> ");
    terminal.send("1 1\r").sees("Score: 1");
    terminal.until("a record", |_| sandbox.json("games --json")[0]["score"] == 1);
    let record = sandbox.path(sandbox.json("games --json")[0]["record"].as_str().unwrap());
    fs::set_permissions(record, fs::Permissions::from_mode(0o400)).unwrap();
    terminal.send("m 2 1 q\r").sees("This game was not kept.");
    assert!(!terminal.text().contains("Resume with"));
}
