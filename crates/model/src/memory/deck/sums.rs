//! The deck of sums, whose pairs are made up for each game.

use crate::random::SeededRng;

const SMALLEST_ANSWER: usize = 2;
/// Answers go at least this far, so that small boards differ too.
const LARGEST_EASY_ANSWER: usize = 12;
const LARGEST_DIGIT: usize = 9;

/// `count` sums with their answers, which all differ.
pub(super) fn deal(count: usize, rng: &mut SeededRng) -> Vec<[String; 2]> {
    let choices = count.max(LARGEST_EASY_ANSWER - SMALLEST_ANSWER + 1);
    let drawn: Vec<_> = rng.permutation(choices).take(count).collect();
    drawn.into_iter().map(|choice| sum(SMALLEST_ANSWER + choice, rng)).collect()
}

fn sum(answer: usize, rng: &mut SeededRng) -> [String; 2] {
    let mut largest_term = answer - 1;
    // Where single digits can make the answer, they do.
    if answer <= 2 * LARGEST_DIGIT {
        largest_term = largest_term.min(LARGEST_DIGIT);
    }
    let smallest_term = answer - largest_term;
    let first = smallest_term + rng.below(largest_term - smallest_term + 1);
    let second = answer - first;
    [format!("{first}+{second}"), answer.to_string()]
}
