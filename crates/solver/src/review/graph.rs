//! The score in reach at every position of a game.
//!
//! The best lines found would show cliffs that are not there: one after every position that was
//! searched more deeply than the next, and one where searches stop finding the bonus for an empty
//! board. So a loss that no move is known to have caused is spread evenly over the moves that may
//! have.

use model::Mistake;

use super::survey::Survey;

pub(super) fn in_reach(survey: &Survey, mistakes: &[Mistake]) -> Vec<i64> {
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
