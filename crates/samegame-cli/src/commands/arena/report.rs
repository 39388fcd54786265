//! The form in which a bot's results are printed.

use anyhow::Result;
use arena::report::{self, ArenaTable, ArenaTotals};

use super::played::Played;
use crate::args::ArenaArgs;
use crate::{files, json, warnings};

pub(super) enum Report {
    Table(ArenaTable),
    Json,
}

impl Report {
    pub(super) fn new(args: &ArenaArgs, longest_name: &str) -> Self {
        if args.json {
            Self::Json
        } else {
            Self::Table(ArenaTable::new(longest_name, args.solver.is_some()))
        }
    }

    pub(super) fn print_heads(&self) -> Result<()> {
        match self {
            Self::Table(table) => files::print(table.heads()),
            Self::Json => Ok(()),
        }
    }

    pub(super) fn print_row(&self, played: &Played) -> Result<()> {
        let Self::Table(table) = self else {
            return json::print_line(&json::search::BotResult::of(played));
        };
        files::print(table.row(&played.name, &played.game, played.solver_score()))?;
        if let Some(fault) = &played.game.fault {
            for clue in report::clues(fault, &played.stderr) {
                warnings::tell(&clue);
            }
        }
        Ok(())
    }

    pub(super) fn print_total(&self, totals: ArenaTotals) -> Result<()> {
        let total = ArenaTable::total(totals);
        match self {
            Self::Table(_) => files::print(total),
            // Each line on stdout is a board.
            Self::Json => {
                warnings::tell(total.trim_end());
                Ok(())
            }
        }
    }
}
