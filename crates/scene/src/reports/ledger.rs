//! A game beside par, colour by colour.

use model::{Account, Ledger};
use view::fitting::{TextWidth, padded, wrap};

const GAP: &str = "   ";
/// The most columns for the blocks of one colour in one game. The smallest give way.
const MAX_BLOCKS_WIDTH: usize = 24;
/// The most that the names, the pieces left, the points and the gaps usually take beside those.
const OTHER_COLUMNS_WIDTH: usize = 44;
const MIN_BLOCKS_WIDTH: usize = 8;

/// It fits `width` columns, unless they are very few.
pub(super) fn table(ledger: &Ledger, width: usize) -> String {
    let room = width.saturating_sub(OTHER_COLUMNS_WIDTH) / 2;
    let room = room.clamp(MIN_BLOCKS_WIDTH, MAX_BLOCKS_WIDTH);
    // Where each piece scores 1, the blocks and the pieces left say it all.
    let shows_points = ledger.block_cost.is_none();
    let cells = |account: &Account| {
        let left = if account.left > 0 { format!("{} left", account.left) } else { String::new() };
        let points = if shows_points { account.points.to_string() } else { String::new() };
        [blocks(&account.blocks, room), left, points]
    };
    let alone = |text: &str| [text.to_string(), String::new(), String::new()];
    let mut rows = vec![row("", alone("you"), alone("par"))];
    rows.extend(
        ledger.rows.iter().map(|it| row(it.piece.name(), cells(&it.played), cells(&it.par))),
    );
    if ledger.played_ending != 0 || ledger.par_ending != 0 {
        let ending = |points: i64| [String::new(), String::new(), points.to_string()];
        rows.push(row("ending", ending(ledger.played_ending), ending(ledger.par_ending)));
    }
    let mut lines = aligned(&rows);
    if let Some(cost) = ledger.block_cost {
        lines.extend(wrap(
            &format!("A score is the pieces removed, less {cost} for each block."),
            width,
        ));
    }
    lines.join("\n") + "\n"
}

fn row(name: &str, played: [String; 3], par: [String; 3]) -> Vec<String> {
    [name.to_string()].into_iter().chain(played).chain(par).collect()
}

/// The sizes from the largest, and a count of those for which there is no `room`.
fn blocks(sizes: &[usize], room: usize) -> String {
    let with_first = |shown: usize| {
        let mut words: Vec<_> = sizes[..shown].iter().map(usize::to_string).collect();
        words.extend((shown < sizes.len()).then(|| format!("({} more)", sizes.len() - shown)));
        words.join(" ")
    };
    let mut texts = (1..=sizes.len().min(room)).rev().map(with_first);
    texts.find(|text| text.len() <= room).unwrap_or_else(|| with_first(sizes.len().min(1)))
}

/// The points stand at the right of their columns, and a column that is empty takes no room.
fn aligned(rows: &[Vec<String>]) -> Vec<String> {
    let widest = |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
    let widths: Vec<_> = (0..rows[0].len()).map(widest).collect();
    let line = |row: &Vec<String>| {
        let in_use = row.iter().zip(&widths).enumerate().filter(|(_, (_, width))| **width > 0);
        let cells = in_use.map(|(column, (cell, &width))| match column {
            3 | 6 => format!("{cell:>width$}"),
            _ => padded(cell, width),
        });
        Vec::from_iter(cells).join(GAP).trim_end().to_string()
    };
    rows.iter().map(line).collect()
}
