//! What the searches of one review have found along the game, and the graph that is drawn from it.

use std::collections::BTreeMap;

use model::{Clearing, History, Mistake, Move, Plan};

use super::is_same_position;
use super::query::{Depth, Outlook, Query};
use super::searcher::{Searcher, Stopped};

pub(super) struct Survey<'a> {
    pub history: &'a History,
    pub searcher: &'a Searcher<'a>,
    /// The lines that start at each position, and what is proved of it.
    outlooks: BTreeMap<usize, Outlook>,
    /// The best line from each position that does not start with the move played.
    alternatives: BTreeMap<usize, Plan>,
    /// What each search for the highest score made without the bonus.
    samples: BTreeMap<(usize, Depth), i64>,
}

impl<'a> Survey<'a> {
    /// Searches both ends of the game, even if it is stopped, so that every position has a line.
    pub(super) fn new(history: &'a History, searcher: &'a Searcher<'a>) -> Self {
        let mut survey = Self {
            history,
            searcher,
            outlooks: BTreeMap::new(),
            alternatives: BTreeMap::new(),
            samples: BTreeMap::new(),
        };
        let mut ends = vec![0, survey.last()];
        ends.dedup();
        for end in ends {
            let outlook =
                searcher.search_or_hurry(&Query::new(history.game_after(end), Depth::Deep));
            survey.samples.insert((end, Depth::Deep), outlook.points);
            survey.add(end, &outlook);
        }
        survey
    }

    pub(super) fn last(&self) -> usize {
        self.history.moves().len()
    }

    /// Searches those of `positions` that are not solved yet for the highest score.
    pub(super) fn search(&mut self, positions: &[usize], depth: Depth) -> Result<(), Stopped> {
        let mut open = positions.to_vec();
        open.sort_unstable();
        open.dedup();
        open.retain(|&at| !self.is_proved(at) && !self.samples.contains_key(&(at, depth)));
        let history = self.history;
        let results =
            self.searcher.search_all(&open, |&at| Query::new(history.game_after(at), depth))?;
        for (at, outlook) in open.into_iter().zip(results) {
            self.samples.insert((at, depth), outlook.points);
            self.add(at, &outlook);
        }
        Ok(())
    }

    /// Searches a position for a line that clears the board.
    pub(super) fn search_clearing(&mut self, at: usize, depth: Depth) -> Result<Clearing, Stopped> {
        let query = Query::to_clear(self.history.game_after(at), depth);
        let outlook = self.searcher.search(&query)?;
        self.add(at, &outlook);
        Ok(outlook.clearing)
    }

    /// Notes the result of one search. As far as the player did what its line does, the rest of
    /// the line holds later on too.
    pub(super) fn add(&mut self, at: usize, outlook: &Outlook) {
        let followed = self.moves_followed(at, outlook.plan.moves());
        let rest = outlook.further_on(followed);
        let parting = at + followed;
        let is_best =
            self.alternatives.get(&parting).is_none_or(|best| rest.score() > best.score());
        if is_best && !rest.plan.moves().is_empty() {
            self.alternatives.insert(parting, rest.plan.clone());
        }
        self.note(at, outlook);
        self.note(parting, &rest);
    }

    fn note(&mut self, at: usize, outlook: &Outlook) {
        let known = self.outlooks.entry(at);
        known.and_modify(|known| known.merge(outlook)).or_insert_with(|| outlook.clone());
    }

    /// How many moves of `line` the player made. A block may be named by any of its pieces.
    fn moves_followed(&self, at: usize, line: &[Move]) -> usize {
        let mut ours = self.history.game_after(at);
        let mut theirs = ours.copy();
        let mut followed = 0;
        for (&our_move, &their_move) in line.iter().zip(&self.history.moves()[at..]) {
            let are_legal = ours.play(our_move).is_ok() && theirs.play(their_move).is_ok();
            if !are_legal || (our_move != their_move && !is_same_position(&*ours, &*theirs)) {
                break;
            }
            followed += 1;
        }
        followed
    }

    /// All that is known of a position, with the lines that follow the player for a while.
    pub(super) fn outlook(&self, at: usize) -> Outlook {
        let (from, best) = self.best_from(at);
        let points = self.outlooks.range(at..).map(|(_, outlook)| outlook.points);
        Outlook {
            points: points.fold(best.points, i64::max),
            is_proved: self.is_proved(at),
            clearing: self.clearing(at),
            ..best.preceded_by(&self.history.moves()[at..from])
        }
    }

    /// The best line that starts at a position or later, and where it starts.
    fn best_from(&self, at: usize) -> (usize, &Outlook) {
        let later = self.outlooks.range(at..).map(|(&from, outlook)| (from, outlook));
        later.max_by_key(|(_, outlook)| outlook.score()).expect("the end has been searched")
    }

    fn clearing(&self, at: usize) -> Clearing {
        if self.last_clearable().is_some_and(|last| at <= last) {
            Clearing::Possible
        } else if self.first_unclearable().is_some_and(|first| first <= at) {
            Clearing::Impossible
        } else {
            Clearing::Unknown
        }
    }

    /// The score of the best line from a position.
    pub(super) fn in_reach(&self, at: usize) -> i64 {
        let (_, best) = self.best_from(at);
        best.score()
    }

    pub(super) fn is_proved(&self, at: usize) -> bool {
        self.outlooks.get(&at).is_some_and(|outlook| outlook.is_proved)
    }

    /// The move to play instead of the one after position `at`.
    pub(super) fn alternative(&self, at: usize) -> Option<Move> {
        self.alternatives.get(&at)?.moves().first().copied()
    }

    /// The most points, without the bonus, that searches up to `depth` made from a position.
    pub(super) fn points(&self, at: usize, depth: Depth) -> Option<i64> {
        if let Some(solved) = self.outlooks.get(&at).filter(|outlook| outlook.is_proved) {
            return Some(solved.score() - solved.bonus);
        }
        self.samples.range((at, Depth::Glance)..=(at, depth)).map(|(_, &points)| points).max()
    }

    /// The last position whose best line earns the bonus for an empty board.
    pub(super) fn last_with_bonus(&self) -> Option<usize> {
        let is_best = |at, outlook: &Outlook| outlook.score() == self.in_reach(at);
        let mut latest_first = self.outlooks.iter().rev();
        let (&at, _) =
            latest_first.find(|&(&at, outlook)| outlook.bonus > 0 && is_best(at, outlook))?;
        Some(at)
    }

    /// The last position from which a line that clears the board is known.
    pub(super) fn last_clearable(&self) -> Option<usize> {
        self.with_clearing(Clearing::Possible).next_back()
    }

    /// The first position from which it is proved that none does.
    pub(super) fn first_unclearable(&self) -> Option<usize> {
        self.with_clearing(Clearing::Impossible).next()
    }

    fn with_clearing(&self, clearing: Clearing) -> impl DoubleEndedIterator<Item = usize> {
        let outlooks = self.outlooks.iter();
        outlooks.filter(move |(_, outlook)| outlook.clearing == clearing).map(|(&at, _)| at)
    }

    /// The positions that are solved or have had a deep search, in order. Both ends are among them.
    pub(super) fn well_searched(&self) -> Vec<usize> {
        let positions = self.outlooks.keys().copied();
        positions
            .filter(|&at| self.is_proved(at) || self.samples.contains_key(&(at, Depth::Deep)))
            .collect()
    }
}

/// The score in reach at every position of a game.
///
/// The best lines found would show cliffs that are not there: one after every position that was
/// searched more deeply than the next, and one where searches stop finding the bonus for an empty
/// board. So a loss that no move is known to have caused is spread evenly over the moves that may
/// have.
pub(super) fn graph(survey: &Survey, mistakes: &[Mistake]) -> Vec<i64> {
    let bonus = Bonus::of(survey, mistakes);
    let points = |at| survey.in_reach(at) - bonus.found(at);
    let mut scores = Vec::with_capacity(survey.last() + 1);
    let mut score = survey.in_reach(0);
    for pair in anchors(survey, mistakes).windows(2) {
        let &[from, to] = pair else { continue };
        let slope = Slope { from, to, start: points(from), end: points(to) };
        for at in from..to {
            let estimate = slope.at(at) + bonus.expected(at);
            // It never rises, and is never below a line that was found.
            score = estimate.clamp(survey.in_reach(at), score);
            scores.push(score);
        }
    }
    scores.push(survey.in_reach(survey.last()));
    scores
}

/// The positions whose best lines can be taken as they are, in order.
fn anchors(survey: &Survey, mistakes: &[Mistake]) -> Vec<usize> {
    let mut anchors = survey.well_searched();
    anchors.extend(mistakes.iter().map(|mistake| mistake.index));
    anchors.sort_unstable();
    anchors.dedup();
    anchors
}

/// A value that changes evenly between two positions.
struct Slope {
    from: usize,
    to: usize,
    start: i64,
    end: i64,
}

impl Slope {
    fn at(&self, at: usize) -> i64 {
        if at <= self.from {
            self.start
        } else if at >= self.to {
            self.end
        } else {
            let change = (self.end - self.start) * (at - self.from) as i64;
            self.start + change / (self.to - self.from) as i64
        }
    }
}

/// The bonus for an empty board. It fades from the last position whose best line earns it to the
/// first that is known to be without it.
struct Bonus(Slope);

impl Bonus {
    fn of(survey: &Survey, mistakes: &[Mistake]) -> Self {
        let Some(from) = survey.last_with_bonus() else {
            return Self(Slope { from: 0, to: 0, start: 0, end: 0 });
        };
        let solved = survey.well_searched().into_iter().filter(|&at| survey.is_proved(at));
        let blamed = mistakes.iter().filter(|mistake| mistake.lost_clearing.is_some());
        let without = solved.chain(blamed.map(|mistake| mistake.index + 1));
        let without = without.chain(survey.first_unclearable()).filter(|&at| at > from);
        let to = without.min().unwrap_or(survey.last());
        Self(Slope { from, to, start: survey.searcher.game_type.clearing_bonus(), end: 0 })
    }

    fn found(&self, at: usize) -> i64 {
        if at <= self.0.from { self.0.start } else { 0 }
    }

    fn expected(&self, at: usize) -> i64 {
        self.0.at(at)
    }
}
