//! Playing SameGame by keyboard and by mouse.

use app::full_screen::{Event, Flow, Opening};
use model::GameType;
use records::record::AnyRecord;
use records::spec::Origin;

use crate::player::{Mouse, Player};
use crate::world::{RANDOM_SEED, World, given};

fn small() -> Player {
    Player::new(given(GameType::FourPiece, "RRRG/GGBR/BBYG", 2))
}

#[test]
fn the_keyboard_alone_plays_a_game() {
    let mut player = small();
    player
        .keys("→←")
        .sees("m 1 1: 3 pieces, +1")
        .keys("↓")
        .sees("Choose a block to remove.")
        .keys("⏎")
        .sees("A block needs 3 pieces, and that one has 2.")
        .has_saved("");
    player
        .keys("↑ ")
        .has_saved("m 1 1")
        .keys("u")
        .has_saved("")
        .keys("u")
        .sees("There is nothing to undo.")
        .keys("R");
    player.keys("⇥x←↓⏎").sees("must share a row or a column").keys("⎋").has_saved("m 1 1");
    player
        .keys("x↓")
        .sees("s 2 3 3 3: 3 pieces in blocks, worth 1")
        .keys("⏎")
        .has_saved("m 1 1, s 2 3 3 3");
    player.keys("a").has_saved("m 1 1, s 2 3 3 3").sees("A fresh start").keys("⏎");
    assert_eq!(player.has_saved("m 1 1").world.headers().len(), 2);
    assert_eq!(player.keys("n").game().spec.origin(), Origin::Seed(RANDOM_SEED));
    assert_eq!(player.keys("q").flow, Flow::Quit);
}

#[test]
fn commands_can_be_typed_and_a_typo_plays_nothing() {
    let mut player = small();
    player.keys("m 1 1q").sees("> m 1 1q_").keys("⌫⏎").has_saved("m 1 1");
    player
        .keys("s 2 3 x 3 3⏎")
        .sees("is no command")
        .keys("m 1⏎")
        .keys("m 9 9⏎")
        .sees("off the board")
        .has_saved("m 1 1");
    player
        .keys("swap 2,3,3,3 m 3 1⏎")
        .has_saved("m 1 1, s 2 3 3 3, m 3 1")
        .keys("m 2 1⎋")
        .sees("Esc Menu");
    assert_eq!(player.keys("s⏎").sees("Swap: choose another cell").keys(":quit⏎").flow, Flow::Quit);
}

#[test]
fn the_mouse_alone_plays_a_game() {
    let mut player = small();
    let (source, target) = (player.cell(2, 3), player.cell(3, 3));
    player
        .mouse(Mouse::Moved, source)
        .sees("Choose a block to remove.")
        .click(source)
        .sees("that one has 1")
        .click_cell(1, 2)
        .has_saved("m 1 2")
        .click_text("Undo")
        .has_saved("");
    player
        .mouse(Mouse::Down, source)
        .mouse(Mouse::Moved, target)
        .sees("worth 1")
        .mouse(Mouse::Up, target)
        .has_saved("s 2 3 3 3");
    player
        .click_text("Undo")
        .mouse(Mouse::RightDown, source)
        .mouse(Mouse::Up, source)
        .click(target)
        .has_saved("s 2 3 3 3");
    player
        .click_text("Undo")
        .click_text("Swap")
        .click(target)
        .click(source)
        .has_saved("s 3 3 2 3")
        .click_text("Undo")
        .has_saved("");
}

#[test]
fn a_drag_that_misses_plays_nothing() {
    let mut player = small();
    let (source, elsewhere) = (player.cell(2, 3), player.cell(1, 1));
    // A drag that ends out of line, off the board or where it began plays nothing.
    player
        .mouse(Mouse::Down, source)
        .mouse(Mouse::Up, elsewhere)
        .sees("must share a row")
        .has_saved("");
    player.mouse(Mouse::Down, elsewhere).mouse(Mouse::Up, (0, 0));
    player
        .mouse(Mouse::Down, elsewhere)
        .mouse(Mouse::Moved, source)
        .mouse(Mouse::Up, elsewhere)
        .has_saved("");
    assert_eq!(
        player
            .click_text("Help")
            .sees("Any key closes")
            .click(elsewhere)
            .has_saved("")
            .click_text("Quit")
            .flow,
        Flow::Quit
    );
}

#[test]
fn a_drag_in_a_game_without_swaps_removes_nothing() {
    let mut player = Player::new(given(GameType::Classic, "RRGG", 0));
    let (from, to) = (player.cell(1, 1), player.cell(1, 3));
    player
        .mouse(Mouse::Down, from)
        .mouse(Mouse::Moved, to)
        .mouse(Mouse::Up, to)
        .sees("This game has no swaps.")
        .has_saved("");
}

#[test]
fn a_click_lands_on_the_cell_that_is_drawn_there() {
    // The only stars are a pair, far from the corner.
    let row = |row: usize| {
        (0..60)
            .map(|col| if row == 40 && col / 2 == 25 { 'Y' } else { ['R', 'G'][(row + col) % 2] })
            .collect::<String>()
    };
    let rows = (0..45).map(row).collect::<Vec<_>>().join("/");
    for (width, height) in [(80, 24), (61, 33), (467, 145)] {
        let mut player = Player::new(given(GameType::Classic, &rows, 0));
        player.keys("⇥⇟").resize(width, height).keys("←");
        for _ in 0..20 {
            player.mouse(Mouse::Wheel(3), (0, 0));
        }
        let star = player.buffer.area.positions().find(|&place| {
            player.buffer[place].symbol() == "★" && player.target(place.into()).is_some()
        });
        player.click(star.unwrap().into()).has_saved("m 41 51");
    }
}

#[test]
fn the_arrows_beside_a_large_board_scroll_it() {
    let mut player = Player::new(given(GameType::Classic, &vec!["RG".repeat(50); 99].join("/"), 0));
    let corner = player.cell(1, 1);
    assert_eq!(player.click_text("↓").click_text("→").cell(10, 14), corner);
    assert_eq!(player.click_text("↑").click_text("←").cell(1, 1), corner);
}

#[test]
fn an_animation_never_holds_up_input() {
    let world = World::default();
    let game = world.start(given(GameType::Gravity, "GGB/RRR/YYG", 1));
    let mut player = Player::open(&world, Opening::game(game), true);
    player.resize(58, 13);
    let frames = [0, 70, 40, 120, 99].map(|elapsed| {
        if elapsed == 0 { player.keys("↓⏎").text() } else { player.wait(elapsed).text() }
    });
    insta::assert_snapshot!(frames.concat());
    assert!(player.is_idle());
    assert!(!player.keys("u⏎").is_idle());
    player.keys("ur").keys("x↓⏎").has_saved("m 2 1, s 2 1 3 1");
    assert!(small().keys("⏎").is_idle());
}

#[test]
fn a_hint_aims_the_cursor_and_marks_the_record() {
    let mut player = small();
    player
        .keys("↓↓h")
        .sees("Hint: m 1 1 (leads to a final score of 1)")
        .keys("⏎")
        .has_saved("m 1 1");
    assert!(player.game().progress.used_hints);
}

#[test]
fn the_end_offers_par_a_retry_and_undo() {
    let mut player = Player::new(given(GameType::Classic, "RGGRR/RBBBY", 0));
    player.keys("m 1 4 m 1 2 m 2 2 m 1 1⏎");
    insta::assert_snapshot!(player.text());
    player.keys("⏎x→").sees("Game over").keys("w").sees("w Pause").keys("⎋").sees("Game over");
    player.keys("e").sees("Find a better move").keys("m 1 1⏎⎋").sees("Game over");
    player.has_saved("m 1 4, m 1 2, m 2 2, m 1 1").keys("u").has_saved("m 1 4, m 1 2, m 2 2");
}

#[test]
fn a_replay_steps_both_ways_and_plays_by_itself() {
    let AnyRecord::SameGame(mut record) = given(GameType::Gravity, "RRR/GGB/BBG", 1) else {
        panic!()
    };
    record.game = record
        .game
        .following(&["m 1 1", "s 2 3 3 3", "m 2 1", "m 3 1"].map(|action| action.parse().unwrap()));
    let mut player = Player::replay(AnyRecord::SameGame(record));
    player
        .sees("0 of 4")
        .wait(900)
        .sees("1 of 4")
        .keys("→")
        .sees("2 of 4")
        .wait(5000)
        .sees("2 of 4");
    player
        .keys("←")
        .sees("s 2 3 3 3: 6 pieces in blocks")
        .keys("⇥")
        .sees("Game over")
        .keys("→")
        .sees("4 of 4");
    player.keys(" ").sees("0 of 4");
    for _ in 0..6 {
        player.wait(900);
    }
    assert!(player.sees("4 of 4").has_saved("").is_idle());
}

#[test]
fn the_command_line_loses_a_word_or_all_at_a_key() {
    let mut player = small();
    player.keys("m 1 22⌧1").sees("> m 1 1_").keys("∅").sees("Click a block");
}

#[test]
fn the_help_scrolls_in_a_small_window() {
    let mut player = small();
    player
        .resize(40, 14)
        .keys("?")
        .sees("Down for more")
        .keys(&"↓".repeat(40))
        .sees("q                 quit")
        .sees("Any key closes");
    assert!(
        !player
            .keys("↑")
            .sees("Down for more")
            .keys("⏎")
            .has_saved("")
            .text()
            .contains("Down for more")
    );
}

#[test]
fn nothing_is_played_in_a_window_that_is_too_small() {
    let mut player = small();
    player.resize(20, 4).sees("Too small").keys("⏎m 1 1⏎n").event(Event::Text("1 1".into()));
    player.resize(80, 24).sees("Click a block").has_saved("");
    assert_eq!(player.keys(":").resize(20, 4).keys("q").flow, Flow::Quit);
}

#[test]
fn the_command_line_takes_short_forms_and_cuts_nothing_silently() {
    let mut player = small();
    player.keys("S⏎").sees("Swap: choose another cell").keys("⎋1 2⏎").has_saved("m 1 2");
    player
        .event(Event::Text("u r ".repeat(500) + "s2 3 3 3"))
        .keys("⏎")
        .has_saved("m 1 2, s 2 3 3 3");
    player.event(Event::Text("u ".repeat(6000))).keys("an⏎").sees("Too long").keys("⎋");
    player.has_saved("m 1 2, s 2 3 3 3").sees("Esc Menu");
}

#[test]
fn tab_goes_from_block_to_block() {
    let mut player = Player::new(given(GameType::Classic, "RRGB/YRGB", 0));
    player.keys("↦").sees("m 1 3: 2 pieces");
    player.keys("↓↦").sees("m 1 4: 2 pieces");
    player.keys("↦").sees("m 1 1: 3 pieces");
    player.keys("↤").sees("m 1 4: 2 pieces");
    player.keys("↤⏎").has_saved("m 1 3");
    Player::new(given(GameType::Gravity, "RGRR", 1)).keys("↦").sees("No block can be removed.");
}
