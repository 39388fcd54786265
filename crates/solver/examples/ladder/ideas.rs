//! What a chapter can teach, as a test of one line of play.

use model::{Board, ClassicSameGame, Piece, Position, SameGameModel, SameGameState};

use crate::story::{Change, Event, Layout, Pieces, Story};

/// The smallest block in `classic`.
const PAIR: usize = 2;
/// The smallest block in the variants with swaps.
const TRIPLE: usize = 3;

/// Something that a line of play does. A puzzle needs it if every line to the goal does it.
#[derive(Clone, Copy)]
pub(crate) enum Idea {
    /// The board ends empty.
    Clear,
    /// The board starts with no block, so that a swap must make the first.
    StartWithoutBlock,
    /// Always taking the largest block would empty the board too, so only the points are at stake.
    OutscoreGreedyClear,
    /// It starts with this change.
    First(Change),
    /// It does without this change.
    Never(Change),
    /// This change joins two groups of at least so many pieces each, which then go as one block.
    Join(Change, usize),
    /// It passes over a largest block that would have left one piece of its colour behind.
    AvoidSingle,
    /// It leaves the commonest colour, though that has a block, until all of it goes at once.
    SaveColor,
    /// The first swap adds to a block that could have been removed before it.
    Grow,
    /// One swap puts each of its two pieces into a block that is larger than the group that it left.
    TwoAtOnce,
    /// A piece is swapped into an empty cell, and is removed later.
    IntoGap,
    /// A piece is swapped into an empty cell, falls from there, and is removed later.
    Drop,
    /// A piece is swapped along a row and along a column, and is removed later.
    Corner,
    /// Two pieces are swapped that shared no row or column at the start.
    IntoLine,
    /// So many blocks in a row are made by the fall after the block before them.
    Cascade(usize),
    /// Something is removed right after each swap.
    EverySwapRemoves,
    /// One piece of a swap goes at once, and the other goes with the next swap.
    BothEnds,
    /// A swap removes nothing, and the next swap removes one of its pieces.
    Prepare,
    /// The first swap breaks up a ready block, and its pieces go later in a larger one.
    BreakUp,
}

impl Idea {
    pub(crate) fn is_in(self, story: &Story) -> bool {
        let mut swaps = story.events_of(Change::Swap);
        match self {
            Self::Clear => story.events.last().is_some_and(|last| last.after.is_empty()),
            Self::StartWithoutBlock => blocks(story.start(), TRIPLE).is_empty(),
            Self::OutscoreGreedyClear => largest_first_clears(&story.start().board),
            Self::First(change) => story.events[0].change == change,
            Self::Never(change) => story.events_of(change).next().is_none(),
            Self::Join(change, pieces) => {
                story.events_of(change).any(|event| joins(story, event, pieces))
            }
            Self::AvoidSingle => {
                story.events_of(Change::Removal).any(|event| has_trap(story, &event.before))
            }
            Self::SaveColor => saves_color(story),
            Self::Grow => swaps.next().is_some_and(grows_block),
            Self::TwoAtOnce => swaps.any(helps_both),
            Self::IntoGap => swaps.filter_map(moved_alone).any(|piece| story.removes(piece)),
            Self::Drop => story.events.array_windows().any(|[swap, next]| drops(story, swap, next)),
            Self::Corner => turns_corner(story),
            Self::IntoLine => swaps.any(was_out_of_line),
            Self::Cascade(blocks) => longest_cascade(story) >= blocks,
            Self::EverySwapRemoves => story.events.array_windows().all(|[event, next]| {
                event.change != Change::Swap || next.change == Change::Removal
            }),
            Self::BothEnds => uses_both_ends(story),
            Self::Prepare => prepares(story),
            Self::BreakUp => breaks_up(story),
        }
    }
}

fn blocks(layout: &Layout, smallest: usize) -> Vec<Pieces> {
    let mut groups = layout.groups();
    groups.retain(|group| group.len() >= smallest);
    groups
}

fn largest_first_clears(board: &Board) -> bool {
    let mut game = ClassicSameGame::new(board.clone(), 0).expect("it has no swaps");
    while let Some(block) = game.blocks().into_iter().max_by_key(|block| block.cells().len()) {
        game.play(block.to_move()).expect("a listed block is removable");
    }
    game.size().positions().all(|at| game.piece_at(at).is_none())
}

fn joins(story: &Story, event: &Event, smallest: usize) -> bool {
    let parts = blocks(&event.before, smallest);
    event.after.groups().iter().any(|joined| {
        let whole_parts = parts.iter().filter(|part| part.is_subset(joined));
        whole_parts.count() >= 2 && story.block_with(joined).is_some()
    })
}

fn color_of(story: &Story, group: &Pieces) -> Piece {
    let &piece = group.first().expect("a group has a piece");
    story.start().board.get(piece).expect("a piece is known by its first cell")
}

/// Whether one of the largest blocks holds all but one of the pieces of its colour.
fn has_trap(story: &Story, layout: &Layout) -> bool {
    let blocks = blocks(layout, PAIR);
    let largest = blocks.iter().map(Pieces::len).max();
    blocks.iter().any(|block| {
        Some(block.len()) == largest
            && layout.board.count(color_of(story, block)) == block.len() + 1
    })
}

fn saves_color(story: &Story) -> bool {
    let start = story.start();
    let most = Piece::ALL.iter().map(|&color| start.board.count(color)).max().unwrap_or(0);
    blocks(start, PAIR).iter().any(|block| {
        let goes_with = story.block_with(block).map_or(0, |whole| whole.len());
        block.len() < most && goes_with == most
    })
}

fn grows_block(swap: &Event) -> bool {
    let grown = swap.after.groups();
    blocks(&swap.before, TRIPLE).iter().any(|block| {
        grown.iter().any(|group| group.len() > block.len() && group.is_superset(block))
    })
}

fn helps_both(swap: &Event) -> bool {
    let is_helped = |piece| {
        let size = swap.after.group_size(piece);
        size >= TRIPLE && size > swap.before.group_size(piece)
    };
    matches!(swap.moved()[..], [a, b] if is_helped(a) && is_helped(b))
}

/// The piece of a swap whose other cell was empty.
fn moved_alone(swap: &Event) -> Option<Position> {
    match swap.moved()[..] {
        [piece] if swap.change == Change::Swap => Some(piece),
        _ => None,
    }
}

fn drops(story: &Story, swap: &Event, next: &Event) -> bool {
    let Some(piece) = moved_alone(swap) else { return false };
    swap.changes_column_of(piece)
        && next.change == Change::Fall
        && next.moved().contains(&piece)
        && story.removes(piece)
}

fn turns_corner(story: &Story) -> bool {
    let mut along_a_row = Pieces::new();
    let mut along_a_column = Pieces::new();
    for swap in story.events_of(Change::Swap) {
        for piece in swap.moved() {
            if swap.changes_column_of(piece) {
                along_a_row.insert(piece);
            } else {
                along_a_column.insert(piece);
            }
        }
    }
    along_a_row.intersection(&along_a_column).any(|&piece| story.removes(piece))
}

fn was_out_of_line(swap: &Event) -> bool {
    matches!(swap.moved()[..], [a, b] if a.row != b.row && a.col != b.col)
}

fn longest_cascade(story: &Story) -> usize {
    let mut longest = 0;
    let mut in_a_row = 0;
    for [cause, fall, removal] in story.events.array_windows() {
        if removal.change != Change::Removal {
            continue;
        }
        let follows_fall = cause.change == Change::Removal && fall.change == Change::Fall;
        let old_blocks = blocks(&fall.before, TRIPLE);
        let is_new = |block: &Pieces| old_blocks.iter().all(|old| old.is_disjoint(block));
        let goes_on = follows_fall && removal.removed_blocks().iter().all(is_new);
        in_a_row = if goes_on { in_a_row + 1 } else { 0 };
        longest = longest.max(in_a_row);
    }
    longest
}

fn uses_both_ends(story: &Story) -> bool {
    story.events.array_windows().any(|[swap, removal, next_swap, next_removal]| {
        let pieces = swap.moved();
        let left_after = |event: &Event| {
            pieces.iter().filter(|&&piece| event.after.cell_of(piece).is_some()).count()
        };
        swap.change == Change::Swap
            && next_swap.change == Change::Swap
            && [swap, removal, next_removal].map(left_after) == [2, 1, 0]
    })
}

fn prepares(story: &Story) -> bool {
    story.events.array_windows().any(|[quiet, next, removal]| {
        let is_used = |&piece: &Position| removal.after.cell_of(piece).is_none();
        quiet.change == Change::Swap
            && next.change == Change::Swap
            && quiet.moved().iter().any(is_used)
    })
}

fn breaks_up(story: &Story) -> bool {
    let first = &story.events[0];
    let is_broken = |block: &Pieces| {
        let is_spared = block.iter().all(|&piece| first.after.group_size(piece) < TRIPLE);
        let goes_with = story.block_with(block).map_or(0, |whole| whole.len());
        is_spared && goes_with > block.len()
    };
    first.change == Change::Swap && blocks(&first.before, TRIPLE).iter().any(is_broken)
}
