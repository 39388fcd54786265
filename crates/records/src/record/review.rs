//! The review that the record of a finished game keeps, so that it is searched for only once.

use std::fmt;

use model::notation::ParseError;
use model::{Certainty, Conclusion, History, Lines, Mistake, Move, Plan, Review};

use super::reader::Reader;
use super::recorded::Recorded;

/// The key of a review's first line. Nothing but the review stands between that and the board.
pub(super) const REVIEW: &str = "review";
const KEYS: [&str; 6] = [REVIEW, "par line", "in reach", "mistake", "better line", "played line"];

const CONCLUSIONS: [(Conclusion, &str); 5] = [
    (Conclusion::Perfect, "perfect"),
    (Conclusion::NothingFound, "nothing found"),
    (Conclusion::Mistakes, "mistakes"),
    (Conclusion::SmallSteps, "small steps"),
    (Conclusion::Unjudged, "unjudged"),
];
const CERTAINTIES: [(Certainty, &str); 2] =
    [(Certainty::Proved, "proved"), (Certainty::Estimated, "estimated")];
const CLEARINGS: [(Option<Certainty>, &str); 3] =
    [(None, "-"), (Some(Certainty::Proved), "proved"), (Some(Certainty::Estimated), "estimated")];

/// A review as the text that its record has for each key. Checking it takes a replay of every line,
/// so that is left to [`KeptReview::for_game`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeptReview([Vec<String>; 6]);

impl KeptReview {
    pub fn of(review: &Review) -> Self {
        let in_reach: Vec<_> = review.in_reach.iter().map(i64::to_string).collect();
        Self([
            vec![name_of(&CONCLUSIONS, review.conclusion).into()],
            vec![line_text(&review.par)],
            vec![in_reach.join(" ")],
            review.mistakes.iter().map(mistake_text).collect(),
            review.lines.iter().map(|lines| line_text(&lines.better)).collect(),
            review.lines.iter().map(|lines| line_text(&lines.played)).collect(),
        ])
    }

    /// The review, if it is a sound one of `game`. Every line is played, and the reasons are found anew.
    pub fn for_game(&self, game: &History) -> Option<Review> {
        let [conclusion, par, in_reach, mistakes, better, played] = &self.0;
        let par = play_line(game, 0, par.first()?)?;
        let scores = in_reach.first()?.split_whitespace().map(|score| score.parse().ok());
        let in_reach: Vec<i64> = scores.collect::<Option<_>>()?;
        let fits = in_reach.len() == game.moves().len() + 1
            && in_reach.is_sorted_by(|earlier, later| earlier >= later)
            && in_reach[0] == par.score()
            && in_reach.last() == Some(&game.game().score())
            && [better.len(), played.len()] == [mistakes.len(); 2];
        if !fits {
            return None;
        }
        let texts = mistakes.iter().zip(better.iter().zip(played));
        let read = texts.map(|(text, (better, played))| read_mistake(game, text, better, played));
        let (mistakes, lines) = read.collect::<Option<_>>()?;
        let conclusion = value_named(&CONCLUSIONS, conclusion.first()?)?;
        let review = Review::of_game(par, in_reach, mistakes, conclusion).with_lines(lines);
        agrees_with_its_lines(&review, game).then(|| review.explained(game))
    }

    pub(super) fn read(reader: &mut Reader) -> Result<Option<Self>, ParseError> {
        if !reader.has_key(REVIEW) {
            return Ok(None);
        }
        let mut values: [Vec<String>; 6] = Default::default();
        for (key, values) in KEYS.iter().zip(&mut values) {
            while let Some(value) = reader.optional_field(key, |text| Some(text.into()))? {
                values.push(value);
            }
        }
        Ok(Some(Self(values)))
    }
}

impl fmt::Display for KeptReview {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (key, values) in KEYS.iter().zip(&self.0) {
            for value in values {
                writeln!(f, "{key}: {value}")?;
            }
        }
        Ok(())
    }
}

fn agrees_with_its_lines(review: &Review, game: &History) -> bool {
    let is_behind = review.par.score() > game.game().score();
    let conclusion_fits = match review.conclusion {
        Conclusion::Mistakes => !review.mistakes.is_empty(),
        Conclusion::Perfect | Conclusion::NothingFound => review.mistakes.is_empty() && !is_behind,
        Conclusion::SmallSteps | Conclusion::Unjudged => review.mistakes.is_empty() && is_behind,
    };
    let mistake_fits = |(mistake, lines): (&Mistake, &Lines)| {
        // A line that has been found is in reach, and none is worse than what the player did.
        review.in_reach[mistake.index] >= lines.better.score()
            && review.in_reach[mistake.index + 1] >= lines.played.score()
            && lines.played.score() >= game.game().score()
            && is_cost_of(mistake, lines, game)
    };
    conclusion_fits && review.mistakes.iter().zip(&review.lines).all(mistake_fits)
}

/// Whether the cost that `mistake` states is what its two lines differ by.
fn is_cost_of(mistake: &Mistake, lines: &Lines, game: &History) -> bool {
    let bonus = |line: &Plan| {
        let end = History::new(game.game_after(mistake.index)).following(line.moves());
        if end.is_cleared() { end.game().end_score() } else { 0 }
    };
    let bonuses = [bonus(&lines.better), bonus(&lines.played)];
    let blamed_bonus = mistake.cost - mistake.points;
    let bonus_fits = match mistake.lost_clearing {
        Some(_) => blamed_bonus > 0 && bonuses == [blamed_bonus, 0],
        None => blamed_bonus == 0,
    };
    let difference = lines.better.score() - lines.played.score();
    // An estimate is rounded by up to a half, and may leave out what a bonus has to do with it.
    let cost_fits = match mistake.certainty {
        Certainty::Proved => mistake.cost == difference,
        Certainty::Estimated => {
            2 * mistake.cost <= 3 * difference
                && (bonuses != [0, 0] || difference <= 2 * mistake.cost)
        }
    };
    mistake.cost > 0 && bonus_fits && cost_fits
}

fn name_of<T: PartialEq>(names: &[(T, &'static str)], value: T) -> &'static str {
    names.iter().find(|(other, _)| *other == value).map_or("", |(_, name)| name)
}

fn value_named<T: Copy>(names: &[(T, &str)], name: &str) -> Option<T> {
    names.iter().find(|(_, other)| *other == name).map(|&(value, _)| value)
}

fn line_text(line: &Plan) -> String {
    let moves: Vec<_> = line.moves().iter().map(Move::to_string).collect();
    moves.join(", ")
}

/// Plays the line in `text` after the first `moves` of `game`. `None` unless it ends the game.
fn play_line(game: &History, moves: usize, text: &str) -> Option<Plan> {
    let line: Vec<Move> =
        text.split(',').map(|action| action.trim().parse().ok()).collect::<Option<_>>()?;
    let mut end = game.game_after(moves);
    for &action in &line {
        end.play(action).ok()?;
    }
    end.is_game_over().then(|| Plan::new(line, end.score()))
}

/// The move's number, its cost and its points, and how sure those and a lost clearing are.
fn mistake_text(mistake: &Mistake) -> String {
    let certainty = name_of(&CERTAINTIES, mistake.certainty);
    let clearing = name_of(&CLEARINGS, mistake.lost_clearing);
    format!("{} {} {} {certainty} {clearing}", mistake.index + 1, mistake.cost, mistake.points)
}

fn read_mistake(
    game: &History,
    text: &str,
    better: &str,
    played: &str,
) -> Option<(Mistake, Lines)> {
    let words: Vec<_> = text.split_whitespace().collect();
    let [number, cost, points, certainty, clearing] = words[..] else { return None };
    let index = number.parse::<usize>().ok()?.checked_sub(1)?;
    let &action = game.moves().get(index)?;
    let lines =
        Lines { better: play_line(game, index, better)?, played: play_line(game, index, played)? };
    if lines.played.moves()[0] != action {
        return None;
    }
    // No game's points pass 32 bits on a board that is small enough to have its moves blamed.
    let cost = cost.parse::<i32>().ok()?.into();
    let mut mistake = Mistake::new(index, action, lines.better.moves()[0], cost);
    mistake.points = points.parse::<i32>().ok()?.into();
    mistake.certainty = value_named(&CERTAINTIES, certainty)?;
    mistake.lost_clearing = value_named(&CLEARINGS, clearing)?;
    Some((mistake, lines))
}
