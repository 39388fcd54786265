//! Any boards, written in any accepted way, read back the same.

use model::notation::read_boards;
use model::{Board, Piece, Size};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

/// How each cell is written.
#[derive(Clone, Copy, Debug)]
struct Alphabet {
    pieces: [&'static str; 6],
    empty: &'static str,
}

/// What stands around each row.
#[derive(Clone, Copy, Debug)]
struct Frame {
    before: &'static str,
    after: &'static str,
}

const ALPHABETS: &[Alphabet] = &[
    Alphabet { pieces: ["R", "G", "B", "Y", "P", "C"], empty: "X" },
    Alphabet { pieces: ["r", "g", "b", "y", "p", "c"], empty: "." },
    Alphabet { pieces: ["0", "1", "2", "3", "4", "5"], empty: "-1" },
];
const SEPARATORS: &[&str] = &["", " ", "\u{a0}", ",", ", ", ";", "\t"];
const FRAMES: &[Frame] = &[
    Frame { before: "", after: "" },
    Frame { before: "  ", after: " " },
    Frame { before: "", after: " # a row" },
    Frame { before: "[", after: "]," },
    Frame { before: "{ ", after: " }, // a row" },
    Frame { before: "| ", after: " |" },
];
const TITLES: &[&str] =
    &["", "# a comment\n", "This is the next board of a collection that is very large\n\n"];
const GAPS: &[&str] = &["\n", "#\n", "\n\n# next\n"];
const LINE_ENDS: &[&str] = &["\n", "\r\n", "\r"];

const MAX_ROWS: usize = 8;
const MAX_COLS: usize = 9;

/// One way to write a file of boards.
#[derive(Clone, Debug)]
struct Spelling {
    alphabet: Alphabet,
    separator: &'static str,
    frame: Frame,
    title: &'static str,
    has_size: bool,
    /// Between two boards.
    gap: &'static str,
    line_end: &'static str,
    is_utf16: bool,
}

impl Spelling {
    fn cell(&self, cell: Option<Piece>) -> &'static str {
        match cell {
            Some(piece) => self.alphabet.pieces[piece.index()],
            None => self.alphabet.empty,
        }
    }

    fn board(&self, board: &Board) -> String {
        let size = board.size();
        let mut text = self.title.to_string();
        if self.has_size {
            text += &format!("{} {} 6\n", size.cols(), size.rows());
        }
        let Frame { before, after } = self.frame;
        let cells: Vec<_> = size.positions().map(|at| self.cell(board.get(at))).collect();
        for row in cells.chunks(size.cols()) {
            text += &format!("{before}{}{after}\n", row.join(self.separator));
        }
        text
    }

    fn file(&self, boards: &[Board]) -> Vec<u8> {
        let boards: Vec<_> = boards.iter().map(|board| self.board(board)).collect();
        let text = boards.join(self.gap).replace('\n', self.line_end);
        if self.is_utf16 {
            format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
        } else {
            text.into_bytes()
        }
    }
}

prop_compose! {
    fn spelling()(
        alphabet in select(ALPHABETS),
        separator in select(SEPARATORS),
        frame in select(FRAMES),
        title in select(TITLES),
        has_size in any::<bool>(),
        gap in select(GAPS),
        line_end in select(LINE_ENDS),
        is_utf16 in any::<bool>(),
    ) -> Spelling {
        Spelling { alphabet, separator, frame, title, has_size, gap, line_end, is_utf16 }
    }
}

prop_compose! {
    /// With four columns or more, a size of three numbers cannot be taken for a row.
    fn board()(
        rows in 2..=MAX_ROWS,
        cols in 4..=MAX_COLS,
        mut cells in vec(prop::option::weighted(0.8, select(Piece::ALL)), MAX_ROWS * MAX_COLS),
    ) -> Board {
        // In digits this is a 2, so that the first row and column never count up like headers.
        cells[0] = Some(Piece::Blue);
        Board::from_fn(Size::new(rows, cols).unwrap(), |at| cells[at.row * cols + at.col])
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        cases: 3000,
        ..ProptestConfig::default()
    })]

    #[test]
    fn boards_read_back_the_same(boards in vec(board(), 1..4), spelling in spelling()) {
        let readings = read_boards(&spelling.file(&boards)).unwrap();
        let read_back: Vec<_> = readings.into_iter().map(|reading| reading.board).collect();
        prop_assert_eq!(read_back, boards);
    }
}
