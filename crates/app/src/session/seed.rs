//! The seed of a deal, and the day that it belongs to.

use records::record::{Date, Day, Timestamp, daily_seed, date, local_date};
use scene::Failure;

use crate::ports::Ports;

/// Where the seed of a deal comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seed {
    Random,
    /// The daily deal of the player's date.
    Daily,
    /// The daily deal of this date.
    Date(Date),
    Given(u64),
}

impl Seed {
    /// The seed of a game that starts at `started`.
    ///
    /// # Errors
    ///
    /// A date that is still to come.
    pub fn draw(self, started: Timestamp, ports: &Ports) -> Result<Drawn, Failure> {
        let today = || local_date(started, &(ports.zone)());
        match self {
            Self::Random => Ok(Drawn { seed: (ports.random_seed)(), day: None }),
            Self::Daily => {
                let today = today();
                of_date(today, today)
            }
            Self::Date(date) => of_date(date, today()),
            Self::Given(seed) => Ok(Drawn { seed, day: day_of_seed(seed, today(), date(started)) }),
        }
    }
}

/// What a [`Seed`] comes to for one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Drawn {
    pub seed: u64,
    /// The day that the game's record is to note.
    pub day: Option<Day>,
}

fn of_date(date: Date, today: Date) -> Result<Drawn, Failure> {
    let day = Day::begin(date, today).ok_or(Failure::StillToCome { date, today })?;
    Ok(Drawn { seed: daily_seed(date), day: Some(day) })
}

/// Today's seed, as in a friend's result, is the daily deal. So is that of UTC's date, which may be
/// over for the player, and would pass for a game on time if its record noted no day.
fn day_of_seed(seed: u64, today: Date, utc_date: Date) -> Option<Day> {
    let date = [today, utc_date].into_iter().find(|&date| daily_seed(date) == seed)?;
    Day::begin(date, today)
}
