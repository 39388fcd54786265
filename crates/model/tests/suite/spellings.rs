//! Any boards, written in any accepted way, read back the same.

use model::notation::read_boards;
use model::{Board, Piece, Size};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

#[derive(Clone, Debug)]
struct Spelling {
    /// The six pieces, and then the empty cell.
    cells: [&'static str; 7],
    separator: &'static str,
    /// Before and after each row.
    around: [&'static str; 2],
    title: &'static str,
    has_size: bool,
    /// Between two boards.
    gap: &'static str,
    line_end: &'static str,
    is_utf16: bool,
}

fn spelling() -> impl Strategy<Value = Spelling> {
    let cells = select(vec![
        ["R", "G", "B", "Y", "P", "C", "X"],
        ["r", "g", "b", "y", "p", "c", "."],
        ["0", "1", "2", "3", "4", "5", "-1"],
    ]);
    let separator = select(vec!["", " ", "\u{a0}", ",", ", ", ";", "\t"]);
    let around = select(vec![
        ["", ""],
        ["  ", " "],
        ["", " # a row"],
        ["[", "],"],
        ["{ ", " }, // a row"],
        ["| ", " |"],
    ]);
    let title = select(vec![
        "",
        "# a comment\n",
        "This is the next board of a collection that is very large\n\n",
    ]);
    let (gap, line_end) =
        (select(vec!["\n", "#\n", "\n\n# next\n"]), select(vec!["\n", "\r\n", "\r"]));
    (cells, separator, around, title, any::<bool>(), gap, line_end, any::<bool>()).prop_map(
        |(cells, separator, around, title, has_size, gap, line_end, is_utf16)| Spelling {
            cells,
            separator,
            around,
            title,
            has_size,
            gap,
            line_end,
            is_utf16,
        },
    )
}

/// Wide enough that a size is no row. The first piece keeps digits from counting like headers.
fn board() -> impl Strategy<Value = Board> {
    let cells = prop::collection::vec(prop::option::weighted(0.8, select(Piece::ALL)), 72);
    (2..=8_usize, 4..=9_usize, cells).prop_map(|(rows, cols, mut cells)| {
        cells[0] = Some(Piece::Blue);
        Board::from_fn(Size::new(rows, cols).unwrap(), |at| cells[at.row * cols + at.col])
    })
}

impl Spelling {
    fn board(&self, board: &Board) -> String {
        let cell = |at| self.cells[board.get(at).map_or(6, Piece::index)];
        let (size, [before, after]) = (board.size(), self.around);
        let cells: Vec<_> = size.positions().map(cell).collect();
        let rows = cells
            .chunks(size.cols())
            .map(|row| format!("{before}{}{after}\n", row.join(self.separator)));
        let size = if self.has_size {
            format!("{} {} 6\n", size.cols(), size.rows())
        } else {
            String::new()
        };
        format!("{}{size}{}", self.title, rows.collect::<String>())
    }

    fn file(&self, boards: &[Board]) -> Vec<u8> {
        let boards: Vec<_> = boards.iter().map(|board| self.board(board)).collect();
        let text = boards.join(self.gap).replace('\n', self.line_end);
        if self.is_utf16 {
            format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
        } else {
            text.into()
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 3000, ..ProptestConfig::default() })]

    #[test]
    fn boards_read_back_the_same(boards in prop::collection::vec(board(), 1..4), spelling in spelling()) {
        let readings = read_boards(&spelling.file(&boards)).unwrap();
        prop_assert_eq!(readings.into_iter().map(|reading| reading.board).collect::<Vec<_>>(), boards);
    }
}
