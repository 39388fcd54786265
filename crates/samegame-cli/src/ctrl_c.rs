//! Ctrl-C during a search.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{io, thread};

use signal_hook::consts::SIGINT;
use signal_hook::flag;

/// Signals this close together are one request: `timeout` sends each of its own twice.
const ONE_REQUEST: Duration = Duration::from_millis(500);

/// A flag that the first Ctrl-C sets. A later one ends the program.
pub(crate) fn stop_flag() -> io::Result<Arc<AtomicBool>> {
    let stop = Arc::new(AtomicBool::new(false));
    let may_end = Arc::new(AtomicBool::new(false));
    flag::register_conditional_default(SIGINT, may_end.clone())?;
    flag::register(SIGINT, stop.clone())?;

    let watched = stop.clone();
    thread::Builder::new().spawn(move || {
        while !watched.load(Ordering::Relaxed) {
            thread::sleep(ONE_REQUEST);
        }
        thread::sleep(ONE_REQUEST);
        may_end.store(true, Ordering::Relaxed);
    })?;
    Ok(stop)
}

#[cfg(all(test, unix))]
mod tests {
    use signal_hook::low_level::raise;

    use super::*;

    #[test]
    fn two_signals_at_once_stop_the_search_and_not_the_program() {
        let stop = stop_flag().unwrap();
        assert!(!stop.load(Ordering::Relaxed));
        raise(SIGINT).unwrap();
        raise(SIGINT).unwrap();
        assert!(stop.load(Ordering::Relaxed));
    }
}
