//! Answers queries from the cache, or by searching, several at once.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use model::GameType;

use super::cache::Cache;
use super::outlook::Outlook;
use super::progress::Progress;
use super::query::Query;

/// Each search has a beam and several boards of its own, so this bounds the memory.
const MAX_AT_ONCE: usize = 8;

pub(crate) struct Searcher<'a> {
    pub game_type: GameType,
    pub cache: &'a Cache,
    pub threads: usize,
    pub stop: &'a AtomicBool,
    pub progress: Progress<'a>,
}

/// The caller asked to stop.
pub(crate) struct Stopped;

impl Searcher<'_> {
    pub(crate) fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }

    /// If it is stopped, the result is still a whole line, but a worse one.
    pub(crate) fn search_or_hurry(&self, query: &Query) -> Outlook {
        let outlook = answer(self.game_type, self.cache, query, self.threads, self.stop);
        self.progress.step(0);
        outlook
    }

    pub(crate) fn search(&self, query: &Query) -> Result<Outlook, Stopped> {
        self.go_on()?;
        let outlook = self.search_or_hurry(query);
        self.go_on()?;
        Ok(outlook)
    }

    /// The results for `items`, in their order. A query is made only when its turn comes, because
    /// it holds a board.
    pub(super) fn search_all<T: Sync>(
        &self,
        items: &[T],
        query: impl Fn(&T) -> Query + Sync,
    ) -> Result<Vec<Outlook>, Stopped> {
        let Self { game_type, cache, stop, .. } = *self;
        let workers = self.threads.min(MAX_AT_ONCE).min(items.len());
        let threads_each = self.threads / workers.max(1);
        let next = AtomicUsize::new(0);
        let work = |sender: mpsc::Sender<(usize, Outlook)>| {
            while !stop.load(Ordering::Relaxed) {
                let index = next.fetch_add(1, Ordering::Relaxed);
                let Some(item) = items.get(index) else { break };
                let outlook = answer(game_type, cache, &query(item), threads_each, stop);
                // The receiver outlives the workers.
                let _ = sender.send((index, outlook));
            }
        };
        let mut results = Vec::new();
        let (sender, receiver) = mpsc::channel();
        thread::scope(|scope| {
            for sender in vec![sender; workers] {
                scope.spawn(|| work(sender));
            }
            for result in receiver {
                results.push(result);
                self.progress.step(items.len() - results.len());
            }
        });
        self.go_on()?;
        results.sort_by_key(|&(index, _)| index);
        Ok(results.into_iter().map(|(_, outlook)| outlook).collect())
    }

    fn go_on(&self) -> Result<(), Stopped> {
        if self.is_stopped() { Err(Stopped) } else { Ok(()) }
    }
}

fn answer(
    game_type: GameType,
    cache: &Cache,
    query: &Query,
    threads: usize,
    stop: &AtomicBool,
) -> Outlook {
    if let Some(outlook) = cache.get(query) {
        return outlook;
    }
    let outlook = query.search(game_type, threads, stop);
    // A search that was cut short is not what the next one would find.
    if !stop.load(Ordering::Relaxed) {
        cache.insert(query, &outlook);
    }
    outlook
}
