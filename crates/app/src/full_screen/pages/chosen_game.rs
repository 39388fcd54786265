//! Starting the game that has been chosen in the menu.

use super::text_rows;
use crate::full_screen::page::{Context, Next, Opening};
use crate::ports::Failure;
use crate::session::{AnySession, Seed};

/// Opens a new game at the chosen level and with the chosen players, or says why there is none.
pub(crate) fn play(seed: Seed, context: &mut Context) -> Next {
    context.open(deal(seed, context).map(Opening::game))
}

fn deal(seed: Seed, context: &Context) -> Result<AnySession, Failure> {
    let setup = context.settings().setup();
    match text_rows::players(context.settings())? {
        Some(players) => AnySession::deal_contest(&context.ports, setup, players, seed),
        None => AnySession::deal(&context.ports, setup, seed),
    }
}
