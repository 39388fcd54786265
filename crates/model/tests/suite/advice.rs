//! Reasons, nudges and what can be told of clearing the board.
//!
//! The facts are checked on pieces that carry a number through the game, so that nothing here
//! shares code with what found them.

use std::collections::HashSet;
use std::mem::discriminant;

use model::{
    Board, Clearing, Colors, Conclusion, Deficit, Effect, GameType, Hint, History, Ledger, Lines,
    Mistake, Move, Nudge, Part, Piece, Plan, Position, Reason, Review, Rules, SameGameCreator,
    SameGameModel, ScoredBlock, Size, Takings, Turn, next_seed,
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
                if let Effect::Matched { cells, .. } | Effect::AutoMatched { cells, .. } = effect {
                    for group in numbered.groups_at(cells.iter().copied()) {
                        if move_index == 0 && matches!(effect, Effect::AutoMatched { .. }) {
                            groups_after_first.push(group.clone());
                        }
                        removed.push(Removed { move_index, group });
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
                && self.end.block_points(block.size) == block.points
        })
    }

    fn first_removals(&self) -> Vec<&Removed> {
        self.removed.iter().filter(|block| block.move_index == 0).collect()
    }

    fn is_cleared(&self) -> bool {
        Piece::ALL.iter().all(|&piece| self.end.board().count(piece) == 0)
    }

    fn takings(&self, piece: Piece) -> Takings {
        let blocks = self.removed.iter().filter(|block| block.group.piece == piece).count();
        let largest = self.largest(piece);
        let is_largest =
            |block: &&Removed| block.group.piece == piece && block.group.size() == largest;
        let is_largest_saved =
            self.removed.iter().find(is_largest).is_some_and(|block| block.move_index > 0);
        let of_color = self.removed.iter().filter(|block| block.group.piece == piece);
        let points = of_color.map(|block| self.end.block_points(block.group.size())).sum();
        Takings { blocks, largest, is_largest_saved, left: self.end.board().count(piece), points }
    }

    fn points(&self, piece: Piece) -> i64 {
        let of_color = self.removed.iter().filter(|block| block.group.piece == piece);
        of_color.map(|block| self.end.block_points(block.group.size())).sum()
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

/// Whether `part` states what the two lines do.
fn holds_for_part(part: Part, played: &Played, par: &Played) -> bool {
    match part {
        Part::PiecesLeft(more) => more == played.left() as i64 - par.left() as i64,
        Part::MoreBlocks { blocks, points } => {
            blocks == played.removed.len() as i64 - par.removed.len() as i64
                && points == (3 - par.end.block_points(3)) * blocks
        }
        Part::Color { piece, played: took, par: par_took, points } => {
            [took, par_took] == [played.takings(piece), par.takings(piece)]
                && points == par.points(piece) - played.points(piece)
        }
        Part::Ending { left, par_left, points } => {
            [left, par_left] == [played.left(), par.left()]
                && points == par.end.end_score() - played.end.end_score()
        }
    }
}

fn check_ledger(start: &Game, played: &Played, par: &Played) {
    let ledger = Ledger::new(&**start, &played.moves, &par.moves);
    let difference = par.end.score() - played.end.score();
    assert_eq!(ledger.difference(), difference);
    assert_eq!(ledger.parts().into_iter().map(Part::points).sum::<i64>(), difference);
    assert!(ledger.parts().into_iter().all(|part| holds_for_part(part, played, par)), "{ledger:?}");
    for row in &ledger.rows {
        let pieces = row.played.blocks.iter().sum::<usize>() + row.played.left;
        assert_eq!(pieces, start.board().count(row.piece));
        let left_over = Ledger::left_over(&**start, &played.moves, Some(row.piece));
        assert_eq!(left_over.len(), row.played.left);
        assert!(left_over.iter().all(|&at| start.piece_at(at) == Some(row.piece)));
    }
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
        Reason::TookEarly { taken, block } => {
            let [first] = played.first_removals()[..] else { return false };
            let holds_them =
                |later: &Removed| later.move_index > 0 && later.group.contains(&first.group);
            first.group.size() == taken
                && taken < block.size
                && advised.removals_of(block).any(holds_them)
        }
        Reason::Behind(Deficit { part, piece, elsewhere, .. }) => {
            let is_of_piece = match part {
                Part::Color { piece: of_part, .. } => of_part == piece,
                _ => played.takings(piece).left > 0,
            };
            is_of_piece
                && part.points() > 0
                && holds_for_part(part, played, advised)
                && part.points() + elsewhere == advised.end.score() - played.end.score()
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

/// Rules that are no variant's: several blocks go at once, and neither their points nor the ending are simple.
struct Odd;

impl Rules for Odd {
    const NAME: &str = "odd";
    const SUMMARY: &str = "";

    fn points(pieces: usize) -> i64 {
        (pieces * pieces % 7 + pieces) as i64
    }

    fn settle(turn: &mut Turn) {
        turn.fall();
        while turn.remove_blocks() {
            turn.fall();
        }
    }

    fn end_score(board: &Board) -> i64 {
        -3 * board.count(Piece::Red) as i64
    }
}

/// Checks the ledger and the reasons of random lines on one deal, and returns the reasons.
fn check_reasons(game_type: GameType, size: Size, colors: usize, mut seed: u64) -> Vec<Reason> {
    let board = Board::seeded(size, Colors::new(colors).unwrap(), seed);
    let odd: Game = Box::new(model::Game::<Odd>::new(board.clone(), 2).unwrap());
    if !odd.is_game_over() {
        let [one, other] = [(); 2].map(|()| Played::new(&odd, &random_line(&odd, &mut seed)));
        check_ledger(&odd, &one, &other);
    }
    let start = SameGameCreator::create_game(game_type, board, 2).unwrap();
    if start.is_game_over() {
        return Vec::new();
    }
    let mut lines = [(); 3].map(|()| Played::new(&start, &random_line(&start, &mut seed)));
    lines.sort_by_key(|line| line.end.score());
    let [actual, played, advised] = &lines;
    let case = format!("{game_type}\n{}{:?}\n{:?}", start.board(), played.moves, advised.moves);
    check_ledger(&start, played, advised);

    let hint = Hint::new(&History::new(start.copy()), plan(advised));
    assert_eq!(hint.reason.is_none(), advised.removed.is_empty(), "{case}");
    let mut reasons = Vec::from_iter(hint.reason);
    if let Some(reason) = hint.reason {
        assert!(holds_for_advice(reason, &start, advised), "{reason:?} in {case}");
    }
    if played.end.score() < advised.end.score() {
        let reason = Reason::for_mistake(&*start, &played.moves, &advised.moves);
        assert!(holds_for_mistake(reason, &start, played, advised), "{reason:?} in {case}");
        reasons.push(reason);
        if played.is_cleared() == advised.is_cleared() {
            // Neither line has a bonus that the other lacks, so there is none to leave out.
            assert_eq!(Reason::for_lost_points(&*start, &played.moves, &advised.moves), reason);
        }
        check_in_review(&start, actual, played, advised);
    }
    reasons
}

fn plan(line: &Played) -> Plan {
    Plan::new(line.moves.clone(), line.end.score())
}

/// The reason is true, the game itself does not refute it, and the nudge has its colour.
fn check_in_review(start: &Game, actual: &Played, played: &Played, advised: &Played) {
    let mut mistake = Mistake::new(0, played.moves[0], advised.moves[0], 1);
    mistake.lost_clearing = Some(model::Certainty::Estimated);
    let review = Review::of_game(plan(advised), Vec::new(), vec![mistake], Conclusion::Mistakes)
        .with_lines(vec![Lines { better: plan(advised), played: plan(played) }])
        .explained(&History::new(start.copy()).following(&actual.moves));
    let mistake = review.mistakes[0];
    let piece = mistake.reason.piece().unwrap();
    let rival = match mistake.reason {
        Reason::Behind(deficit) if deficit.is_of_game => actual,
        _ => played,
    };
    assert!(holds_for_mistake(mistake.reason, start, rival, advised), "{mistake:?}");
    if let Reason::Behind(Deficit { part: Part::Color { .. }, counts_pieces, .. }) = mistake.reason
    {
        assert!(actual.points(piece) <= rival.points(piece));
        assert!(counts_pieces || actual.largest(piece) <= rival.largest(piece));
    }
    let nudges = [Nudge::Swap, Nudge::SwapFor, Nudge::Remove, Nudge::Keep, Nudge::RemoveFor];
    assert!(nudges.map(|nudge| nudge(piece)).contains(&Nudge::of(&**start, &mistake)));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1500,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_ledger_adds_up_and_every_reason_is_true(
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
    assert_eq!(kinds.len(), 9);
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
