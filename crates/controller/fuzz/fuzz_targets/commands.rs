//! Any bytes get a dialogue without control codes. The first byte chooses the game.
#![no_main]

use controller::{MemoryController, SameGameController};
use model::memory::{FirstCard, MemoryBoard, MemoryGame};
use model::{GameType, SameGameCreator, Size};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, input)) = bytes.split_first() else { return };
    let mut output = Vec::new();
    if let Some(&game_type) = GameType::ALL.get(usize::from(choice % 6)) {
        let game = SameGameCreator::create_game(game_type, "RRGB\nRGGB\nXBRB".parse().unwrap(), 3).unwrap();
        SameGameController::new(game, input, &mut output).run().unwrap();
    } else {
        let first_card = if choice % 2 == 0 { FirstCard::Hidden } else { FirstCard::Shown };
        let game = MemoryGame::new(MemoryBoard::new(Size::new(2, 2).unwrap()).unwrap(), first_card);
        MemoryController::new(game.clone(), &mut || game.clone(), input, &mut output).run().unwrap();
    }
    assert!(!String::from_utf8(output).unwrap().contains(|c: char| c.is_control() && c != '\n'));
});
