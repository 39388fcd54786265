//! The solver and the coach, judged by the model alone.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use model::{Board, Colors, GameType, History, Move, Plan, SameGameCreator, SameGameModel, Size};
use records::spec::SameGameSetup;
use solver::{Coach, Effort, Goal, Solver};

type Game = Box<dyn SameGameModel>;

/// A test with this effort must end for another reason than time.
const A_DAY: Effort = Effort::Time(Duration::from_secs(86_400));

fn deal(game_type: GameType, [rows, cols, colors]: [usize; 3], swaps: u32, seed: u64) -> Game {
    let board = Board::seeded(Size::new(rows, cols).unwrap(), Colors::new(colors).unwrap(), seed);
    SameGameCreator::create_game(game_type, board, swaps).unwrap()
}

/// The plan must be legal, end the game, and score what it says.
#[track_caller]
fn check(mut game: Game, plan: &Plan) {
    for &action in plan.moves() {
        game.play(action).unwrap();
    }
    assert!(game.is_game_over(), "{game:?}");
    assert_eq!(game.score(), plan.score(), "{game:?}");
}

/// Every cell and every two cells are tried, so that it shares no shortcut with the solver.
fn legal_moves(game: &Game) -> Vec<Move> {
    let cells = || game.size().positions();
    let swaps =
        cells().flat_map(|a| cells().filter(move |&b| a < b).map(move |b| Move::Swap(a, b)));
    cells().map(Move::Match).chain(swaps).filter(|&action| game.check(action).is_ok()).collect()
}

/// The most points still to come, by trying everything.
fn optimum(game: &Game, known: &mut HashMap<(Board, Option<u32>), i64>) -> i64 {
    let key = (game.board(), game.swaps_left());
    if let Some(&points) = known.get(&key) {
        return points;
    }
    let after = |action| {
        let mut next = game.copy();
        next.play(action).unwrap().points() + optimum(&next, known)
    };
    let best = legal_moves(game).into_iter().map(after).max().unwrap_or(0);
    known.insert(key, best);
    best
}

#[test]
fn a_small_game_is_solved_exactly() {
    for &game_type in GameType::ALL {
        let shapes = if game_type.default_swaps().is_none() {
            [[5, 5, 3], [4, 4, 5], [1, 20, 3]]
        } else {
            [[3, 4, 3], [4, 2, 2], [1, 17, 4]]
        };
        for (seed, shape) in (0..9).zip(shapes.into_iter().cycle()) {
            let [_, cols, _] = shape;
            let swaps = if cols > 16 { 1 } else { 2 };
            let game = deal(game_type, shape, swaps, seed);
            // It must stop as soon as it has its proof, or this test would take a day.
            let solution = Solver::new(A_DAY).solve_game(&*game).unwrap();
            assert!(solution.is_optimal());
            assert_eq!(
                solution.plan().score(),
                optimum(&game, &mut HashMap::new()),
                "{game_type}, seed {seed}"
            );
            check(game, solution.plan());
        }
    }
}

#[test]
fn a_floating_piece_moves_into_the_place_of_a_removed_block() {
    // The lone G can join the two pairs only in the middle of the Rs. The empty rows make the
    // board too large to search every early match.
    let board = "XXRXXXX\nGGRGGXG\nXXRXXXX\nXXXXXXX\nXXXXXXX".parse().unwrap();
    let game = SameGameCreator::create_game(GameType::FourPiece, board, 1).unwrap();
    let solution = Solver::new(Effort::Width(1)).solve_game(&*game).unwrap();
    assert_eq!(solution.plan().score(), 4);
    check(game, solution.plan());
}

#[test]
fn every_line_is_legal_to_the_end() {
    let shapes = [
        [1, 1, 2],
        [2, 2, 2],
        [1, 9, 3],
        [9, 1, 3],
        [7, 2, 6],
        [16, 16, 4],
        [17, 5, 4],
        [3, 30, 2],
        [2, 40, 3],
        [32, 32, 6],
        [45, 45, 6],
    ];
    for &game_type in GameType::ALL {
        for (seed, shape) in (0..).zip(shapes) {
            for swaps in [0, 3, 1_000_000] {
                let mut game = deal(game_type, shape, swaps, seed);
                // From the middle of a game, too.
                for at in game.size().positions().take(seed as usize) {
                    if game.check(Move::Match(at)).is_ok() {
                        game.play(Move::Match(at)).unwrap();
                    }
                }
                let solve = |effort| Solver::new(effort).solve_game(&*game).unwrap();
                check(game.copy(), solve(Effort::Time(Duration::ZERO)).plan());
                // A search through that many swaps would be slow.
                if swaps <= 3 {
                    check(game.copy(), solve(Effort::Width(2)).plan());
                }
            }
        }
    }
}

#[test]
fn a_width_gives_the_same_moves_on_any_threads_and_any_processor() {
    let mut scores = Vec::new();
    for &game_type in GameType::ALL {
        for (shape, width) in
            [([12, 12, 5], 60), ([6, 18, 4], 20), ([17, 6, 4], 6), ([15, 18, 4], 4)]
        {
            let game = deal(game_type, shape, 4, 1);
            let solve = |threads| {
                Solver::new(Effort::Width(width)).with_threads(threads).solve_game(&*game).unwrap()
            };
            let solution = solve(1);
            assert_eq!(solution, solve(2));
            assert!(!solution.is_optimal());
            scores.push(format!("{game_type} {}: {}", game.size(), solution.plan().score()));
        }
    }
    insta::assert_snapshot!(scores.join("\n"));
}

#[test]
fn a_small_width_already_plays_well() {
    fn mean_score(game_type: GameType, width: usize) -> i64 {
        let side = game_type.default_size().rows();
        let shape = [side, side, game_type.default_colors().count()];
        let solver = Solver::new(Effort::Width(width));
        let score =
            |seed| solver.solve_game(&*deal(game_type, shape, 10, seed)).unwrap().plan().score();
        (0..8).map(score).sum::<i64>() / 8
    }

    for (game_type, width, floor) in [
        (GameType::Classic, 60, 2400),
        (GameType::FourPiece, 6, 58),
        (GameType::Gravity, 6, 80),
        (GameType::AutoMatch, 6, 40),
    ] {
        let mean = mean_score(game_type, width);
        assert!(mean >= floor, "{game_type}: {mean}");
    }
}

#[test]
fn a_stopped_search_still_gives_a_whole_line() {
    let game = deal(GameType::Classic, [15, 15, 5], 0, 1);
    let stop = AtomicBool::new(false);
    let solver = Solver::new(A_DAY);
    let solution =
        solver.solve_until(&*game, &stop, |_, _| stop.store(true, Ordering::Relaxed)).unwrap();
    assert!(!solution.is_optimal());
    check(game, solution.plan());
}

#[test]
fn following_hints_never_ends_below_the_first_promise() {
    for &game_type in GameType::ALL {
        // A narrow beam often finds less than it did a move ago.
        let coach = Coach::new(game_type).with_effort(Effort::Width(1));
        for seed in 0..3 {
            let mut history = History::new(deal(game_type, [9, 9, 4], 3, seed));
            let mut promised = i64::MIN;
            while !history.game().is_game_over() {
                let hint = coach.hint(&history, &AtomicBool::new(false));
                assert!(hint.score() >= promised);
                promised = hint.score();
                // The same move, named by another of the block's pieces.
                let outcome = history.game().preview(hint.moves()[0]).unwrap().outcome().clone();
                let renamed = match outcome.effects() {
                    [model::Effect::Matched { cells, .. }, ..] => {
                        Move::Match(cells[cells.len() - 1])
                    }
                    _ => hint.moves()[0],
                };
                history.play(renamed).unwrap();
            }
            assert_eq!(history.game().score(), promised);
        }
    }
}

/// Par and the costliest move must be those of brute force.
#[track_caller]
fn check_review(game_type: GameType, history: &History) {
    let known = &mut HashMap::new();
    let in_reach = |played| {
        let game = history.game_after(played);
        game.score() + optimum(&game, known)
    };
    let in_reach: Vec<_> = (0..=history.moves().len()).map(in_reach).collect();
    let review = Coach::new(game_type).review(history, &AtomicBool::new(false));
    let costs: Vec<_> = in_reach.windows(2).map(|pair| pair[0] - pair[1]).collect();
    assert_eq!(review.par.score(), in_reach[0]);
    assert_eq!(
        review.costliest.map(|mistake| mistake.cost),
        costs.iter().copied().filter(|&cost| cost > 0).max()
    );
    if let Some(mistake) = review.costliest {
        assert_eq!(
            (costs[mistake.index], history.moves()[mistake.index]),
            (mistake.cost, mistake.played)
        );
    }
    check(history.game_after(0), &review.par);
}

#[test]
fn a_review_agrees_with_brute_force() {
    for (seed, &game_type) in (0..240).zip(GameType::ALL.iter().cycle()) {
        let colors = 2 + seed as usize / 4 % 2;
        let has_swaps = game_type.default_swaps().is_some();
        let shape = if has_swaps { [4, 3, colors] } else { [5, 5, colors + 1] };
        let mut history = History::new(deal(game_type, shape, 2, seed));
        let mut random = seed;
        // Some games are left unfinished.
        while !history.game().is_game_over() && (seed % 3 > 0 || history.moves().len() < 2) {
            let moves = legal_moves(&history.game_after(usize::MAX));
            random = model::next_seed(random);
            history.play(moves[random as usize % moves.len()]).unwrap();
        }
        check_review(game_type, &history);
    }
}

#[test]
fn the_same_board_with_another_score_is_another_position() {
    let game =
        SameGameCreator::create_game(GameType::AutoMatch, "RGR\nRRX\nXGR\nRRR".parse().unwrap(), 2);
    check_review(
        GameType::AutoMatch,
        &History::new(game.unwrap()).following(&["s 2 3 3 3".parse().unwrap()]),
    );
}

#[test]
fn thinking_does_not_change_a_review() {
    let history = History::new(deal(GameType::Classic, [10, 10, 4], 0, 1));
    let stop = AtomicBool::new(false);
    let coach = Coach::new(GameType::Classic);
    coach.think(&history, Goal::Score, &AtomicBool::new(true));
    coach.think(&history, Goal::Score, &stop);
    assert_eq!(
        coach.review(&history, &stop),
        Coach::new(GameType::Classic).review(&history, &stop)
    );
}

#[test]
fn empty_rows_and_columns_cost_nothing() {
    for &game_type in GameType::ALL {
        let small = deal(game_type, [8, 8, 4], 4, 1).board();
        // The small board in the bottom left corner of a larger one.
        let score = |side: usize| {
            let empty_rows = side - 8;
            let piece_at = |at: model::Position| {
                small.get(model::Position::new(at.row.checked_sub(empty_rows)?, at.col))
            };
            let board = Board::from_fn(Size::new(side, side).unwrap(), piece_at);
            let game = SameGameCreator::create_game(game_type, board, 4).unwrap();
            Solver::new(Effort::Width(20)).solve_game(&*game).unwrap().plan().score()
        };
        let alone = score(8);
        for side in [17, 60] {
            let padded = score(side);
            assert!(padded >= alone - 1, "{game_type} {side}: {padded} against {alone}");
        }
    }
}

#[test]
fn an_empty_board_can_come_before_points() {
    // Joining the two blocks of 40 leaves the first G alone. The boards are for each kind of
    // search.
    for rows in [1, 4, 8] {
        let reds = "R".repeat(40 / rows);
        let board = format!("X{reds}XX{reds}\n").repeat(rows - 1) + &format!("G{reds}GG{reds}");
        let game =
            SameGameCreator::create_game(GameType::Classic, board.parse().unwrap(), 0).unwrap();
        let solve =
            |goal| Solver::new(Effort::Width(50)).with_goal(goal).solve_game(&*game).unwrap();

        let for_score = solve(Goal::Score);
        assert_eq!(for_score.plan().score(), 78 * 78 - 1);
        assert_eq!(for_score.pieces_left(), 1);
        assert!(for_score.is_optimal());

        let for_clearing = solve(Goal::Clear);
        assert_eq!(for_clearing.plan().score(), 2 * 38 * 38 + 1 + 1000);
        assert_eq!(for_clearing.pieces_left(), 0);
        assert!(for_clearing.is_optimal());
    }
}

#[test]
fn hints_on_a_clearable_deal_lead_to_an_empty_board() {
    let size = Size::new(14, 18).unwrap();
    let colors = Colors::new(6).unwrap();
    let setup = SameGameSetup {
        size,
        colors,
        clearable: true,
        ..SameGameSetup::standard(GameType::Classic)
    };
    let coach = Coach::new(GameType::Classic).with_effort(Effort::Width(1));
    let mut history = setup.deal(1).unwrap();
    let clearing = model::clearing_moves(size, colors, 1);
    while let Some(&action) =
        coach.hint_to_clear(&history, &clearing, &AtomicBool::new(false)).moves().first()
    {
        history.play(action).unwrap();
    }
    assert!(size.positions().all(|at| history.game().piece_at(at).is_none()));
}

#[test]
fn a_review_ends_on_positions_that_leave_nothing_to_rank() {
    for swaps in [0, 1] {
        let start = deal(GameType::FourPiece, [8, 8, 4], swaps, 3);
        let mut history = History::new(start.copy());
        let solution = Solver::new(Effort::Width(1)).solve_game(&*start).unwrap();
        assert_eq!(solution.is_optimal(), swaps == 0);
        for &action in solution.plan().moves() {
            history.play(action).unwrap();
        }
        let review = Coach::new(GameType::FourPiece).review(&history, &AtomicBool::new(false));
        check(start, &review.par);
    }
}

#[test]
fn rules_that_only_borrow_a_name_are_not_solved() {
    struct Impostor;

    impl model::Rules for Impostor {
        const NAME: &str = "classic";
        const SUMMARY: &str = "Blocks of three, and nothing falls.";
    }

    let game = model::Game::<Impostor>::new("R R G G".parse().unwrap(), 0).unwrap();
    assert!(Solver::new(Effort::Width(1)).solve_game(&game).is_err());
}
