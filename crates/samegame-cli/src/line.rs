//! Line mode on the real stdin and stdout.

use std::io::{self, BufWriter};
use std::sync::atomic::AtomicBool;

use anyhow::Result;
use controller::{MemoryController, SameGameController};
use model::History;
use model::record::AnyGame;
use view::Look;

use crate::session::Session;
use crate::terminal::{self, RealKeyboard};
use crate::warnings;

pub(crate) fn play(mut session: Session, game: AnyGame, look: Look) -> Result<()> {
    session.announce_deal();
    let (input, output) = (io::stdin().lock(), BufWriter::new(io::stdout()));
    let typed = terminal::is_interactive();
    match game {
        AnyGame::SameGame(history) => {
            let coach = session.coach();
            let mut adviser =
                |history: &History| Some(coach.as_ref()?.hint(history, &AtomicBool::new(false)));
            let controller = SameGameController::resume(history, input, output)
                .with_look(look)
                .with_prompt(typed);
            let history = controller.with_saver(&mut session).with_adviser(&mut adviser).run()?;
            if typed && history.game().is_game_over() && !history.moves().is_empty() {
                crate::review::after_game(&session, &history)?;
            }
        }
        AnyGame::Memory(game) => {
            let mut keyboard = RealKeyboard;
            let controller =
                MemoryController::new(game, &mut session, input, output).with_look(look);
            if typed { controller.with_keyboard(&mut keyboard) } else { controller }.run()?;
        }
    }
    if let Some(record) =
        session.record_path().filter(|_| typed && !session.header().standing.finished)
    {
        warnings::tell(&view::report::how_to_resume(record));
    }
    Ok(())
}
