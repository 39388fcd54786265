//! Whether the position of a mistake is a puzzle, which it is if few of its moves are good.

use std::cmp::Reverse;

use model::{Mistake, Move, SameGameModel};

use super::after;
use super::query::{Depth, Outlook, Query};
use super::searcher::{Searcher, Stopped};
use super::verdict::Loss;

/// So many good moves are always few, and so is one move in [`FEW_PARTS`].
const FEW: usize = 3;
const FEW_PARTS: usize = 10;
/// Of more moves than these, an even sample is searched.
const MAX_SEARCHED: usize = 128;
/// The moves are searched so many at a time, so that the work ends once too many are good.
const BATCH: usize = 8;

/// `game` stands just before the mistake. Every move gets a glance, and the likeliest a thorough search.
pub(crate) fn are_few(
    searcher: &Searcher,
    game: &dyn SameGameModel,
    mistake: &Mistake,
) -> Result<bool, Stopped> {
    let legal: Vec<Move> = game.legal_moves().collect();
    let stride = legal.len().div_ceil(MAX_SEARCHED).max(1);
    let moves: Vec<Move> = legal.into_iter().step_by(stride).collect();
    let count = Count { searcher, game, mistake, most: (moves.len() / FEW_PARTS).max(FEW) };

    let Some(mut glances) = count.search(&moves, Depth::Glance, Depth::Deep)? else {
        return Ok(false);
    };
    glances.sort_by_key(|(_, outlook)| Reverse(outlook.score()));
    let likeliest = glances.iter().take(2 * count.most + 2).map(|&(action, _)| action);
    // The better move is searched as deeply as its rivals, or each of them would seem to lose.
    let rest = count.search(&Vec::from_iter(likeliest), Depth::Thorough, Depth::Thorough)?;
    Ok(rest.is_some())
}

/// The count of the good moves in one position.
struct Count<'a> {
    searcher: &'a Searcher<'a>,
    game: &'a dyn SameGameModel,
    mistake: &'a Mistake,
    /// The most that are few.
    most: usize,
}

impl Count<'_> {
    /// What follows each of `moves`; `None` as soon as too many are about as good as the better move.
    fn search(
        &self,
        moves: &[Move],
        depth: Depth,
        depth_of_better: Depth,
    ) -> Result<Option<Vec<(Move, Outlook)>>, Stopped> {
        let game = self.game;
        let query =
            |action, depth| Query::new(after(game, action).unwrap_or_else(|| game.copy()), depth);
        let better = self.searcher.search(&query(self.mistake.better, depth_of_better))?;
        let is_good = |(_, outlook): &&(Move, Outlook)| {
            Loss::between(game, &better, outlook).is_small_beside(self.mistake)
        };
        let mut searched = Vec::new();
        for batch in moves.chunks(BATCH) {
            let outlooks = self.searcher.search_all(batch, |&action| query(action, depth))?;
            searched.extend(batch.iter().copied().zip(outlooks));
            if searched.iter().filter(is_good).count() > self.most {
                return Ok(None);
            }
        }
        Ok(Some(searched))
    }
}
