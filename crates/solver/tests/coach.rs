//! Reviews, retries and thinking ahead, judged by brute force on the model.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::sync::atomic::{AtomicBool, Ordering};

use model::{
    Attempt, Board, Certainty, Clearing, Colors, Conclusion, GameType, History, Move, Piece,
    Reason, Review, SameGameCreator, SameGameModel, SameGameState, Size, next_seed,
};
use solver::{Coach, Effort, Goal, Solver};

static GO_ON: AtomicBool = AtomicBool::new(false);
static STOPPED: AtomicBool = AtomicBool::new(true);

fn start(game_type: GameType, board: Board, swaps: u32) -> History {
    History::new(SameGameCreator::create_game(game_type, board, swaps).unwrap())
}

fn classic(board: &str, moves: &[&str]) -> History {
    let moves: Vec<Move> = moves.iter().map(|action| action.parse().unwrap()).collect();
    start(GameType::Classic, board.parse().unwrap(), 0).following(&moves)
}

fn deal(game_type: GameType, [rows, cols, colors]: [usize; 3], seed: u64) -> History {
    let board = Board::seeded(Size::new(rows, cols).unwrap(), Colors::new(colors).unwrap(), seed);
    start(game_type, board, 2)
}

fn played_at_random(mut history: History, mut seed: u64) -> History {
    while !history.game().is_game_over() {
        let moves: Vec<_> = history.game().legal_moves().collect();
        seed = next_seed(seed);
        history.play(moves[seed as usize % moves.len()]).unwrap();
    }
    history
}

/// Random games of every variant that brute force can solve.
fn small_games(count: u64) -> impl Iterator<Item = (GameType, History)> {
    (0..count).zip(GameType::ALL.iter().cycle()).map(|(seed, &game_type)| {
        let shape = if game_type.default_swaps().is_some() { [4, 3, 3] } else { [5, 5, 3] };
        (game_type, played_at_random(deal(game_type, shape, seed), seed))
    })
}

fn review(game_type: GameType, history: &History) -> Review {
    Coach::new(game_type).review(history, &GO_ON)
}

fn is_empty(game: &dyn SameGameState) -> bool {
    game.size().positions().all(|at| game.piece_at(at).is_none())
}

#[derive(Clone, Copy)]
struct Truth {
    to_come: i64,
    can_clear: bool,
}

#[derive(Default)]
struct BruteForce(HashMap<(Board, Option<u32>), Truth>);

impl BruteForce {
    fn truth(&mut self, game: &dyn SameGameModel) -> Truth {
        let key = (game.board(), game.swaps_left());
        if let Some(&truth) = self.0.get(&key) {
            return truth;
        }
        let mut best = None;
        let mut can_clear = is_empty(game);
        for action in game.legal_moves() {
            let mut next = game.copy();
            let points = next.play(action).unwrap().points();
            let truth = self.truth(&*next);
            best = best.max(Some(points + truth.to_come));
            can_clear |= truth.can_clear;
        }
        let truth = Truth { to_come: best.unwrap_or(0), can_clear };
        self.0.insert(key, truth);
        truth
    }

    fn in_reach(&mut self, game: &dyn SameGameModel) -> i64 {
        game.score() + self.truth(game).to_come
    }

    fn in_reach_after(&mut self, game: &dyn SameGameModel, action: Move) -> i64 {
        let mut game = game.copy();
        game.play(action).unwrap();
        self.in_reach(&*game)
    }
}

#[test]
fn the_graph_and_the_mistakes_of_a_small_game_are_exact() {
    let mut lost_clearings = 0;
    for (game_type, history) in small_games(120) {
        let mut brute_force = BruteForce::default();
        let review = review(game_type, &history);
        let positions = 0..=history.moves().len();
        let in_reach: Vec<_> =
            positions.map(|at| brute_force.in_reach(&*history.game_after(at))).collect();
        assert_eq!(review.in_reach, in_reach);
        assert_eq!(review.costliest, review.mistakes.first().copied());
        assert!(review.mistakes.len() <= 3);
        let answers: HashSet<_> = review.mistakes.iter().map(|mistake| mistake.better).collect();
        assert_eq!(answers.len(), review.mistakes.len());
        assert!(review.mistakes.is_sorted_by_key(|mistake| -mistake.cost));
        let is_perfect = in_reach.first() == in_reach.last();
        let conclusion = if is_perfect { Conclusion::Perfect } else { Conclusion::Mistakes };
        assert_eq!(review.conclusion, conclusion);

        for mistake in review.mistakes {
            let before = history.game_after(mistake.index);
            assert_eq!(mistake.certainty, Certainty::Proved);
            assert_eq!(mistake.cost, in_reach[mistake.index] - in_reach[mistake.index + 1]);
            assert_eq!(
                brute_force.in_reach_after(&*before, mistake.better),
                in_reach[mistake.index]
            );
            if mistake.lost_clearing.is_some() {
                assert_eq!(mistake.lost_clearing, Some(Certainty::Proved));
                assert!(brute_force.truth(&*before).can_clear);
                assert!(!brute_force.truth(&*history.game_after(mistake.index + 1)).can_clear);
                assert_eq!(mistake.cost, mistake.points + 1000);
                lost_clearings += 1;
            } else {
                assert_eq!(mistake.cost, mistake.points);
            }
        }
    }
    assert!(lost_clearings >= 10, "{lost_clearings}");
}

#[test]
fn taking_the_saved_color_early_is_blamed_with_an_estimate_and_a_reason() {
    // The lower rows keep the game from being solved exactly.
    let rest = Board::seeded(Size::new(8, 12).unwrap(), Colors::new(4).unwrap(), 1);
    let reds = "R R R R R G G R R R R R\n".repeat(3);
    let mut history = classic(&format!("{reds}{rest}"), &["m 1 1"]);
    let line = Solver::new(Effort::Width(100)).solve_game(history.game()).unwrap();
    history = history.following(line.plan().moves());

    let review = review(GameType::Classic, &history);
    let mistake = review.costliest.unwrap();
    assert_eq!((mistake.index, mistake.certainty), (0, Certainty::Estimated));
    assert_eq!((mistake.cost % 50, mistake.lost_clearing), (0, None));
    assert!(matches!(mistake.reason, Reason::TookEarly { block, .. } if block.piece == Piece::Red));
    assert!(10 * (review.in_reach[0] - review.in_reach[1]) >= 9 * mistake.cost);
    assert!(review.in_reach.is_sorted_by_key(|score| -score));
    assert_eq!(review.in_reach.first(), Some(&review.par.score()));
    assert_eq!(review.in_reach.last(), Some(&history.game().score()));
}

#[test]
fn the_bonus_that_the_player_earned_hides_no_lost_points() {
    let history = classic("R R R G G R R R", &["m 1 1", "m 1 1", "m 1 1"]);
    let mistake = review(GameType::Classic, &history).costliest.unwrap();
    assert_eq!((mistake.cost, mistake.points, mistake.lost_clearing), (14, 14, None));

    // The same on a board that is not solved exactly.
    let rest = Board::seeded(Size::new(8, 12).unwrap(), Colors::new(3).unwrap(), 1);
    let reds = "R R R R R G G R R R R R\n".repeat(3);
    let history = classic(&format!("{reds}{rest}"), &["m 1 1"]);
    let solver = Solver::new(Effort::Width(300)).with_goal(Goal::Clear);
    let line = solver.solve_game(history.game()).unwrap();
    assert_eq!(line.pieces_left(), 0);
    let history = history.following(line.plan().moves());
    let review = review(GameType::Classic, &history);
    let mistake = review.costliest.unwrap();
    assert_eq!((mistake.index, mistake.certainty), (0, Certainty::Estimated));
    assert!(4 * mistake.cost >= 3 * (review.in_reach[0] - review.in_reach[1]), "{review:?}");
}

#[test]
fn a_game_without_moves_has_nothing_to_improve() {
    let review = review(GameType::Classic, &deal(GameType::Classic, [12, 12, 5], 1));
    assert_eq!(review.conclusion, Conclusion::NothingFound);
    assert_eq!(review.in_reach, [review.par.score()]);
}

#[test]
fn many_small_losses_are_no_mistake() {
    // In each of 26 columns, taking the middle block first would join the others, for 2 points.
    let outer = format!("{}\n", "R B ".repeat(13)).repeat(3);
    let middle = format!("{}\n", "G Y ".repeat(13)).repeat(3);
    let board = format!("{outer}{middle}{outer}").parse().unwrap();
    let mut history = start(GameType::Gravity, board, 0);
    while let Some(block) = history.game().blocks().first() {
        history.play(block.to_move()).unwrap();
    }
    let review = review(GameType::Gravity, &history);
    assert_eq!((review.conclusion, review.costliest), (Conclusion::SmallSteps, None));
    assert_eq!(review.par.score(), history.game().score() + 52);
}

#[test]
fn no_move_is_blamed_on_a_board_too_large_to_search() {
    let mut history = deal(GameType::Classic, [60, 60, 3], 1);
    for _ in 0..20 {
        let blocks = history.game().blocks();
        let largest = blocks.iter().max_by_key(|block| block.cells().len()).unwrap();
        history.play(largest.to_move()).unwrap();
    }
    let review = review(GameType::Classic, &history);
    assert_eq!((review.conclusion, review.costliest), (Conclusion::Unjudged, None));
    assert_eq!(review.in_reach.len(), 21);
}

#[test]
fn small_steps_are_not_claimed_where_a_large_one_would_go_unnoticed() {
    let mut history = deal(GameType::Classic, [21, 21, 5], 1);
    history.play(history.game().blocks()[0].to_move()).unwrap();
    let review = review(GameType::Classic, &history);
    assert!(review.in_reach[0] > review.in_reach[1]);
    assert_eq!(review.conclusion, Conclusion::Unjudged);
}

#[test]
fn the_mistake_in_a_long_game_is_found() {
    let mut history = start(GameType::FourPiece, "R R R X R R R G".parse().unwrap(), 1001);
    let idle = "s 1 1 1 2".parse().unwrap();
    history = history.following(&[idle; 677]).following(&["m 1 1".parse().unwrap()]);
    history = history.following(&["s 1 5 1 6".parse().unwrap(); 300]);
    let mistake = review(GameType::FourPiece, &history).costliest.unwrap();
    assert_eq!((mistake.index, mistake.cost), (677, 2));
}

#[test]
fn a_review_is_the_same_however_it_is_reached() {
    let game = played_at_random(deal(GameType::Classic, [10, 11, 4], 2), 2);
    let cold = review(GameType::Classic, &game);
    assert!(cold.mistakes.iter().any(|mistake| mistake.certainty == Certainty::Estimated));

    // Thinking uses one thread, and a cold review all of them.
    let coach = Coach::new(GameType::Classic);
    let mut history = game.restarted();
    coach.think(&history, Goal::Score, &STOPPED);
    coach.think(&history, Goal::Clear, &GO_ON);
    history.play(coach.hint(&history, &GO_ON).moves()[0]).unwrap();
    history.undo().unwrap();
    history = history.following(game.moves());
    let stop = AtomicBool::new(false);
    coach.review_with_progress(&history, &stop, |done| stop.store(done > 0.2, Ordering::Relaxed));
    coach.think(&history, Goal::Score, &GO_ON);
    assert_eq!(coach.review(&history, &GO_ON), cold);
}

#[test]
fn progress_rises_from_nothing_to_all() {
    let history = played_at_random(deal(GameType::Classic, [5, 6, 3], 1), 1);
    let reports = RefCell::new(Vec::new());
    let note = |done| reports.borrow_mut().push(done);
    Coach::new(GameType::Classic).review_with_progress(&history, &GO_ON, note);
    let reports = reports.into_inner();
    assert_eq!((reports.first(), reports.last()), (Some(&0.0), Some(&1.0)));
    assert!(reports.is_sorted() && reports.len() > 10, "{reports:?}");
}

#[test]
fn a_stopped_review_blames_nothing() {
    let history = played_at_random(deal(GameType::Classic, [15, 15, 5], 1), 1);
    let review = Coach::new(GameType::Classic).review(&history, &STOPPED);
    assert_eq!((review.conclusion, review.costliest), (Conclusion::Unjudged, None));
    assert_eq!(review.in_reach.len(), history.moves().len() + 1);
}

#[test]
fn a_position_always_gets_the_same_hint() {
    for &game_type in GameType::ALL {
        let history = deal(game_type, [12, 12, 4], 1);
        let hint = || Coach::new(game_type).hint(&history, &GO_ON);
        assert_eq!(hint(), hint(), "{game_type}");
    }
}

#[test]
fn after_thinking_a_hint_needs_no_search() {
    let history = deal(GameType::Classic, [15, 15, 5], 1);
    let coach = Coach::new(GameType::Classic);
    coach.think(&history, Goal::Score, &GO_ON);
    assert_eq!(coach.hint(&history, &STOPPED), coach.review(&history, &GO_ON).par);
}

#[test]
fn a_promise_outlasts_the_hints_that_had_no_thought() {
    let mut history = deal(GameType::Classic, [15, 15, 5], 2);
    let coach = Coach::new(GameType::Classic);
    coach.think(&history, Goal::Score, &GO_ON);
    let promised = coach.hint(&history, &STOPPED).score();
    while let Some(&action) = coach.hint(&history, &STOPPED).moves().first() {
        history.play(action).unwrap();
    }
    assert!(history.game().score() >= promised);
}

#[test]
fn thinking_tells_whether_a_small_board_can_be_cleared() {
    let games = small_games(60).filter(|(game_type, _)| game_type.rewards_clearing());
    for (game_type, mut history) in games {
        let coach = Coach::new(game_type);
        let mut brute_force = BruteForce::default();
        while history.undo().is_ok() {
            let can_clear = brute_force.truth(&*history.game_after(usize::MAX)).can_clear;
            let expected = if can_clear { Clearing::Possible } else { Clearing::Impossible };
            assert_eq!(coach.think(&history, Goal::Clear, &GO_ON), expected);
        }
    }
}

#[test]
fn a_search_that_fails_to_clear_proves_nothing() {
    let history = deal(GameType::Classic, [30, 30, 6], 1);
    let coach = Coach::new(GameType::Classic);
    assert_eq!(coach.clearing(&history, &GO_ON), Clearing::Unknown);
    assert_eq!(coach.clearing(&classic("R G G R", &[]), &STOPPED), Clearing::Unknown);
}

#[test]
fn a_retry_is_judged_by_what_it_really_loses() {
    let mut seen = Vec::new();
    for (game_type, history) in small_games(40) {
        let coach = Coach::new(game_type);
        let Some(mistake) = coach.review(&history, &GO_ON).costliest else { continue };
        let before = history.game_after(mistake.index);
        let mut brute_force = BruteForce::default();
        for action in before.legal_moves() {
            let lost =
                brute_force.in_reach(&*before) - brute_force.in_reach_after(&*before, action);
            let attempt = coach.judge_retry(&history, &mistake, action, &GO_ON).unwrap();
            let is_right = match attempt {
                Attempt::CoachsMove => lost == 0,
                Attempt::AsGood => 4 * lost <= mistake.cost,
                Attempt::Closer => 0 < lost && lost < mistake.cost,
                Attempt::NoBetter => 2 * lost > mistake.cost,
                Attempt::Repeated => lost == mistake.cost,
            };
            assert!(is_right, "{attempt:?} for {action}, which loses {lost}, after {mistake:?}");
            if !seen.contains(&attempt) {
                seen.push(attempt);
            }
        }
    }
    assert_eq!(seen.len(), 5, "{seen:?}");
}

#[test]
fn a_retry_may_name_a_block_by_any_piece_but_must_be_legal() {
    let history = classic("R G G R R", &["m 1 4", "m 1 2"]);
    let coach = Coach::new(GameType::Classic);
    let mistake = coach.review(&history, &GO_ON).costliest.unwrap();
    let attempts = ["m 1 3", "m 1 5", "m 1 1"]
        .map(|action| coach.judge_retry(&history, &mistake, action.parse().unwrap(), &GO_ON));
    assert_eq!(attempts, [Some(Attempt::CoachsMove), Some(Attempt::Repeated), None]);
}

#[test]
fn the_lines_of_a_mistake_run_to_the_end_and_show_its_cost() {
    let mut checked = 0;
    for (game_type, history) in small_games(20) {
        let review = review(game_type, &history);
        assert_eq!(review.lines.len(), review.mistakes.len());
        for (mistake, lines) in review.mistakes.iter().zip(&review.lines) {
            let end = |line: &model::Plan, first| {
                assert_eq!(line.moves()[0], first);
                let end = History::new(history.game_after(mistake.index)).following(line.moves());
                assert!(end.game().is_game_over());
                end.game().score()
            };
            let cost = end(&lines.better, mistake.better) - end(&lines.played, mistake.played);
            assert_eq!(cost, mistake.cost);
            checked += 1;
        }
    }
    assert!(checked > 10);
}

#[test]
fn a_position_has_few_answers_just_if_brute_force_finds_few() {
    let mut verdicts = HashSet::new();
    for (game_type, history) in small_games(24) {
        let coach = Coach::new(game_type);
        let mut brute_force = BruteForce::default();
        for mistake in coach.review(&history, &GO_ON).mistakes {
            let game = history.game_after(mistake.index);
            let mut in_reach = |action| {
                let mut next = game.copy();
                next.play(action).unwrap().points() + brute_force.truth(&*next).to_come
            };
            let best = in_reach(mistake.better);
            let moves: Vec<_> = game.legal_moves().collect();
            let good =
                moves.iter().filter(|&&action| 4 * (best - in_reach(action)) <= mistake.cost);
            let are_few = good.count() <= (moves.len() / 10).max(3);
            assert_eq!(coach.has_few_answers(&history, &mistake, &GO_ON), are_few, "{game:?}");
            verdicts.insert(are_few);
        }
    }
    assert_eq!(verdicts.len(), 2);
}
