//! The results of finished searches. A lock is held only to look one up or to put one in.

use std::collections::{HashMap, VecDeque};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::outlook::Outlook;
use super::query::Query;

/// About 4 MB, and several games on a default board.
const MAX_MOVES: usize = 100_000;

#[derive(Debug, Default)]
pub(crate) struct Cache(Mutex<Results>);

#[derive(Debug, Default)]
struct Results {
    by_key: HashMap<u64, Outlook>,
    oldest_first: VecDeque<u64>,
    /// The sum of their weights.
    weight: usize,
}

/// What a result takes in memory, counted in moves.
fn weight(outlook: &Outlook) -> usize {
    outlook.plan.moves().len() + size_of::<Outlook>().div_ceil(size_of::<model::Move>())
}

impl Cache {
    pub(crate) fn get(&self, query: &Query) -> Option<Outlook> {
        let key = query.key();
        self.lock().by_key.get(&key).cloned()
    }

    /// The newest result is always kept, however long its line.
    pub(super) fn insert(&self, query: &Query, outlook: &Outlook) {
        let key = query.key();
        let mut results = self.lock();
        if results.by_key.contains_key(&key) {
            return;
        }
        while results.weight > MAX_MOVES
            && let Some(oldest) = results.oldest_first.pop_front()
            && let Some(dropped) = results.by_key.remove(&oldest)
        {
            results.weight -= weight(&dropped);
        }
        results.by_key.insert(key, outlook.clone());
        results.oldest_first.push_back(key);
        results.weight += weight(outlook);
    }

    fn lock(&self) -> MutexGuard<'_, Results> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
