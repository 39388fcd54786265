//! The page of puzzles: a row for each chapter, and below them the selected puzzle.

use model::Piece;
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use records::PracticeCount;
use records::puzzles::{LadderProgress, Puzzle, PuzzleState};
use scene::messages::puzzles as words;
use scene::messages::setup::describe;
use scene::{Ladder, Target};
use view::fitting::fit;
use view::palette::Paint;

use crate::widgets::canvas::{BOLD, Canvas, DIM, PLAIN, REVERSED, width};
use crate::widgets::tile::{SWATCH_WIDTH, swatch};

/// The columns of a row of the list, each with the gap after it.
const TITLE_WIDTH: u16 = 25;
const GAME_WIDTH: u16 = 11;
const NUMBER_WIDTH: u16 = 4;
/// The mark of one puzzle, with a space on each side. A narrow window has only one of the spaces.
const MARK_WIDTH: u16 = 3;
const NARROW_MARK_WIDTH: u16 = 2;
/// The rows of the selected puzzle, which hold the tallest board.
const DETAIL_ROWS: u16 = 6;
/// The room for the widest board, and the gap after it.
const PREVIEW_WIDTH: u16 = 7 * SWATCH_WIDTH + 2;
/// A smaller page has only the list.
const MIN_HEIGHT_FOR_DETAIL: u16 = 14;
const MIN_WIDTH_FOR_PREVIEW: u16 = 60;
const IDEA_ROWS: usize = 3;
const LEGEND_GAP: &str = "   ";

pub(crate) fn draw(canvas: &mut Canvas, area: Rect, page: Ladder) {
    let Ladder { progress, selected, mistakes } = page;
    let columns = Columns::fitting(area.width);
    let area = area.centered_horizontally(Length(columns.width()));
    let [top, below] = area.layout(&Layout::vertical([Length(1), Fill(1)]));
    draw_mistakes(canvas, top, mistakes, selected.is_none());
    if area.height < MIN_HEIGHT_FOR_DETAIL {
        draw_list(canvas, below, columns, progress, selected);
        return;
    }
    let heights = [Max(Puzzle::by_chapter().count() as u16), Length(1), Length(DETAIL_ROWS)];
    let [list, legend, detail] = below.layout(&Layout::vertical(heights).spacing(1));
    draw_list(canvas, list, columns, progress, selected);
    draw_legend(canvas, legend);
    match selected {
        Some(puzzle) => draw_detail(canvas, detail, puzzle),
        None => {
            canvas.lines(detail, &fit(words::ABOUT_MISTAKES, detail.width.into(), IDEA_ROWS), PLAIN)
        }
    }
}

fn draw_mistakes(canvas: &mut Canvas, row: Rect, mistakes: PracticeCount, is_selected: bool) {
    let text = words::own_mistakes(mistakes);
    canvas.text(row.x, row.y, &text, if is_selected { REVERSED } else { PLAIN });
    canvas.focus_if(is_selected, row);
    canvas.clickable(row, Target::Mistakes);
}

/// The list turns a page at a time, so that the marks stay under the pointer.
fn draw_list(
    canvas: &mut Canvas,
    area: Rect,
    columns: Columns,
    progress: &LadderProgress,
    selected: Option<&Puzzle>,
) {
    let page_length = usize::from(area.height).max(1);
    let first = selected.map_or(0, |puzzle| puzzle.place().chapter) / page_length * page_length;
    for (row, puzzles) in area.rows().zip(Puzzle::by_chapter().skip(first)) {
        let is_current = selected.is_some_and(|puzzle| puzzles.contains(puzzle));
        let mut x = draw_chapter(canvas, row, columns, &puzzles[0], is_current);
        for puzzle in puzzles {
            let cell = Rect::new(x, row.y, columns.mark, 1);
            let state = progress.state(puzzle);
            let is_selected = Some(puzzle) == selected;
            let style = if is_selected { REVERSED } else { style(canvas, state) };
            canvas.fill(cell, ' ', if is_selected { REVERSED } else { PLAIN });
            canvas.centered(cell, mark(canvas, state), style);
            canvas.focus_if(is_selected, Rect { x: cell.x + (cell.width - 1) / 2, ..cell });
            canvas.clickable(cell, Target::Item(puzzle.number));
            x = cell.right();
        }
    }
    canvas.layout.list_rows = page_length;
}

/// Draws the title, the variant and the number of the `first` puzzle. Returns where they end.
fn draw_chapter(
    canvas: &mut Canvas,
    row: Rect,
    columns: Columns,
    first: &Puzzle,
    is_current: bool,
) -> u16 {
    let game_x = row.x + columns.title;
    let number_x = game_x + columns.game;
    if columns.title > 0 {
        let style = if is_current { BOLD } else { PLAIN };
        canvas.text(row.x, row.y, &words::title(first.chapter), style);
    }
    if columns.game > 0 {
        canvas.text(game_x, row.y, first.setup.game_type.name(), DIM);
    }
    if columns.number > 0 {
        canvas.text(number_x, row.y, &format!("{:>3}", first.number), DIM);
    }
    let end = number_x + columns.number;
    canvas.clickable(Rect { width: end - row.x, ..row }, Target::Item(first.number));
    end
}

fn mark(canvas: &Canvas, state: PuzzleState) -> &'static str {
    match state {
        PuzzleState::Untried => canvas.choose("·", "."),
        PuzzleState::Tried => canvas.choose("○", "o"),
        PuzzleState::Solved => canvas.choose("●", "#"),
        PuzzleState::FirstTry => canvas.choose("★", "*"),
    }
}

fn style(canvas: &Canvas, state: PuzzleState) -> Style {
    match state {
        PuzzleState::Untried | PuzzleState::Tried => PLAIN,
        PuzzleState::Solved => canvas.tinted(Paint::of_piece(Piece::Green)),
        PuzzleState::FirstTry => canvas.tinted(Paint::of_piece(Piece::Yellow)),
    }
}

fn draw_legend(canvas: &mut Canvas, row: Rect) {
    let mut x = row.x;
    for (state, meaning) in words::LEGEND {
        let meaning = format!(" {meaning}");
        if x + width(&meaning) < row.right() {
            x = canvas.text(x, row.y, mark(canvas, state), style(canvas, state));
            x = canvas.text(x, row.y, &meaning, DIM) + width(LEGEND_GAP);
        }
    }
}

/// Draws the board, and beside it the heading, the goal and the idea.
fn draw_detail(canvas: &mut Canvas, mut area: Rect, puzzle: &Puzzle) {
    if area.width >= MIN_WIDTH_FOR_PREVIEW {
        for at in puzzle.board.size().positions() {
            if let Some(piece) = puzzle.board.get(at) {
                let x = area.x + at.col as u16 * SWATCH_WIDTH;
                swatch(canvas, x, area.y + at.row as u16, piece);
            }
        }
        [_, area] = area.layout(&Layout::horizontal([Length(PREVIEW_WIDTH), Fill(1)]));
    }
    let room = usize::from(area.width);
    let mut lines = fit(&words::heading(puzzle), room, 1);
    lines.extend(fit(&describe(puzzle.setup.into()), room, 1));
    lines.push(words::goal_in_words(puzzle));
    lines.extend(fit(words::idea(puzzle.chapter), room, IDEA_ROWS));
    for (row, line) in area.rows().zip(lines) {
        canvas.text(row.x, row.y, &line, if row.y == area.y { BOLD } else { PLAIN });
    }
}

/// The columns of the list that a page has room for.
#[derive(Clone, Copy)]
struct Columns {
    title: u16,
    game: u16,
    number: u16,
    mark: u16,
    marks: u16,
}

impl Columns {
    fn fitting(room: u16) -> Self {
        let marks = Puzzle::by_chapter().map(<[_]>::len).max().unwrap_or(0) as u16;
        let all = Self {
            title: TITLE_WIDTH,
            game: GAME_WIDTH,
            number: NUMBER_WIDTH,
            mark: MARK_WIDTH,
            marks,
        };
        let narrow = Self { game: 0, mark: NARROW_MARK_WIDTH, ..all };
        let numbered = Self { title: 0, ..narrow };
        let bare = Self { number: 0, ..numbered };
        [all, narrow, numbered].into_iter().find(|columns| columns.width() <= room).unwrap_or(bare)
    }

    fn width(self) -> u16 {
        self.title + self.game + self.number + self.mark * self.marks
    }
}
