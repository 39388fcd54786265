//! Any bytes get a dialogue without control codes. The first byte chooses the game.
#![no_main]

use controller::{MemoryController, SameGameController};
use model::memory::{FirstCard, MemoryBoard, MemoryGame};
use model::{GameType, SameGameCreator, Size};

/// Memory with its first card hidden, and with it shown.
const MEMORY_GAMES: usize = 2;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&first_byte, input)) = bytes.split_first() else { return };
    let choice = usize::from(first_byte) % (GameType::ALL.len() + MEMORY_GAMES);
    let output = match GameType::ALL.get(choice) {
        Some(&game_type) => play_samegame(game_type, input),
        None if choice == GameType::ALL.len() => play_memory(FirstCard::Hidden, input),
        None => play_memory(FirstCard::Shown, input),
    };
    let dialogue = String::from_utf8(output).unwrap();
    assert!(!dialogue.contains(|character: char| character.is_control() && character != '\n'));
});

fn play_samegame(game_type: GameType, input: &[u8]) -> Vec<u8> {
    let board = "RRGB\nRGGB\nXBRB".parse().unwrap();
    let swaps = 3;
    let game = SameGameCreator::create_game(game_type, board, swaps).unwrap();
    let mut output = Vec::new();
    SameGameController::new(game, input, &mut output).run().unwrap();
    output
}

fn play_memory(first_card: FirstCard, input: &[u8]) -> Vec<u8> {
    let board = MemoryBoard::new(Size::new(2, 2).unwrap()).unwrap();
    let game = MemoryGame::new(board, first_card);
    let mut dealer = || game.clone();
    let mut output = Vec::new();
    MemoryController::new(game.clone(), &mut dealer, input, &mut output).run().unwrap();
    output
}
