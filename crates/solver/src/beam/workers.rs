//! Shares tasks between the calling thread and a pool.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::ThreadPool;

/// The results of `task` for each number below `count`, in order. The calling thread does `first`
/// before it joins in, so that work which cannot be shared keeps no other thread waiting.
pub(super) fn share<T: Send>(
    helpers: Option<&ThreadPool>,
    count: usize,
    task: impl Fn(usize) -> T + Sync,
    first: impl FnOnce(),
) -> Vec<T> {
    let Some(helpers) = helpers.filter(|_| count > 1) else {
        first();
        return (0..count).map(task).collect();
    };
    let (next, results) = (AtomicUsize::new(0), Mutex::new(Vec::with_capacity(count)));
    let work = || {
        let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        let own: Vec<_> = numbers
            .take_while(|&number| number < count)
            .map(|number| (number, task(number)))
            .collect();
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
        // To sleep and be woken takes longer than the last task does.
        for _ in 0..1000 {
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
