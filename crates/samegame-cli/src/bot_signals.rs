//! The signals of the arena. A bot has a process group of its own, which none of them reaches.

use std::io;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use signal_hook::consts::SIGINT;
use signal_hook::flag;

/// The process group of the bot that is playing.
static BOT: Mutex<Option<u32>> = Mutex::new(None);

/// Whoever holds it puts Ctrl-Z off.
pub(crate) fn playing_bot() -> MutexGuard<'static, Option<u32>> {
    BOT.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Gives a flag that is set by every signal that would end the program.
pub(crate) fn watch() -> io::Result<Arc<AtomicBool>> {
    let stop = Arc::new(AtomicBool::new(false));
    flag::register(SIGINT, stop.clone())?;
    #[cfg(unix)]
    unix::watch(&stop)?;
    Ok(stop)
}

#[cfg(unix)]
mod unix {
    use std::{mem, ptr, thread};

    use rustix::process::{Pid, Signal, kill_process_group};
    use signal_hook::consts::{SIGHUP, SIGQUIT, SIGTERM, SIGTSTP};
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::emulate_default_handler;

    use super::*;
    use crate::uptime;

    pub(super) fn watch(stop: &Arc<AtomicBool>) -> io::Result<()> {
        // To catch a signal that is ignored would undo `nohup`.
        for signal in [SIGHUP, SIGQUIT, SIGTERM] {
            if !is_ignored(signal) {
                flag::register(signal, stop.clone())?;
            }
        }
        let mut stops = Signals::new([SIGTSTP])?;
        thread::Builder::new().spawn(move || stops.forever().for_each(|_| suspend()))?;
        Ok(())
    }

    /// The bot and its clock stop with the arena, so that it neither loses time nor gains any.
    fn suspend() {
        let bot = playing_bot();
        let group = bot.and_then(|id| Pid::from_raw(id.cast_signed()));
        // It fails only if the bot has gone.
        let send = |signal| group.map(|group| kill_process_group(group, signal));
        uptime::leave_out(|| {
            send(Signal::STOP);
            let _ = emulate_default_handler(SIGTSTP);
            send(Signal::CONT);
        });
    }

    #[expect(unsafe_code, reason = "no safe wrapper reads what a signal does")]
    fn is_ignored(signal: i32) -> bool {
        // SAFETY: zeros are a valid `sigaction`, and with a null action the call only fills it in.
        unsafe {
            let mut action: libc::sigaction = mem::zeroed();
            libc::sigaction(signal, ptr::null(), &raw mut action);
            action.sa_sigaction == libc::SIG_IGN
        }
    }
}
