//! Each level of the computer against a player who forgets nothing and always tries a new card.

use model::Size;
use model::memory::{FirstCard, Level, MemoryGame, PickRefusal};
use model::record::MemorySetup;

const GAMES: u64 = 20_000;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("| level | moving first | won | moving second | won |\n|---|---|---|---|---|");
    for &level in Level::ALL {
        let solo = MemorySetup::solo(Size::new(4, 4)?, FirstCard::Shown);
        print!("| `{level}` |");
        for moves_first in [true, false] {
            let (mut lead, mut wins) = (0.0, 0.0);
            for seed in 0..GAMES {
                let mut game = MemorySetup { computer: Some(level), ..solo }.deal(seed)?;
                if moves_first {
                    game = play(game)?.reshuffled(seed + GAMES);
                }
                let pairs = play(game)?.table().players().ok_or("no players")?.pairs();
                lead += pairs[1] as f64 - pairs[0] as f64;
                wins += f64::from(pairs[1] > pairs[0]);
            }
            print!(" {:+.2} | {:.1}% |", lead / GAMES as f64, 100.0 * wins / GAMES as f64);
        }
        println!();
    }
    Ok(())
}

/// The hints are that player.
fn play(mut game: MemoryGame) -> Result<MemoryGame, PickRefusal> {
    while let Some(card) = game.computer_pick().or_else(|| Some(game.hint()?.card())) {
        game.pick(card)?;
    }
    Ok(game)
}
