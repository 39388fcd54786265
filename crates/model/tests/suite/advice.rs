//! Reasons, nudges and what can be told of clearing the board.
//!
//! The facts are checked on pieces that carry a number through the game, so that nothing here
//! shares code with what found them.

use std::collections::HashSet;
use std::mem::discriminant;

use model::{
    Board, Clearing, Colors, Effect, GameType, Hint, History, Mistake, Move, Nudge, Piece, Plan,
    Position, Reason, SameGameCreator, SameGameModel, ScoredBlock, Size, next_seed,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::numbered::{Group, Numbered};

type Game = Box<dyn SameGameModel>;

fn game(game_type: GameType, board: &str, swaps: u32) -> Game {
    SameGameCreator::create_game(game_type, board.parse().unwrap(), swaps).unwrap()
}

fn moves(text: &str) -> Vec<Move> {
    text.split(',').map(|action| action.trim().parse().unwrap()).collect()
}

/// A block that a line removed.
struct Removed {
    move_index: usize,
    group: Group,
    /// The points of the whole effect that removed it.
    points: i64,
}

/// A line, played out.
struct Played {
    moves: Vec<Move>,
    removed: Vec<Removed>,
    /// The groups after the first move, with those that the rules removed at once.
    groups_after_first: Vec<Group>,
    after_first: Game,
    end: Game,
}

impl Played {
    fn new(start: &Game, moves: &[Move]) -> Self {
        let mut end = start.copy();
        let mut numbered = Numbered::new(&start.board());
        let mut removed = Vec::new();
        let mut groups_after_first = Vec::new();
        for (move_index, &action) in moves.iter().enumerate() {
            for effect in end.play(action).unwrap().effects() {
                if let Effect::Matched { cells, points } | Effect::AutoMatched { cells, points } =
                    effect
                {
                    for group in numbered.groups_at(cells.iter().copied()) {
                        if move_index == 0 && matches!(effect, Effect::AutoMatched { .. }) {
                            groups_after_first.push(group.clone());
                        }
                        removed.push(Removed { move_index, group, points: *points });
                    }
                }
                numbered.apply(effect);
            }
            if move_index == 0 {
                groups_after_first.extend(numbered.groups());
            }
        }
        let mut after_first = start.copy();
        after_first.play(moves[0]).unwrap();
        Self { moves: moves.to_vec(), removed, groups_after_first, after_first, end }
    }

    fn left(&self) -> usize {
        self.end.size().positions().filter_map(|at| self.end.piece_at(at)).count()
    }

    fn largest(&self, piece: Piece) -> usize {
        let of_color = self.removed.iter().filter(|block| block.group.piece == piece);
        of_color.map(|block| block.group.size()).max().unwrap_or(0)
    }

    fn largest_of_all(&self) -> usize {
        self.removed.iter().map(|block| block.group.size()).max().unwrap_or(0)
    }

    fn removals_of(&self, block: ScoredBlock) -> impl Iterator<Item = &Removed> {
        self.removed.iter().filter(move |removed| {
            removed.group.piece == block.piece
                && removed.group.size() == block.size
                && removed.points == block.points
        })
    }

    fn first_removals(&self) -> Vec<&Removed> {
        self.removed.iter().filter(|block| block.move_index == 0).collect()
    }

    /// The largest group that any piece of `group` is in after the first move.
    fn largest_part(&self, group: &Group) -> Option<usize> {
        let parts = self.groups_after_first.iter().filter(|part| part.overlaps(group));
        parts.map(Group::size).max()
    }
}

/// Whether the facts that `reason` gives of the advised line alone are true.
fn holds_for_advice(reason: Reason, start: &Game, advised: &Played) -> bool {
    let before = Numbered::new(&start.board()).groups();
    let made = |piece, size| {
        let groups = advised.groups_after_first.iter();
        groups.filter(move |group| group.piece == piece && group.size() == size)
    };
    match reason {
        Reason::Joins { action, piece, blocks, size } => {
            let joined = |new: &Group| {
                before.iter().filter(|old| old.size() > 1 && new.contains(old)).count()
            };
            action == advised.moves[0]
                && blocks > 1
                && made(piece, size).any(|new| joined(new) == blocks)
        }
        Reason::Builds { action, piece, size } => {
            let is_new =
                |new: &Group| before.iter().all(|old| !new.overlaps(old) || old.size() < size);
            let smallest_block = if start.swaps_left().is_some() { 3 } else { 2 };
            action == advised.moves[0] && size >= smallest_block && made(piece, size).any(is_new)
        }
        Reason::Takes { block } => {
            block.size == advised.largest_of_all()
                && advised.removals_of(block).any(|removed| removed.move_index == 0)
        }
        Reason::Saves { block } => {
            let count = |game: &Game| game.board().count(block.piece);
            block.size == advised.largest_of_all()
                && advised.removals_of(block).next().is_some()
                && count(start) == count(&advised.after_first)
                && before.iter().all(|old| old.piece != block.piece || old.size() < block.size)
        }
        Reason::Clears => advised.left() == 0,
        Reason::Removes { pieces, left } => {
            left == advised.left() && pieces + left == before.iter().map(Group::size).sum()
        }
        _ => false,
    }
}

/// Whether the first move of `line` makes a removable block of this colour larger.
fn builds(start: &Game, line: &Played, piece: Piece) -> bool {
    let before = Numbered::new(&start.board()).groups();
    let smallest_block = if start.swaps_left().is_some() { 3 } else { 2 };
    line.groups_after_first.iter().any(|new| {
        let has_grown = before.iter().all(|old| !new.overlaps(old) || old.size() < new.size());
        new.piece == piece && new.size() >= smallest_block && has_grown
    })
}

/// Whether the `reason` for a mistake is true of one move, and false of the other.
fn holds_for_mistake(reason: Reason, start: &Game, played: &Played, advised: &Played) -> bool {
    match reason {
        Reason::LeftSingle { piece } => {
            start.board().count(piece) > 1
                && played.after_first.board().count(piece) == 1
                && advised.after_first.board().count(piece) != 1
                && advised.left() == 0
        }
        Reason::EndedGame { left, advised_left } => {
            played.after_first.is_game_over()
                && !advised.after_first.is_game_over()
                && [left, advised_left] == [played.left(), advised.left()]
                && advised_left < left
        }

        Reason::TookEarly { taken, block } => {
            let [first] = played.first_removals()[..] else { return false };
            let holds_them =
                |later: &Removed| later.move_index > 0 && later.group.contains(&first.group);
            first.group.size() == taken
                && taken < block.size
                && advised.removals_of(block).any(holds_them)
        }
        Reason::BrokeUp { piece, size, largest_part } => {
            let groups = Numbered::new(&start.board()).groups();
            let is_it = |old: &Group| {
                old.piece == piece
                    && old.size() == size
                    && played.largest_part(old) == Some(largest_part)
                    && advised.largest_part(old).is_none_or(|part| part >= size)
            };
            largest_part < size && groups.iter().any(is_it)
        }
        Reason::SmallerBlock { block, played_size } => {
            advised.removals_of(block).next().is_some()
                && block.size == advised.largest(block.piece)
                && played_size == played.largest(block.piece)
                && played_size + 3 <= block.size
                && 5 * played_size <= 4 * block.size
        }

        Reason::ScoresMore => advised.end.score() > played.end.score(),
        Reason::Joins { piece, .. } | Reason::Builds { piece, .. } => {
            holds_for_advice(reason, start, advised) && !builds(start, played, piece)
        }
        _ => false,
    }
}

/// Random moves to the end of the game. Half of them are matches, where there is a choice.
fn random_line(start: &Game, seed: &mut u64) -> Vec<Move> {
    let mut game = start.copy();
    let mut line = Vec::new();
    while !game.is_game_over() {
        *seed = next_seed(*seed);
        let mut choices: Vec<_> = game.legal_moves().collect();
        if seed.is_multiple_of(2) && !game.blocks().is_empty() {
            choices.retain(|action| matches!(action, Move::Match(_)));
        }
        let action = choices[*seed as usize / 2 % choices.len()];
        game.play(action).unwrap();
        line.push(action);
    }
    line
}

/// Checks the reasons for two random lines on one deal, and returns them.
fn check_reasons(game_type: GameType, size: Size, colors: usize, mut seed: u64) -> Vec<Reason> {
    let board = Board::seeded(size, Colors::new(colors).unwrap(), seed);
    let start = SameGameCreator::create_game(game_type, board, 2).unwrap();
    if start.is_game_over() {
        return Vec::new();
    }
    let mut lines = [(); 2].map(|()| Played::new(&start, &random_line(&start, &mut seed)));
    lines.sort_by_key(|line| line.end.score());
    let [played, advised] = &lines;
    let case = format!("{game_type}\n{}{:?}\n{:?}", start.board(), played.moves, advised.moves);

    let plan = Plan::new(advised.moves.clone(), advised.end.score());
    let hint = Hint::new(&History::new(start.copy()), plan);
    assert_eq!(hint.reason.is_none(), advised.removed.is_empty(), "{case}");
    let mut reasons = Vec::from_iter(hint.reason);
    if let Some(reason) = hint.reason {
        assert!(holds_for_advice(reason, &start, advised), "{reason:?} in {case}");
    }
    if played.end.score() < advised.end.score() {
        for explain in [Reason::for_mistake, Reason::for_lost_points] {
            let reason = explain(&*start, &played.moves, &advised.moves);
            assert!(holds_for_mistake(reason, &start, played, advised), "{reason:?} in {case}");
            reasons.push(reason);
        }
    }
    reasons
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1500,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_reason_is_true_of_one_move_and_false_of_the_other(
        game_type in prop::sample::select(GameType::ALL),
        rows in 1..8_usize,
        cols in 2..8_usize,
        colors in 2..5_usize,
        seed in 0..1_000_000_u64,
    ) {
        check_reasons(game_type, Size::new(rows, cols).unwrap(), colors, seed);
    }
}

#[test]
fn random_games_meet_every_kind_of_reason() {
    let mut kinds = HashSet::new();
    for (seed, &game_type) in (0..2000).zip(GameType::ALL.iter().cycle()) {
        let size = Size::new(2 + seed as usize % 5, 5).unwrap();
        let reasons = check_reasons(game_type, size, 2 + seed as usize % 3, seed);
        kinds.extend(reasons.iter().map(discriminant));
    }
    assert_eq!(kinds.len(), 12);
}

#[test]
fn taking_a_color_early_names_the_block_that_it_could_have_made() {
    let start = game(GameType::Classic, "R R R G G R R R B", 0);
    let reason =
        Reason::for_mistake(&*start, &moves("m 1 1, m 1 1, m 1 1"), &moves("m 1 4, m 1 1"));
    let block = ScoredBlock { piece: Piece::Red, size: 6, points: 16 };
    assert_eq!(reason, Reason::TookEarly { taken: 3, block });
    let mut cells = reason.later_block(&*start, &moves("m 1 4, m 1 1"));
    cells.sort_by_key(|at| at.col);
    assert_eq!(cells, [0, 1, 2, 5, 6, 7].map(|col| Position::new(0, col)));
}

#[test]
fn a_reason_for_lost_points_leaves_the_bonus_out() {
    let start = game(GameType::Classic, "R G G R R R", 0);
    let played = moves("m 1 4, m 1 2");
    let advised = moves("m 1 2, m 1 1");
    let block = ScoredBlock { piece: Piece::Red, size: 4, points: 4 };
    let reason = Reason::for_lost_points(&*start, &played, &advised);
    assert_eq!(reason, Reason::TookEarly { taken: 3, block });
}

#[test]
fn a_swap_is_praised_for_the_blocks_that_it_joins() {
    for game_type in [GameType::FourPiece, GameType::Gravity, GameType::AutoMatch] {
        let history = History::new(game(game_type, "B B G B B R B", 1));
        let line = moves("s 1 3 1 7, m 1 1");
        let expected = Reason::Joins { action: line[0], piece: Piece::Blue, blocks: 2, size: 5 };
        assert_eq!(Hint::new(&history, Plan::new(line, 3)).reason, Some(expected));
    }
}

#[test]
fn a_nudge_never_leaves_one_block_to_choose() {
    let nudge = |board, played: &str, better: &str| {
        let mistake = Mistake::new(0, played.parse().unwrap(), better.parse().unwrap(), 1);
        Nudge::of(&*game(GameType::Classic, board, 0), &mistake)
    };
    assert_eq!(nudge("RRGGRRBB", "m 1 3", "m 1 1"), Nudge::Remove(Piece::Red));
    // The other red block is the one that was played.
    assert_eq!(nudge("RRGGRRBBGG", "m 1 5", "m 1 1"), Nudge::Keep(Piece::Green));
    assert_eq!(nudge("RRGGBB", "m 1 3", "m 1 1"), Nudge::AnyBlock);
}

#[test]
fn a_nudge_to_a_swap_names_a_piece_that_it_moves() {
    let swap = Move::Swap(Position::new(0, 0), Position::new(0, 3));
    let mistake = Mistake::new(0, "s 1 2 1 4".parse().unwrap(), swap, 1);
    let start = game(GameType::FourPiece, "X B B B", 1);
    assert_eq!(Nudge::of(&*start, &mistake), Nudge::Swap(Piece::Blue));
}

#[test]
fn a_glance_tells_only_what_is_certain_of_clearing() {
    let glances = ["X X", "R R G", "R G R G", "R G G R", "R G G R B B G R"]
        .map(|board| Clearing::at_a_glance(&*game(GameType::Classic, board, 0)));
    let expected = [
        Clearing::Possible,
        Clearing::Impossible,
        Clearing::Impossible,
        Clearing::Unknown,
        Clearing::Unknown,
    ];
    assert_eq!(glances, expected);
}

fn explained(
    game_type: GameType,
    board: &str,
    played: &str,
    par: &str,
    in_reach: &[i64],
) -> model::Review {
    let history = History::new(game(game_type, board, 0)).following(&moves(played));
    let par = Plan::new(moves(par), in_reach[0]);
    let review =
        model::Review::of_game(par, in_reach.into(), Vec::new(), model::Conclusion::SmallSteps);
    review.explained(&history)
}

#[test]
fn the_shortfall_is_the_largest_part_of_what_was_lost() {
    let review = explained(
        GameType::Classic,
        "R R R G G R R R B",
        "m 1 1, m 1 1, m 1 1",
        "m 1 4, m 1 1",
        &[15, 1, 1, 1],
    );
    let blocks = model::LargestBlocks { piece: Piece::Red, par_size: 6, played_size: 3 };
    assert_eq!(review.shortfall, Some(model::Shortfall::Block(blocks)));
}

#[test]
fn a_steep_fall_without_a_mistake_is_a_stretch() {
    let board = "R R G G R R B B R R Y Y R R G G";
    let played = ["m 1 1"; 8].join(",");
    let par = "m 1 15, m 1 11, m 1 7, m 1 3, m 1 1";
    let stretches =
        |in_reach: &[i64]| explained(GameType::Classic, board, &played, par, in_reach).stretches;
    let steep = model::Stretch { moves: 2..4, cost: 30, taken: Some((2, Piece::Red)) };
    assert_eq!(stretches(&[1036, 1035, 1034, 1019, 1004, 1003, 1002, 1001, 1000]), [steep]);
    assert_eq!(stretches(&[1036, 1031, 1027, 1022, 1018, 1013, 1009, 1004, 1000]), []);
}
