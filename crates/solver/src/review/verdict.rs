//! Searches both sides of each suspect deeply, and blames those whose loss survives. A new try at a
//! mistake is judged by the same standard.

use std::cmp::Reverse;
use std::collections::HashSet;

use model::{
    Attempt, Certainty, Clearing, Judgement, Lines, Mistake, Move, SameGameModel, SameGameState,
};

use super::query::{Depth, Outlook, Query};
use super::searcher::{Searcher, Stopped};
use super::survey::Survey;
use super::{after, is_same_position, pieces};

const MAX_MISTAKES: usize = 3;
/// A move that lost less than one part in this many of all that was lost is a small step.
const SMALL_STEP_PARTS: i64 = 25;

pub(crate) struct Verdict {
    pub mistake: Mistake,
    pub lines: Lines,
}

/// A suspect with a move to play instead.
struct Case {
    at: usize,
    better: Move,
    /// The position that the better move leads to.
    game: Box<dyn SameGameModel>,
}

/// The gravest first.
pub(super) fn judge(survey: &mut Survey, suspects: &[usize]) -> Result<Vec<Verdict>, Stopped> {
    let afters: Vec<usize> = suspects.iter().map(|at| at + 1).collect();
    survey.search(&afters, Depth::Deep)?;
    // Where one side is solved, the other often can be, and then the cost is exact.
    let mut provable = suspects.to_vec();
    provable.retain(|at| survey.is_proved(at + 1));
    survey.search(&provable, Depth::Deep)?;

    // The line that raised the suspicion was the luckiest of many, so the better move gets a
    // fresh search, as deep as that of the move played.
    let cases: Vec<Case> = suspects.iter().filter_map(|&at| case(survey, at)).collect();
    let mut outlooks =
        survey.searcher.search_all(&cases, |case| Query::new(case.game.copy(), Depth::Deep))?;
    for (case, outlook) in cases.iter().zip(&mut outlooks) {
        survey.add(case.at, &outlook.preceded_by(&[case.better]));
        settle_bonus(survey, case, outlook)?;
    }
    search_doubtful(survey, &cases, &outlooks)?;

    let mut verdicts = Vec::new();
    for (case, outlook) in cases.iter().zip(&outlooks) {
        verdicts.extend(verdict(survey, case, outlook));
    }
    verdicts.sort_by_key(|verdict| (Reverse(verdict.mistake.cost), verdict.mistake.index));
    // A good move that was passed over several times is one lesson.
    let mut answers = HashSet::new();
    verdicts.retain(|verdict| answers.insert(verdict.mistake.better));
    verdicts.truncate(MAX_MISTAKES);
    Ok(verdicts)
}

fn case(survey: &Survey, at: usize) -> Option<Case> {
    let better = survey.alternative(at)?;
    Some(Case { at, better, game: after(&*survey.history.game_after(at), better)? })
}

/// Where only one side is known to clear the board, and it matters, the other gets a search for that.
fn settle_bonus(survey: &mut Survey, case: &Case, better: &mut Outlook) -> Result<(), Stopped> {
    let worse = survey.outlook(case.at + 1);
    if may_have_missed_bonus(better, &worse) && better.points > worse.points {
        let cleared = survey.searcher.search(&Query::to_clear(case.game.copy(), Depth::Deep))?;
        survey.add(case.at, &cleared.preceded_by(&[case.better]));
        better.merge(&cleared);
    }
    let game = survey.history.game_after(case.at);
    if may_have_missed_bonus(&worse, better) && can_tell_clearing(&*game) {
        survey.search_clearing(case.at + 1, Depth::Deep)?;
    }
    Ok(())
}

/// A wrong verdict is worse than a missing one, so a move that is blamed on thin evidence gets
/// one more search, which can only speak for it.
fn search_doubtful(
    survey: &mut Survey,
    cases: &[Case],
    betters: &[Outlook],
) -> Result<(), Stopped> {
    let mut doubtful = Vec::new();
    for (case, better) in cases.iter().zip(betters) {
        let Some(loss) = loss_to_blame(survey, case, better) else { continue };
        if loss.clearing == Some(Certainty::Estimated) {
            survey.search_clearing(case.at + 1, Depth::Deepest)?;
        } else if loss.has_doubtful_points() {
            doubtful.push(case.at + 1);
        }
    }
    survey.search(&doubtful, Depth::Deepest)
}

/// `None` for noise and for a small step. `better` is the outlook after the better move.
fn loss_to_blame(survey: &Survey, case: &Case, better: &Outlook) -> Option<Loss> {
    let game = survey.history.game_after(case.at);
    let loss = Loss::between(&*game, better, &survey.outlook(case.at + 1));
    let lost_in_all = survey.in_reach(0) - survey.in_reach(survey.last());
    (loss.is_real() && loss.total() * SMALL_STEP_PARTS >= lost_in_all).then_some(loss)
}

fn verdict(survey: &Survey, case: &Case, better: &Outlook) -> Option<Verdict> {
    let loss = loss_to_blame(survey, case, better)?;
    let game = survey.history.game_after(case.at);
    let played = survey.history.moves()[case.at];
    let mistake = Mistake::new(case.at, played, case.better, 0);
    Some(Verdict::new(&*game, mistake, loss, better, &survey.outlook(case.at + 1)))
}

impl Verdict {
    /// Gives the moves of `mistake` their cost and their reason. The outlooks are those after them.
    fn new(
        game: &dyn SameGameModel,
        mut mistake: Mistake,
        loss: Loss,
        better: &Outlook,
        worse: &Outlook,
    ) -> Self {
        let lines = Lines {
            better: better.preceded_by(&[mistake.better]).plan,
            played: worse.preceded_by(&[mistake.played]).plan,
        };
        let loss = loss.rounded();
        mistake.cost = loss.total();
        mistake.points = loss.points;
        mistake.certainty = loss.certainty;
        mistake.lost_clearing = loss.clearing;
        Self { mistake: mistake.with_reason(game, &lines), lines }
    }
}

/// With more pieces, a search that fails to clear the board says little.
const MAX_PIECES_TO_TELL_CLEARING: usize = 120;
/// With more pieces, a move may lose a seventh of the points to come and go unnoticed.
const MAX_PIECES_TO_TELL_SMALL_STEPS: usize = 420;
/// Deep searches differ by about one part in this many of the points to come, for each piece.
const NOISE_PARTS: i64 = 3000;
/// Up to this many times the noise, an estimate may come from one unlucky search.
const DOUBTFUL_NOISES: i64 = 6;
/// An estimate below this is never more than noise.
const MIN_NOISE: i64 = 2;
/// However small the noise, an estimate is good to only about one part in this many.
const ROUNDING_PARTS: i64 = 5;

/// Whether it means anything that a deep search finds no line that clears the board.
pub(super) fn can_tell_clearing(game: &dyn SameGameState) -> bool {
    pieces(game) <= MAX_PIECES_TO_TELL_CLEARING
}

/// Whether a large loss would stand out from the noise, so that finding none means something.
pub(super) fn can_tell_small_steps(game: &dyn SameGameState) -> bool {
    pieces(game) <= MAX_PIECES_TO_TELL_SMALL_STEPS
}

/// Whether a position needs a search for an empty board before it is compared with its `rival`.
pub(super) fn may_have_missed_bonus(outlook: &Outlook, rival: &Outlook) -> bool {
    rival.bonus > 0 && outlook.clearing == Clearing::Unknown
}

/// What one move loses against a better one.
#[derive(Clone, Copy, Debug)]
pub(super) struct Loss {
    /// Without the bonus for an empty board.
    pub points: i64,
    /// That bonus, if the clearing is lost.
    pub bonus: i64,
    pub certainty: Certainty,
    pub clearing: Option<Certainty>,
    /// The least loss that can be told from the error of the searches.
    noise: i64,
}

impl Loss {
    /// Both moves are made in `game`. If `better` clears the board and `worse` does not, then
    /// `worse` must hold a deep search for a line that does.
    pub(super) fn between(game: &dyn SameGameState, better: &Outlook, worse: &Outlook) -> Self {
        let clearing = match worse.clearing {
            _ if better.bonus == 0 => None,
            Clearing::Impossible => Some(Certainty::Proved),
            Clearing::Unknown if can_tell_clearing(game) => Some(Certainty::Estimated),
            Clearing::Unknown | Clearing::Possible => None,
        };
        let bonus = if clearing.is_some() { better.bonus } else { 0 };
        let difference = better.score() - worse.score();
        if better.is_proved && worse.is_proved {
            let points = difference - bonus;
            return Self { points, bonus, certainty: Certainty::Proved, clearing, noise: 1 };
        }
        // A bonus that one search found and the other missed is no loss, and hides none either.
        let better_points = better.score() - better.bonus;
        let points = (better_points - worse.points).min(difference);
        let to_come = (better_points - game.score()).abs();
        let noise = (to_come * pieces(game) as i64 / NOISE_PARTS).max(MIN_NOISE);
        Self { points, bonus, certainty: Certainty::Estimated, clearing, noise }
    }

    pub(super) fn total(self) -> i64 {
        self.points + self.bonus
    }

    pub(super) fn is_real(self) -> bool {
        self.total() >= self.noise
    }

    /// Whether a move that loses this is about as good as the better move of `mistake`.
    pub(super) fn is_small_beside(self, mistake: &Mistake) -> bool {
        100 * self.total() <= AS_GOOD_PERCENT * mistake.cost
    }

    /// Whether one more search might well take away most of the lost points.
    pub(super) fn has_doubtful_points(self) -> bool {
        self.certainty == Certainty::Estimated && self.total() < DOUBTFUL_NOISES * self.noise
    }

    /// An estimate without the digits that it cannot bear.
    pub(super) fn rounded(self) -> Self {
        if self.certainty == Certainty::Proved || !self.is_real() {
            return self;
        }
        let step = round_number(self.noise.max(self.total() / ROUNDING_PARTS));
        Self { points: (self.points + step / 2).div_euclid(step) * step, ..self }
    }
}

/// The largest of 1, 5, 10, 50, 100 and so on that is at most `limit`, which is positive.
fn round_number(limit: i64) -> i64 {
    let power = 10_i64.pow(limit.ilog10());
    if limit >= 5 * power { 5 * power } else { power }
}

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
) -> Option<Judgement> {
    let tried = after(game, action)?;
    let advised = after(game, mistake.better)?;
    if is_same_position(&*tried, &*advised) {
        return Some(Judgement { attempt: Attempt::CoachsMove, loss: None, lines: None });
    }
    if is_same_position(&*tried, &*after(game, mistake.played)?) {
        return Some(Judgement { attempt: Attempt::Repeated, loss: Some(*mistake), lines: None });
    }
    let (better, worse) = outlooks(searcher, advised, tried).ok()?;
    let loss = Loss::between(game, &better, &worse);
    let attempt = if loss.is_small_beside(mistake) {
        Attempt::AsGood
    } else if 100 * loss.total() <= CLOSER_PERCENT * mistake.cost {
        Attempt::Closer
    } else {
        Attempt::NoBetter
    };
    let moves = Mistake::new(mistake.index, action, mistake.better, 0);
    let Verdict { mistake, lines } = Verdict::new(game, moves, loss, &better, &worse);
    Some(Judgement { attempt, loss: (!attempt.is_good()).then_some(mistake), lines: Some(lines) })
}

/// What deep searches find after the better move, and after the try.
fn outlooks(
    searcher: &Searcher,
    advised: Box<dyn SameGameModel>,
    tried: Box<dyn SameGameModel>,
) -> Result<(Outlook, Outlook), Stopped> {
    let mut better = searcher.search(&Query::new(advised.copy(), Depth::Deep))?;
    let mut worse = searcher.search(&Query::new(tried.copy(), Depth::Deep))?;
    if may_have_missed_bonus(&better, &worse) {
        better.merge(&searcher.search(&Query::to_clear(advised, Depth::Deep))?);
    }
    if may_have_missed_bonus(&worse, &better) {
        worse.merge(&searcher.search(&Query::to_clear(tried, Depth::Deep))?);
    }
    Ok((better, worse))
}
