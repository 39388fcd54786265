//! Shares tasks between the calling thread and a pool.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::ThreadPool;

/// To sleep and be woken takes longer than the last task does, so the calling thread first waits
/// for the others awake.
const YIELDS_BEFORE_SLEEP: usize = 1000;

/// The results of `task` for each number below `count`, in order. The calling thread does `first`
/// before it joins in, so that work which cannot be shared keeps no other thread waiting.
pub(super) fn share<T: Send>(
    helpers: Option<&ThreadPool>,
    count: usize,
    task: impl Fn(usize) -> T + Sync,
    first: impl FnOnce(),
) -> Vec<T> {
    match helpers {
        Some(helpers) if count > 1 => share_with(helpers, count, task, first),
        _ => {
            first();
            (0..count).map(task).collect()
        }
    }
}

fn share_with<T: Send>(
    helpers: &ThreadPool,
    count: usize,
    task: impl Fn(usize) -> T + Sync,
    first: impl FnOnce(),
) -> Vec<T> {
    let next_number = AtomicUsize::new(0);
    let results = Mutex::new(Vec::with_capacity(count));
    let work = || {
        let mut own = Vec::new();
        loop {
            let number = next_number.fetch_add(1, Ordering::Relaxed);
            if number >= count {
                break;
            }
            own.push((number, task(number)));
        }
        if let Ok(mut results) = results.lock() {
            results.extend(own);
        }
    };
    helpers.in_place_scope(|scope| {
        for _ in 0..helpers.current_num_threads().min(count) {
            scope.spawn(|_| work());
        }
        first();
        work();
        for _ in 0..YIELDS_BEFORE_SLEEP {
            if results.try_lock().is_ok_and(|results| results.len() == count) {
                break;
            }
            std::thread::yield_now();
        }
    });
    let mut results = results.into_inner().unwrap_or_default();
    results.sort_unstable_by_key(|&(number, _)| number);
    results.into_iter().map(|(_, result)| result).collect()
}
