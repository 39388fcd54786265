//! Judges a new try at a mistake, by the standard that found the mistake.

use model::{Attempt, Mistake, Move, SameGameModel};

use super::loss::{Loss, may_have_missed_bonus};
use super::position::{after, is_same_position};
use super::query::{Depth, Query};
use super::searcher::{Searcher, Stopped};

/// A move that loses at most this share of the mistake's cost, in percent, is about as good.
const AS_GOOD_PERCENT: i64 = 25;
/// A move that loses at most this share has won back a good part.
const CLOSER_PERCENT: i64 = 65;

/// `game` stands just before the mistake. `None` if it is stopped, or if a move is refused.
pub(crate) fn judge_retry(
    searcher: &Searcher,
    game: &dyn SameGameModel,
    mistake: &Mistake,
    action: Move,
) -> Option<Attempt> {
    let tried = after(game, action)?;
    let advised = after(game, mistake.better)?;
    if is_same_position(&*tried, &*advised) {
        return Some(Attempt::CoachsMove);
    }
    if is_same_position(&*tried, &*after(game, mistake.played)?) {
        return Some(Attempt::Repeated);
    }
    let lost = loss(searcher, game, advised, tried).ok()?.total();
    Some(if 100 * lost <= AS_GOOD_PERCENT * mistake.cost {
        Attempt::AsGood
    } else if 100 * lost <= CLOSER_PERCENT * mistake.cost {
        Attempt::Closer
    } else {
        Attempt::NoBetter
    })
}

/// What the position `tried` loses against the position `advised`, which both follow `game`.
fn loss(
    searcher: &Searcher,
    game: &dyn SameGameModel,
    advised: Box<dyn SameGameModel>,
    tried: Box<dyn SameGameModel>,
) -> Result<Loss, Stopped> {
    let mut better = searcher.search(&Query::new(advised.copy(), Depth::Deep))?;
    let mut worse = searcher.search(&Query::new(tried.copy(), Depth::Deep))?;
    if may_have_missed_bonus(&better, &worse) {
        better.merge(&searcher.search(&Query::to_clear(advised, Depth::Deep))?);
    }
    if may_have_missed_bonus(&worse, &better) {
        worse.merge(&searcher.search(&Query::to_clear(tried, Depth::Deep))?);
    }
    Ok(Loss::between(game, &better, &worse))
}
