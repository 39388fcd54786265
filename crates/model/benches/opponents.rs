//! Each level of the computer against a player who forgets nothing and always tries a new card.

use std::error::Error;

use model::memory::{FirstCard, Level, MemoryBoard, MemoryGame, PickRefusal, Players};

const GAMES: u64 = 20_000;

/// Who has the first turn.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Starter {
    Computer,
    Person,
}

/// How the computer did, on average.
struct Results {
    /// In pairs.
    lead: f64,
    percent_won: f64,
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("| level | moving first | won | moving second | won |");
    println!("|---|---|---|---|---|");
    for &level in Level::ALL {
        print!("| `{level}` |");
        for starter in [Starter::Computer, Starter::Person] {
            let Results { lead, percent_won } = measure(level, starter)?;
            print!(" {lead:+.2} | {percent_won:.1}% |");
        }
        println!();
    }
    Ok(())
}

fn measure(level: Level, starter: Starter) -> Result<Results, Box<dyn Error>> {
    let mut total_lead = 0.0;
    let mut wins = 0.0;
    for seed in 0..GAMES {
        let mut layout = MemoryBoard::default();
        layout.shuffle(seed);
        let mut game = MemoryGame::new(layout, FirstCard::Shown)
            .with_players(Players::numbered(1, Some(level))?, seed);
        if starter == Starter::Computer {
            // The person starts the first game, and the computer the one that follows it.
            play_to_end(&mut game)?;
            game = game.reshuffled(seed + GAMES);
        }
        play_to_end(&mut game)?;

        let pairs = game.table().players().ok_or("no players")?.pairs();
        let [person, computer] = pairs[..] else { return Err("not two players".into()) };
        total_lead += computer as f64 - person as f64;
        if computer > person {
            wins += 1.0;
        }
    }
    let games = GAMES as f64;
    Ok(Results { lead: total_lead / games, percent_won: 100.0 * wins / games })
}

/// The person follows the hints, which forget nothing and always try a new card.
fn play_to_end(game: &mut MemoryGame) -> Result<(), PickRefusal> {
    loop {
        if let Some(card) = game.computer_pick() {
            game.pick(card)?;
        } else if let Some(hint) = game.hint() {
            game.pick(hint.card())?;
        } else {
            return Ok(());
        }
    }
}
