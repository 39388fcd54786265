//! The menu and the scores.

use controller::screen::Opening;
use model::record::{AnyRecord, Deal, SameGameSetup};
use model::{GameType, Size};

use crate::player::Player;
use crate::world::{RANDOM_SEED, World, dealt, first_blocks, seeded};

/// The menu of a player with ten scores in each of two games, and one game to continue.
pub(crate) fn menu() -> Player {
    let world = World::default();
    for (game_type, seed) in [GameType::Gravity, GameType::Classic].iter().cycle().zip(0..20) {
        let setup = SameGameSetup::standard(*game_type);
        let (size, swaps) = (Size::new(6, 6).unwrap(), setup.swaps.map(|_| 0));
        let mut record = seeded(SameGameSetup { size, swaps, ..setup }, seed);
        let plan = first_blocks(&record.game);
        record.game = record.game.following(plan.moves());
        if seed % 3 == 0 {
            record.game.undo().unwrap();
            record.game.redo().unwrap();
        }
        world.add(&AnyRecord::SameGame(record));
    }
    world.add(&dealt(GameType::Classic));
    Player::open(&world, Opening::Menu, false)
}

#[test]
fn a_game_starts_with_the_chosen_size_and_deal() {
    let size = Size::new(15, 15).unwrap();
    let large = SameGameSetup { size, ..SameGameSetup::standard(GameType::Gravity) }.into();
    let game = menu().keys("↓↓↓↓↓↓→↓⏎↑↑↑↑↑⏎").sees("15x15").game();
    assert_eq!((game.setup, game.deal), (large, Deal::Seed(20_260_131)));
    let mut player = menu();
    player.click_text("< Standard").sees("Small").click_text("Size").click_text("Size");
    let game = player.click_text("gravity").game();
    assert_eq!((game.setup, game.deal), (large, Deal::Seed(RANDOM_SEED)));
}

#[test]
fn continue_goes_back_to_the_game_or_opens_the_latest() {
    let mut player = Player::new(dealt(GameType::Gravity));
    player.keys("x↓⏎⎋").sees("Continue").keys("⏎u").has_saved("");
    assert!(player.world.headers().len() == 1 && player.game().progress.used_undo);
    assert_eq!(menu().keys("⏎").sees("classic  15x15").game().deal, Deal::Seed(7));
}

#[test]
fn scores_lead_to_a_replay_and_back() {
    let mut player = menu();
    player.click_text("Scores").keys("←").sees("classic 6x6").keys("↓⏎").sees("0 of ");
    player.keys("⎋").sees("2 of 2").keys("⎋").sees("Continue");
    let mut player = Player::open(&World::default(), Opening::Scores(None), false);
    player.keys("↓→⏎").sees("No scores yet").keys("⎋").sees("automatch");
}
