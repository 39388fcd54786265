//! The deal of a seed is a promise: these snapshots must never change.

use model::memory::MemoryBoard;
use model::{Board, Colors, GameType, Piece, Size, next_seed};

const SEEDS: [u64; 3] = [0, 7, u64::MAX];

fn default_deal(game: GameType, seed: u64) -> Board {
    Board::seeded(game.default_size(), game.default_colors(), seed)
}

#[test]
fn samegame_deals_are_pinned() {
    let mut text = String::new();
    for seed in SEEDS {
        let gravity = default_deal(GameType::Gravity, seed);
        let classic = default_deal(GameType::Classic, seed);
        assert_eq!(default_deal(GameType::FourPiece, seed), gravity);
        assert_eq!(default_deal(GameType::AutoMatch, seed), gravity);
        text += &format!("seed {seed}\n{gravity}\n{classic}\n");
    }
    insta::assert_snapshot!(text);
}

#[test]
fn memory_deals_are_pinned() {
    let deals = SEEDS.map(|seed| {
        let mut board = MemoryBoard::default();
        board.shuffle(seed);
        let value = |at| board.card(at).unwrap().value().to_string();
        let values: String = board.size().positions().map(value).collect();
        format!("seed {seed}: {values}, then seed {}", next_seed(seed))
    });
    insta::assert_snapshot!(deals.join("\n"));
}

#[test]
fn a_deal_uses_its_colors_evenly() {
    let size = Size::new(300, 200).unwrap();
    for count in 2..=6 {
        let colors = Colors::new(count).unwrap();
        let board = Board::seeded(size, colors, 1);
        assert_eq!(Colors::of(&board), colors);
        for &piece in Piece::ALL {
            let expected = if piece.index() < count { size.cells() / count } else { 0 };
            let tolerance = expected / 30;
            assert!(board.count(piece).abs_diff(expected) <= tolerance, "{piece:?} of {count}");
        }
    }
}

#[test]
fn clearable_deals_are_pinned() {
    let deal = |rows, cols, colors, seed| {
        let size = Size::new(rows, cols).unwrap();
        let colors = Colors::new(colors).unwrap();
        Board::clearable(size, colors, seed).unwrap()
    };
    let standard = deal(15, 15, 5, 7);
    let wide = deal(3, 35, 2, 0);
    let tall = deal(40, 20, 4, u64::MAX);
    insta::assert_snapshot!(format!("{standard}\n{wide}\n{tall}"));
}
