//! The menu, and the lists that it leads to.

use app::full_screen::Opening;
use model::{Colors, GameType, Position, Size};
use records::VariantArray;
use records::presets::{Preset, first_setups};
use records::record::AnyRecord;
use records::settings::{Flags, Settings, Theme};
use records::spec::{Origin, SameGameSetup};
use scene::Target;

use crate::fake_coach::first_blocks;
use crate::player::Player;
use crate::world::{RANDOM_SEED, World, dealt, seeded, shift_clock};

/// The menu of a player with ten scores in each of two games, and one game to continue.
pub(crate) fn menu() -> Player {
    let world = World::default();
    for seed in 0..20 {
        let game_type = if seed % 2 == 0 { GameType::Gravity } else { GameType::Classic };
        let setup = SameGameSetup::standard(game_type);
        let size = Size::new(6, 6).unwrap();
        let swaps = setup.swaps.map(|_| 0);
        let mut record = seeded(SameGameSetup { size, swaps, ..setup }, seed);
        let plan = first_blocks(&record.game);
        record.game = record.game.following(plan.moves());
        if seed % 3 == 0 {
            record.game.undo().unwrap();
            record.game.redo().unwrap();
        }
        record.facts.par = Some(plan.score().max(0) + 20 - seed as i64);
        world.add(&AnyRecord::SameGame(record));
    }
    world.add(&dealt(GameType::Classic));
    Player::open(&world, Opening::Menu, false)
}

fn newcomer(world: &World) -> Player {
    Player::open(world, Opening::Menu, false)
}

#[test]
fn a_newcomer_is_invited_to_a_small_board_that_can_be_cleared() {
    let world = World::default();
    let mut player = newcomer(&world);
    player.sees("classic 8x10, 3 colors, clearable").keys("⏎").sees("Click a block of one color");
    assert_eq!(player.game().spec.origin(), Origin::Seed(RANDOM_SEED));
    assert!(!player.keys("→").text().contains("Click a block"));
    assert_eq!(*world.store.settings.borrow(), None);
}

#[test]
fn every_level_of_every_game_fits_80x24() {
    for game in first_setups() {
        for &preset in Preset::VARIANTS {
            let setup = preset.apply(game);
            let world = World::default();
            world
                .store
                .settings
                .replace(Some(Settings { setups: vec![setup], ..Settings::default() }));
            let mut player = newcomer(&world);
            player.sees(&format!("[{}]", preset.name())).keys("⏎");
            assert_eq!(player.game().setup(), setup);

            let size = setup.size();
            let corner = Position::typed(size.rows(), size.cols());
            let place = player.cell(size.rows(), size.cols());
            assert_eq!(player.target(place), Some(Target::Cell(corner)));
            assert!(!player.text().contains(['↓', '→']), "it scrolls:\n{}", player.text());
        }
    }
}

#[test]
fn a_custom_setup_is_made_by_keys_or_by_mouse_and_is_remembered() {
    let wanted = SameGameSetup {
        size: Size::new(12, 5).unwrap(),
        colors: Colors::new(6).unwrap(),
        swaps: Some(6),
        ..SameGameSetup::standard(GameType::Gravity)
    };
    let world = World::default();
    let mut player = newcomer(&world);
    player.keys("←←").select("Level").keys("←");
    player.select("Rows").keys("1001⏎").sees("'1001' is not a number from 1 to 1000");
    player.keys("12⏎").select("Columns").keys("←").select("Swaps").keys("→");
    player.select("Colors").keys("←←").select("Seed").keys("77⏎");
    insta::assert_snapshot!(player.text());
    player.keys("⏎");
    assert_eq!(player.game().setup(), wanted.into());
    assert_eq!(player.game().spec.origin(), Origin::Seed(77));

    let mut player = newcomer(&world);
    player.click_text("memory").click_text("gravity").click_text("huge").click_text("custom");
    player.click_text("Play ");
    assert_eq!(player.game().setup(), wanted.into());
    newcomer(&world).click_text("< ").sees("random").click_text("<   6").sees("12x5, 5 swaps");
}

#[test]
fn memory_offers_players_the_computer_and_decks() {
    let mut player = newcomer(&World::default());
    player.click_text("memory").click_text(" 6");
    player.click_text("perfect").sees("[5]");
    player.click_text("animals");
    insta::assert_snapshot!(player.text());
    player.keys("⏎").sees("Player 5").sees("Computer");
    player.keys("⎋⏎").click_text("custom").select("Columns").keys("→⏎").sees("odd");
}

#[test]
fn a_sixth_person_takes_the_computer_s_seat() {
    let mut player = newcomer(&World::default());
    player.click_text("memory").click_text("perfect").sees("[perfect]");
    player.click_text(" 6").sees("[6]").sees("[none]");
}

#[test]
fn a_flag_wins_over_the_settings_and_is_not_stored() {
    let world = World::default();
    let flags = Flags { player: None, theme: Some(Theme::Letters), no_animation: true };
    let mut player = Player::with_flags(&world, Opening::Menu, flags);
    player.select("Settings").keys("⏎").sees("[letters]").select("Vi keys").keys("→⎋");
    assert_eq!(
        *world.store.settings.borrow(),
        Some(Settings { vi_keys: true, ..Settings::default() })
    );
    player.keys("j⏎i").sees("Hint: m").keys("v").sees("Theme: tone");
    player.keys("v");
    assert_eq!(world.store.settings.borrow().as_ref().unwrap().theme, Theme::Shapes);
}

#[test]
fn the_menu_shows_the_streak() {
    let world = World::default();
    let mut player = newcomer(&world);
    player.sees("not played yet").click_text("Daily deal");
    while !player.game().progress.finished {
        player.keys("h⏎");
    }
    player.keys("⎋⏎").sees("played. Streak: 1 day");
}

#[test]
fn a_game_is_resumed_reviewed_or_replayed_from_the_list() {
    let mut player = menu();
    player
        .history("Games")
        .sees("Enter Resume")
        .keys("↓w")
        .sees("0 of ")
        .keys("⎋⏎")
        .sees("Game over");
    assert!(player.game().progress.finished);
    assert_eq!(
        player.keys("⎋⏎").history("Games").click_text("unfinished").game().spec.origin(),
        Origin::Seed(7)
    );
    menu().history("Games").keys("⇟").sees("19 of 21");
    newcomer(&World::default())
        .history("Games")
        .keys("↓⏎w")
        .sees("No games yet")
        .keys("↤↓")
        .sees("No games yet");
}

#[test]
fn continue_goes_back_to_the_game_or_opens_the_latest() {
    let mut player = Player::new(dealt(GameType::Gravity));
    player.keys("x↓⏎⎋⏎").sees("Continue").keys("⏎u").has_saved("");
    assert_eq!(player.world.headers().len(), 1);
    assert!(player.game().progress.used_undo);
    assert_eq!(menu().keys("⏎").sees("classic  15x15").game().spec.origin(), Origin::Seed(7));
}

#[test]
fn scores_lead_to_a_replay_and_back() {
    let mut player = menu();
    player.history("Scores").keys("←").sees("classic 6x6").keys("↓w").sees("0 of ");
    player.keys("⎋").sees("2 of 2").keys("⎋").sees("Continue");
    let mut player = Player::open(&World::default(), Opening::Scores(None), false);
    player.keys("↓→⏎").sees("No scores yet").keys("⎋").sees("automatch");
}

#[test]
fn the_menu_follows_the_records_and_the_date_when_it_is_shown_again() {
    let world = World::default();
    let mut first = newcomer(&world);
    first.sees("not played yet").select("Daily deal").history("Scores");

    let mut second = newcomer(&world);
    second.click_text("Daily deal").keys("h⏎");
    first.keys("⎋").sees("Continue").sees("> History").history("Scores");
    while !second.game().progress.finished {
        second.keys("h⏎");
    }
    first.keys("⎋").sees("played. Streak: 1 day").sees("> History");
    assert!(!first.text().contains("Continue"));

    first.history("Statistics");
    shift_clock(24 * 60 * 60);
    first.keys("⎋").sees("not played yet. Streak: 1 day");
}
