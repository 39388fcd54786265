//! Line mode on the real stdin and stdout.

use std::io::{self, BufWriter};

use anyhow::Result;
use controller::{MemoryController, SameGameController};
use model::record::AnyGame;
use view::{Look, report};

use crate::session::Session;
use crate::terminal::{self, RealKeyboard};
use crate::warnings;

pub(crate) fn play(mut session: Session, game: AnyGame, look: Look) -> Result<()> {
    session.announce_deal();
    let (input, output) = (io::stdin().lock(), BufWriter::new(io::stdout()));
    let typed = terminal::is_interactive();
    match game {
        AnyGame::SameGame(history) => {
            let controller = SameGameController::resume(history, input, output);
            controller.with_look(look).with_prompt(typed).with_saver(&mut session).run()?;
        }
        AnyGame::Memory(game) => {
            let mut keyboard = RealKeyboard;
            let controller =
                MemoryController::new(game, &mut session, input, output).with_look(look);
            if typed { controller.with_keyboard(&mut keyboard) } else { controller }.run()?;
        }
    }
    if let Some(path) = session.record_path().filter(|_| typed && !session.is_finished()) {
        warnings::tell(&format!(
            "Resume with: samegame resume {}",
            report::path_argument(&path.to_string_lossy())
        ));
    }
    Ok(())
}
