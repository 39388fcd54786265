//! The arguments that choose a memory deal, its players and its deck.

use std::ffi::OsString;
use std::num::NonZero;
use std::path::PathBuf;

use clap::builder::{BoolishValueParser, PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueHint};
use decks::{Columns, DeckOptions, Separator};
use model::Size;
use model::memory::{Deck, DeckKind, FirstCard, Level, MemoryBoard, Players};
use records::spec::MemorySetup;

use super::common::{SaveArgs, SeedArgs, UsageError};
use super::numbers;
use super::numbers::SizeArgs;
use crate::warnings;

pub(super) const EXAMPLES: &str = "\
Examples:
  samegame memory 4 6                                      12 pairs
  samegame memory --first-card shown                       the easier game
  samegame memory 3 4 --deck shapes --tui                  pictures for a child
  samegame memory --players Ann,Ben --deck shapes --tui    two children take turns
  samegame memory --computer easy --deck animals --tui     against the computer
  samegame memory --deck words.csv --learn                 learn your own pairs";

#[derive(Args)]
#[command(mut_args = |arg| SizeArgs::describe(arg, MemorySetup::standard().into()))]
pub(crate) struct MemoryArgs {
    #[command(flatten)]
    size: SizeArgs,
    #[arg(hide = true, allow_negative_numbers = true)]
    surplus: Vec<OsString>,
    #[command(flatten)]
    pub(crate) seed: SeedArgs,
    /// Lay the first game out as in FILE; later games shuffle the same cards
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub(crate) board: Option<PathBuf>,
    /// Take the N-th board of a file that holds several
    #[arg(long, value_name = "N", requires = "board", allow_negative_numbers = true)]
    pub(crate) pick: Option<NonZero<usize>>,
    /// Whether the first card shows before the second is chosen; shown is easier
    /// [default: hidden; shown on the full screen, with several players or with --learn]
    #[arg(long, value_name = "HOW", value_parser = first_card_parser())]
    first_card: Option<FirstCard>,
    /// Who plays: names such as Ann,Ben, or how many; 2 to 6 with the computer
    #[arg(long, value_name = "NAMES|N", allow_negative_numbers = true)]
    players: Option<String>,
    /// Add the computer as the last player
    #[arg(long, value_name = "LEVEL", value_parser = level_parser(), ignore_case = true)]
    computer: Option<Level>,
    /// Give a player pairs to start with, such as Ann=2; repeat it for others
    #[arg(long, value_name = "NAME=PAIRS")]
    head_start: Vec<String>,
    /// The cards: numbers, letters, animals, shapes, sums, or a FILE with one pair on each line
    #[arg(long, value_name = "DECK|FILE", value_hint = ValueHint::FilePath)]
    deck: Option<PathBuf>,
    /// Learn the deck's file: be asked for the pairs that are due, and meet new ones on the cards
    #[arg(long, conflicts_with_all = ["players", "computer"])]
    pub(crate) learn: bool,
    /// What stands between the faces in the deck's file, such as : or tab [default: guessed]
    #[arg(long, value_name = "TEXT", requires = "deck", allow_hyphen_values = true)]
    separator: Option<Separator>,
    /// The columns of the front and the back in the deck's file: numbers such as 1,3, or names
    /// from its header such as en,fi [default: guessed]
    #[arg(long, value_name = "FRONT,BACK", requires = "deck")]
    columns: Option<Columns>,
    /// The first row of the deck's file names its columns; or with =no, it is a pair [default: guessed]
    #[arg(long, value_name = "yes|no", requires = "deck", num_args = 0..=1, require_equals = true, default_missing_value = "yes", value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    header: Option<bool>,
    #[command(flatten)]
    pub(crate) save: SaveArgs,
}

impl MemoryArgs {
    /// The players of a contest, or `None` if one person plays alone.
    pub(crate) fn players(&self) -> Result<Option<Players>, UsageError> {
        let players = match self.players.as_deref() {
            None if self.computer.is_none() && self.head_start.is_empty() => return Ok(None),
            None if self.computer.is_none() => {
                return Err(UsageError("--head-start needs --players or --computer".into()));
            }
            None => Players::numbered(1, self.computer),
            Some(count) if let Ok(people) = count.trim().parse() => {
                Players::numbered(people, self.computer)
            }
            Some(names) => Players::new(&Vec::from_iter(names.split(',')), self.computer),
        };
        let players = players.map_err(|error| UsageError(format!("--players: {error}")))?;
        let head_start = self.head_start.join(",").parse();
        match head_start.and_then(|head_start| players.with_head_start(&head_start)) {
            Ok(players) => Ok(Some(players)),
            Err(error) => Err(UsageError(format!("--head-start: {error}"))),
        }
    }

    pub(crate) fn deck_choice(&self) -> Result<DeckChoice, UsageError> {
        let Some(path) = &self.deck else { return Ok(DeckChoice::BuiltIn(DeckKind::default())) };
        let options = DeckOptions {
            separator: self.separator.clone(),
            columns: self.columns.clone(),
            header: self.header,
            html: None,
        };
        match DeckKind::from_name(&path.to_string_lossy().to_lowercase()) {
            None => Ok(DeckChoice::File(path.clone(), options)),
            Some(kind) if options == DeckOptions::default() => Ok(DeckChoice::BuiltIn(kind)),
            Some(kind) => Err(UsageError(format!(
                "--separator, --columns and --header are for a deck in a file, and {kind} is built in"
            ))),
        }
    }

    /// The deck as it was typed.
    pub(crate) fn deck_name(&self) -> String {
        self.deck.clone().unwrap_or_default().display().to_string()
    }

    /// The size that was typed. Without one, a small deck gets a board that fits it.
    pub(crate) fn size(&self, deck: &Deck) -> Size {
        let standard = MemorySetup::standard();
        let default = deck.default_board();
        let size = self.size.apply(MemorySetup { size: default, ..standard }.into()).size();
        numbers::warn_of_surplus(&self.surplus);
        match MemoryBoard::new(size) {
            Ok(_) => size,
            Err(error) => {
                warnings::warn(&format!("{error}; using {default}"));
                default
            }
        }
    }

    pub(crate) fn setup(
        &self,
        size: Size,
        deck: DeckKind,
        players: Option<&Players>,
        is_full_screen: bool,
    ) -> MemorySetup {
        let mut setup = MemorySetup { size, deck, ..MemorySetup::standard() };
        if let Some(players) = players {
            setup.people = players.people().len();
            setup.computer = players.level();
        }
        // A learner has to see one face in order to recall the other.
        let default =
            if self.learn || is_full_screen { FirstCard::Shown } else { setup.usual_first_card() };
        setup.first_card = self.first_card.unwrap_or(default);
        setup
    }
}

/// What `--deck` names.
pub(crate) enum DeckChoice {
    BuiltIn(DeckKind),
    File(PathBuf, DeckOptions),
}

fn first_card_parser() -> impl TypedValueParser<Value = FirstCard> {
    let names = PossibleValuesParser::new(["hidden", "shown"]);
    names.try_map(|name| FirstCard::from_name(&name).ok_or("unknown"))
}

fn level_parser() -> impl TypedValueParser<Value = Level> {
    let names = PossibleValuesParser::new(Level::ALL.iter().map(|level| level.name()));
    names.try_map(|name| Level::from_name(&name.to_lowercase()).ok_or("unknown"))
}
