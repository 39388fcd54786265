//! Boards as text.

use model::memory::{FirstCard, MemoryBoard, MemoryGame};
use model::{
    Board, Colors, GameType, Move, Piece, Position, Preview, Refusal, SameGameCreator,
    SameGameState, Size,
};
use view::{ColorDepth, Look, MemoryTextView, SameGameTextView, Window, cards};

/// A model that shares no code with ours.
struct Diagonal;

impl SameGameState for Diagonal {
    fn name(&self) -> &str {
        "diagonal"
    }
    fn summary(&self) -> &str {
        "Nothing can be done."
    }
    fn size(&self) -> Size {
        Size::new(2, 3).unwrap()
    }
    fn piece_at(&self, at: Position) -> Option<Piece> {
        (at.row == at.col).then_some(Piece::Cyan)
    }
    fn score(&self) -> i64 {
        -4
    }
    fn swaps_left(&self) -> Option<u32> {
        Some(9)
    }
    fn is_game_over(&self) -> bool {
        true
    }
    fn preview(&self, _: Move) -> Result<Preview, Refusal> {
        Err(Refusal::GameOver)
    }
}

fn terminal() -> Look {
    Look::default().with_terminal(true)
}

#[test]
fn any_model_is_rendered() {
    assert_eq!(
        SameGameTextView::default().state(&Diagonal),
        "C X X\nX C X\nRemaining swaps: 9\nScore: -4\n"
    );
    assert_eq!(Diagonal.board().to_string(), "C X X\nX C X\n");
    assert_eq!(Diagonal.check(Move::Match(Position::new(0, 0))), Err(Refusal::GameOver));
}

#[test]
fn every_variant_is_rendered_for_a_pipe_and_for_a_terminal() {
    let mut text = String::new();
    for &game_type in GameType::ALL {
        let board = "GXB\nXXY\nRXP".parse().unwrap();
        let game = SameGameCreator::create_game(game_type, board, 3).unwrap();
        for look in [Look::default(), terminal()] {
            text += &format!("{game_type}\n{}\n", SameGameTextView::new(look).state(&*game));
        }
    }
    insta::assert_snapshot!(text);
}

#[test]
fn a_board_pasted_from_a_terminal_reads_back() {
    for (rows, cols) in [(1, 1), (12, 3), (2, 120), (3, 1000)] {
        let size = Size::new(rows, cols).unwrap();
        let board = Board::seeded(size, Colors::new(6).unwrap(), 1);
        let game = SameGameCreator::create_game(GameType::FourPiece, board.clone(), 3).unwrap();
        let pasted = SameGameTextView::new(terminal()).state(&*game);
        assert_eq!(pasted.parse(), Ok(board));
    }
}

#[test]
fn each_color_depth_has_its_own_codes() {
    let first_cell = |depth| {
        let board = SameGameTextView::new(Look::default().with_color(depth)).board(&Diagonal);
        board.split(' ').next().unwrap().replace('\x1b', "^")
    };
    assert_eq!(first_cell(ColorDepth::None), "C");
    assert_eq!(first_cell(ColorDepth::Ansi16), "^[30;106mC^[0m");
    assert_eq!(first_cell(ColorDepth::Ansi256), "^[38;5;16;48;5;117mC^[0m");
    assert_eq!(first_cell(ColorDepth::TrueColor), "^[38;2;0;0;0;48;2;86;180;233mC^[0m");
}

#[test]
fn memory_boards_align_at_every_width() {
    let mut text = String::new();
    for (rows, cols) in [(4, 4), (4, 5), (1, 10), (10, 1)] {
        let board = MemoryBoard::new(Size::new(rows, cols).unwrap()).unwrap();
        let mut game = MemoryGame::new(board.clone(), FirstCard::Shown);
        game.pick(Position::new(0, 0)).unwrap();
        text += &format!("{rows}x{cols}\n{}", MemoryTextView::default().revealed(&board));
        text += &MemoryTextView::new(terminal()).board(&game.table());
    }
    insta::assert_snapshot!(text);
}

#[test]
fn cards_fit_the_window_and_mark_the_turn() {
    let board = MemoryBoard::new(Size::new(2, 3).unwrap()).unwrap();
    let mut game = MemoryGame::new(board, FirstCard::Shown);
    // A pair, and the first card of the next turn.
    for (row, col) in [(1, 1), (2, 1), (1, 3)] {
        game.pick(Position::typed(row, col)).unwrap();
    }
    let table = game.table();
    let usual_window = Window { cols: 80, rows: 24 };

    let roomy = cards(&table, terminal(), usual_window);
    let narrow =
        cards(&table, terminal().with_charset(view::Charset::Ascii), Window { cols: 30, rows: 24 });
    let tiny = cards(&table, terminal(), Window { cols: 20, rows: 10 });
    insta::assert_snapshot!([roomy, narrow, tiny].join("\n"));

    let colored = cards(&table, terminal().with_color(ColorDepth::Ansi16), usual_window);
    let dimmed_found_card = "\x1b[2m    1    ";
    assert!(colored.contains(dimmed_found_card));
}
