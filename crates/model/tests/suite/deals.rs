//! The deal of a seed is a promise: these snapshots must never change.

use model::memory::MemoryBoard;
use model::{Board, Colors, GameType, Piece, Size, next_seed};

const SEEDS: [u64; 3] = [0, 7, u64::MAX];

#[test]
fn samegame_deals_are_pinned() {
    let deal =
        |game: GameType, seed| Board::seeded(game.default_size(), game.default_colors(), seed);
    let mut text = String::new();
    for seed in SEEDS {
        assert_eq!(deal(GameType::FourPiece, seed), deal(GameType::Gravity, seed));
        assert_eq!(deal(GameType::AutoMatch, seed), deal(GameType::Gravity, seed));
        text += &format!(
            "seed {seed}\n{}\n{}\n",
            deal(GameType::Gravity, seed),
            deal(GameType::Classic, seed)
        );
    }
    insta::assert_snapshot!(text);
}

#[test]
fn memory_deals_are_pinned() {
    let deals = SEEDS.map(|seed| {
        let mut board = MemoryBoard::default();
        board.shuffle(seed);
        let values = board.size().positions().map(|at| board.card(at).unwrap().value().to_string());
        format!("seed {seed}: {}, then seed {}", values.collect::<String>(), next_seed(seed))
    });
    insta::assert_snapshot!(deals.join("\n"));
}

#[test]
fn a_deal_uses_its_colors_evenly() {
    for count in 2..=6 {
        let colors = Colors::new(count).unwrap();
        let board = Board::seeded(Size::new(300, 200).unwrap(), colors, 1);
        assert_eq!(Colors::of(&board), colors);
        for &piece in Piece::ALL {
            let expected = if piece.index() < count { 60_000 / count } else { 0 };
            assert!(board.count(piece).abs_diff(expected) <= expected / 30, "{piece:?} of {count}");
        }
    }
}

#[test]
fn clearable_deals_are_pinned() {
    let deal = |rows, cols, colors, seed| {
        Board::clearable(Size::new(rows, cols).unwrap(), Colors::new(colors).unwrap(), seed)
            .unwrap()
    };
    insta::assert_snapshot!(format!(
        "{}\n{}\n{}",
        deal(15, 15, 5, 7),
        deal(3, 35, 2, 0),
        deal(40, 20, 4, u64::MAX)
    ));
}
