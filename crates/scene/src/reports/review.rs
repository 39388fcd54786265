//! A review as text.

use model::{Conclusion, History, Ledger, Mistake, Review};
use records::scores::Summary;
use view::fitting::wrap;
use view::{Look, SameGameTextView};

use super::ledger;
use crate::graph::Graph;
use crate::messages::review::{
    BEAT_PAR, GRAPH, SMALL_STEPS, blame, explanation, lesson, lesson_after_play,
};
use crate::messages::scores::earned;

const MARKS: &str = "(your move)  [the better move]";
const CHART_ROWS: usize = 4;
const MAX_CHART_COLUMNS: usize = 60;
/// The most columns for one position, so that the chart of a short game stays small.
const MAX_BAR_WIDTH: usize = 3;
/// The room for the number of a last move, which sticks out right of the chart.
const LABEL_ROOM: usize = 4;
/// The explanation of a mistake starts with this.
const INDENT: &str = "  ";

/// A review, and the room and the characters that there are for it.
#[derive(Clone, Copy, Debug)]
pub struct ReviewText<'a> {
    /// The game as it ended, or as far as it has come.
    pub game: &'a History,
    pub review: &'a Review,
    /// Without a window, no line is wrapped.
    pub look: Look,
}

impl ReviewText<'_> {
    /// The scores, the lesson, the ledger, the chart and the mistakes.
    pub fn whole(&self) -> String {
        let lesson = self.wrapped(&lesson(self.review), "");
        let details = self.details();
        let gap = if details.is_empty() { "" } else { "\n" };
        format!("{}{lesson}{gap}{details}", self.scores())
    }

    /// The scores, the stars and the lesson.
    pub fn at_end(&self, summary: &Summary) -> String {
        let mut text = self.scores();
        if let Some(stars) = summary.stars {
            text += &format!("{}\n", earned(stars, self.look));
        }
        if summary.beats_par() {
            text += &format!("{BEAT_PAR}\n");
        }
        text + &self.wrapped(&lesson_after_play(self.review, &summary.header), "")
    }

    fn scores(&self) -> String {
        let game = self.game.game();
        let so_far = if game.is_game_over() { "" } else { " so far" };
        format!("Your score{so_far}: {}\nPar: {}\n", game.score(), self.review.par.score())
    }

    fn details(&self) -> String {
        let review = self.review;
        let is_behind = |ledger: &&Ledger| ledger.difference() > 0;
        let table =
            review.ledger.as_ref().filter(is_behind).map(|it| ledger::table(it, self.width()));
        let mut text = Vec::from_iter(table.into_iter().chain(self.chart())).join("\n");
        if review.ledger.is_some() && review.conclusion == Conclusion::SmallSteps {
            text += &self.wrapped(SMALL_STEPS, "");
        }
        for mistake in &self.review.mistakes {
            text += &self.board(mistake).unwrap_or_default();
            text += &self.wrapped(&blame(mistake), "");
            text += &self.wrapped(&explanation(mistake), INDENT);
        }
        text
    }

    /// On a terminal, the board before a mistake with both moves marked.
    fn board(&self, mistake: &Mistake) -> Option<String> {
        let game = self.game.game_after(mistake.index);
        let view = SameGameTextView::new(self.look)
            .with_hint(Some(mistake.better))
            .with_played(Some(mistake.played));
        let fits = self.look.is_terminal() && view.too_wide(game.size()).is_none();
        fits.then(|| format!("\n{}{MARKS}\n", view.board(&*game)))
    }

    /// The graph with its highest and lowest score, above the marks of the mistakes.
    fn chart(&self) -> Option<String> {
        let in_reach = &self.review.in_reach;
        let margin = in_reach.first()?.to_string().len().max(in_reach.last()?.to_string().len());
        let room = self.width().saturating_sub(margin + 1 + LABEL_ROOM).min(MAX_CHART_COLUMNS);
        let bar_width = (room / in_reach.len()).clamp(1, MAX_BAR_WIDTH);
        let columns = room.min(bar_width * in_reach.len());
        let graph = Graph::new(self.review, columns, CHART_ROWS)?;
        // A game that lost nothing would be a solid box.
        if graph.top == graph.bottom {
            return None;
        }

        let mut text = self.wrapped(&format!("{GRAPH}:"), "");
        for row in 0..CHART_ROWS {
            let score = match row {
                0 => graph.top.to_string(),
                _ if row == CHART_ROWS - 1 => graph.bottom.to_string(),
                _ => String::new(),
            };
            let bars: String = (0..columns)
                .map(|column| graph.fill(column, row).character(self.look.charset()))
                .collect();
            text += format!("{score:>margin$} {bars}").trim_end();
            text.push('\n');
        }
        let mut marks = vec![' '; margin + 1 + columns + LABEL_ROOM];
        for label in graph.labels(self.look.charset()) {
            for (mark, character) in
                marks[margin + 1 + label.column..].iter_mut().zip(label.text.chars())
            {
                *mark = character;
            }
        }
        Some(text + String::from_iter(marks).trim_end() + "\n")
    }

    fn width(&self) -> usize {
        match self.look.window() {
            Some(window) => window.cols,
            None => usize::MAX,
        }
    }

    fn wrapped(&self, sentence: &str, indent: &str) -> String {
        let lines = wrap(sentence, self.width().saturating_sub(indent.len()));
        lines.iter().map(|line| format!("{indent}{line}\n")).collect()
    }
}
