//! What is said of a ledger adds up.

use model::{
    Board, Colors, GameType, Ledger, Move, Reason, SameGameCreator, SameGameModel, Size, next_seed,
};
use view::messages::reasons::{behind_par, cause};

/// Random moves to the end of the game, and its score.
fn random_line(start: &dyn SameGameModel, seed: &mut u64) -> (i64, Vec<Move>) {
    let mut game = start.copy();
    let mut line = Vec::new();
    while !game.is_game_over() {
        *seed = next_seed(*seed);
        let choices: Vec<_> = game.legal_moves().collect();
        line.push(choices[*seed as usize % choices.len()]);
        game.play(line[line.len() - 1]).unwrap();
    }
    (game.score(), line)
}

/// The sum of the numbers that `text` gives as points: those after a colon, "and", "less" and the like.
fn sum_of_points(text: &str) -> i64 {
    let words: Vec<_> = text.split(' ').collect();
    let signed = |pair: &[&str]| {
        let number: i64 = pair[1].trim_end_matches('.').parse().ok()?;
        match pair[0] {
            "less" | "back" => Some(-number),
            before if before == "and" || before == "is" || before.ends_with(':') => Some(number),
            _ => None,
        }
    };
    words.windows(2).filter_map(signed).sum()
}

#[test]
fn the_points_in_a_sentence_add_up_to_the_difference() {
    let mut sentences = Vec::new();
    for (mut seed, &game_type) in (0..800).zip(GameType::ALL.iter().cycle()) {
        let board = Board::seeded(Size::new(5, 6).unwrap(), Colors::new(3).unwrap(), seed);
        let start = SameGameCreator::create_game(game_type, board, 2).unwrap();
        let mut lines = [(); 2].map(|()| random_line(&*start, &mut seed));
        lines.sort_by_key(|&(score, _)| score);
        let [(score, played), (par_score, par)] = lines;
        let difference = par_score - score;
        if difference == 0 {
            continue;
        }
        let lesson = behind_par(&Ledger::new(&*start, &played, &par));
        assert!(lesson.starts_with(&format!("{difference} behind par")), "{lesson}");
        assert!(lesson.contains("all for") || sum_of_points(&lesson) == difference, "{lesson}");
        let reason = Reason::for_mistake(&*start, &played, &par);
        let why = cause(reason).unwrap();
        assert!(!matches!(reason, Reason::Behind(_)) || sum_of_points(&why) == difference, "{why}");
        sentences.extend([lesson, why]);
    }
    insta::assert_snapshot!(sentences[..48].join("\n"));
}
