//! The rules of each variant, on boards drawn as text.

use model::{
    Board, Colors, Effect, GameType, Move, Piece, Position, Refusal, SameGameCreator,
    SameGameModel, SetupError, Size, Slide,
};

/// Rows are separated by `/`.
fn start(game_type: GameType, rows: &str, swaps: u32) -> Box<dyn SameGameModel> {
    let board = rows.replace('/', "\n").parse().unwrap();
    SameGameCreator::create_game(game_type, board, swaps).unwrap()
}

/// The board in the form that [`start`] takes.
fn rows(game: &dyn SameGameModel) -> String {
    let packed = game.board().to_string().replace(' ', "");
    packed.trim().replace('\n', "/")
}

/// Checks that `moves`, with commas between them, lead from `before` to `after` and `score`.
#[track_caller]
fn check(game_type: GameType, before: &str, moves: &str, after: &str, score: i64) {
    let mut game = start(game_type, before, 2);
    for action in moves.split_terminator(',') {
        game.play(action.parse().unwrap()).unwrap();
    }
    assert_eq!(rows(&*game), after);
    assert_eq!(game.score(), score);
}

#[test]
fn fourpiece_leaves_pieces_floating() {
    check(GameType::FourPiece, "GB/RR/RR", "m 3 2", "GB/XX/XX", 2);
    check(GameType::FourPiece, "RXR/GXB/RRR", "s 1 2 1 3", "RRX/GXB/RRR", 0);
}

#[test]
fn gravity_drops_pieces_at_the_start_and_after_each_move() {
    let floating = "XGBXXXX/XRGXXGB/XYXGBYG/RRXXGBY/RGBYXGB";
    check(GameType::Gravity, floating, "", "XGXXXXX/XRXXXGB/XYBXXYG/RRGGBBY/RGBYGGB", 0);
    check(GameType::Gravity, "RGB/RYB/RRG", "m 1 1", "XXB/XGB/XYG", 2);
    check(GameType::Gravity, "GX/RX/RR", "s 1 1 1 2", "XX/RG/RR", 0);
}

#[test]
fn automatch_scores_each_automatic_block_once() {
    let ready = "XGBXXXX/XRBBXGB/XYRBBYG/RRRRGBY/RGBYRGB";
    check(GameType::AutoMatch, ready, "", ready, 0);
    check(GameType::AutoMatch, ready, "m 4 1", "XGXXXXX/XRXXXGB/XYXXXYG/XXXXGBY/XGBYRGB", 7);
    check(GameType::AutoMatch, "RRGRGG", "s 1 3 1 4", "XXXXXX", 2);
}

#[test]
fn classic_closes_columns_and_scores_the_end() {
    check(GameType::Classic, "XGXB/XXXB", "", "XBXX/GBXX", 0);
    check(GameType::Classic, "GRG/GRB/BRB", "m 1 2", "GGX/GBX/BBX", 1);
    check(GameType::Classic, "GRRRRRG", "m 1 2, m 1 1", "XXXXXXX", 9 + 1000);
    // Five reds cost 9, two greens nothing, and one blue or yellow 1 each.
    check(GameType::Classic, "RGRGRBRYRPP", "m 1 10", "RGRGRBRYRXX", -11);
}

#[test]
fn a_classic_board_without_a_move_scores_nothing() {
    for board in ["RGRGRGRG", "XX"] {
        let game = start(GameType::Classic, board, 5);
        assert!(game.is_game_over());
        assert_eq!(game.score(), 0);
        assert_eq!(game.swaps_left(), None);
    }
}

#[test]
fn each_refusal_names_its_cause() {
    let off_board = Refusal::OffBoard(Size::new(3, 4).unwrap());
    let cases = [
        ("m 1 1", Refusal::TooSmall { pieces: 2, smallest: 3 }),
        ("m 1 4", Refusal::EmptyCell),
        ("m 0 1", off_board),
        ("m 4 1", off_board),
        ("m 1 5", off_board),
        ("s 1 1 1 5", off_board),
        ("s 4 1 1 1", off_board),
        ("s 2 2 2 2", Refusal::SameCell),
        ("s 1 1 2 2", Refusal::NotInLine),
        ("s 1 4 3 4", Refusal::BothEmpty),
    ];
    for (action, refusal) in cases {
        let mut game = start(GameType::FourPiece, "RRGX/BYGX/BYGX", 1);
        assert_eq!(game.play(action.parse().unwrap()), Err(refusal), "{action}");
        assert_eq!(rows(&*game), "RRGX/BYGX/BYGX");
    }
}

#[test]
fn the_swap_limit_holds_in_every_variant() {
    let swap: Move = "s 1 1 1 2".parse().unwrap();
    for &game_type in GameType::ALL {
        let mut game = start(game_type, "RGRGR/BBBBB", 1);
        let refusal = match game_type {
            GameType::Classic => Refusal::NoSwaps,
            // Its first move takes every block, so the last swap ends the game.
            GameType::AutoMatch => Refusal::GameOver,
            _ => Refusal::NoSwapsLeft,
        };
        assert_eq!(game.play(swap).is_ok(), game_type != GameType::Classic);
        assert_eq!(game.play(swap), Err(refusal));
    }
}

#[test]
fn the_end_is_noticed_at_once() {
    assert!(start(GameType::FourPiece, "RR", 10).is_game_over());
    assert!(start(GameType::FourPiece, "RGRGR", 0).is_game_over());
    assert!(start(GameType::FourPiece, "RX/XR/GG", 10).is_game_over());
    assert!(!start(GameType::FourPiece, "RGRGR", 1).is_game_over());
}

#[test]
fn the_end_is_tested_after_the_fall() {
    let mut game = start(GameType::Gravity, "RX/XX/RR", 0);
    assert_eq!(game.play("m 3 1".parse().unwrap()).unwrap().points(), 1);
    assert!(game.is_game_over());
}

#[test]
fn one_block_may_fill_the_largest_board() {
    let board = Board::from_fn(Size::new(1000, 1000).unwrap(), |_| Some(Piece::Red));
    let scores = [(GameType::Gravity, 999_998), (GameType::Classic, 999_998 * 999_998 + 1000)];
    for (game_type, score) in scores {
        let mut game = SameGameCreator::create_game(game_type, board.clone(), 0).unwrap();
        game.play(Move::Match(Position::new(0, 0))).unwrap();
        assert_eq!(game.score(), score);
    }
}

#[test]
fn a_swap_preview_shows_the_blocks_as_they_would_lie() {
    let game = start(GameType::Gravity, "RXXX/GXXB/GRRB/YGYB", 1);
    let preview = game.preview("s 1 1 1 2".parse().unwrap()).unwrap();
    let mut formed = preview.formed().to_vec();
    formed.sort();
    assert_eq!(formed, [Position::new(1, 1), Position::new(2, 1), Position::new(2, 2)]);
    assert_eq!(preview.formed_points(), 1);
}

#[test]
fn a_swap_preview_counts_the_whole_block_that_it_adds_to() {
    let row = start(GameType::FourPiece, "RRRGR", 1);
    assert_eq!(row.preview("s 1 4 1 5".parse().unwrap()).unwrap().formed_points(), 2);
}

#[test]
fn sizes_past_the_limit_are_refused() {
    for (rows, cols) in [(0, 1), (1, 0), (1001, 1), (1, 1001)] {
        assert_eq!(Size::new(rows, cols), Err(SetupError::Size(1000)));
    }
}

#[test]
fn a_deal_has_two_to_six_colors() {
    assert!(Colors::new(1).is_err());
    assert!(Colors::new(2).is_ok());
    assert!(Colors::new(6).is_ok());
    assert!(Colors::new(7).is_err());
}

#[test]
fn swaps_past_the_limit_are_refused() {
    let create =
        |swaps| SameGameCreator::create_game(GameType::Gravity, "R".parse().unwrap(), swaps);
    assert!(create(1_000_000).is_ok());
    assert_eq!(create(1_000_001).err(), Some(SetupError::Swaps));
}

#[test]
fn each_variant_has_its_defaults() {
    let defaults = GameType::ALL.iter().map(|game| {
        let size = game.default_size();
        let swaps = game.default_swaps();
        let colors = game.default_colors().count();
        format!("{game} {size} {swaps:?} {colors}")
    });
    let expected = [
        "fourpiece 10x10 Some(10) 4",
        "gravity 10x10 Some(10) 4",
        "automatch 10x10 Some(10) 4",
        "classic 15x15 None 5",
    ];
    assert_eq!(defaults.collect::<Vec<_>>(), expected);
}

#[test]
fn a_game_has_the_name_and_the_summary_of_its_variant() {
    for &game_type in GameType::ALL {
        let game = start(game_type, "R", 0);
        assert_eq!(game.name(), game_type.name());
        assert_eq!(game.summary(), game_type.summary());
        assert!(game.summary().contains("N-2"));
    }
}

#[test]
fn an_effect_that_reaches_off_the_board_is_passed_over() {
    let mut board: Board = "RG".parse().unwrap();
    let on = Position::new(0, 0);
    let off = Position::new(1, 0);
    board.apply(&Effect::Swapped(on, off));
    board.apply(&Effect::Swapped(on, Position::new(0, 9)));
    board.apply(&Effect::Slid(vec![Slide::new(off, on, 3)]));
    board.apply(&Effect::Matched { cells: vec![off], points: 0 });
    assert_eq!(board.to_string(), "R G\n");
}

#[test]
fn colors_are_taken_in_order_and_have_names() {
    let names: Vec<_> = Colors::new(5).unwrap().pieces().iter().map(|piece| piece.name()).collect();
    assert_eq!(names, ["red", "green", "blue", "yellow", "purple"]);
}
