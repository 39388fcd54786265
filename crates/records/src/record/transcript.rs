//! A record as it is written, and how two copies of one game stand to each other.

use std::fmt;

use super::header::Header;
use super::recorded::Recorded;

/// The text of a record, in parts. It keeps up with its game at the cost of one line a move.
#[derive(Clone, Debug)]
pub struct Transcript {
    pub header: Header,
    /// The lines between the header and the moves.
    start: String,
    moves: Vec<String>,
}

impl Transcript {
    /// `header` must state the progress of `game`.
    pub fn of(header: Header, game: &impl Recorded) -> Self {
        let mut transcript = Self { header, start: game.start_lines(), moves: Vec::new() };
        transcript.copy_moves(game);
        transcript
    }

    /// Takes in what has changed. The first `unchanged` moves are those that it has already.
    pub fn update(&mut self, header: Header, game: &impl Recorded, unchanged: usize) {
        self.header = header;
        self.moves.truncate(unchanged);
        self.copy_moves(game);
    }

    fn copy_moves<G: Recorded>(&mut self, game: &G) {
        let new = &game.played()[self.moves.len()..];
        self.moves.extend(new.iter().copied().map(G::move_line));
    }

    /// Whether this is the record `earlier`, as it stands or played on, so that it may take its place.
    pub fn replaces(&self, earlier: &Self) -> bool {
        if self.header.started != earlier.header.started {
            return false;
        }
        if earlier.header.progress.finished {
            let judgement = |game: &Header| (game.facts.ended, game.facts.repeat);
            return self.has_same_end(earlier)
                && judgement(&self.header) == judgement(&earlier.header);
        }
        self.is_same_game(earlier) && self.keeps_marks_of(earlier) && self.can_follow(earlier)
    }

    /// Whether both are one game that came to its end in the same way.
    pub(crate) fn has_same_end(&self, other: &Self) -> bool {
        self.is_same_game(other)
            && other.header.progress.finished
            && self.moves == other.moves
            && self.header.facts.answers == other.header.facts.answers
    }

    /// A sum that grows with everything that is done in a game. It orders the copies that went one way.
    pub(crate) fn steps(&self) -> usize {
        let Header { facts, progress, .. } = &self.header;
        // A move that was taken back is two steps, of which the moves keep no trace.
        let undone = facts.moves_undone.saturating_mul(2);
        let marks = usize::from(progress.used_undo) + usize::from(progress.used_hints);
        let others = self.moves.len() + self.header.answers().len() + marks;
        undone.saturating_add(facts.hints_taken).saturating_add(others)
    }

    fn is_same_game(&self, earlier: &Self) -> bool {
        let is_same_player = self.header.facts.player == earlier.header.facts.player;
        self.header.game_id() == earlier.header.game_id()
            && (self.start == earlier.start || earlier.header.is_before_cards())
            && (is_same_player || !earlier.header.is_begun())
    }

    fn keeps_marks_of(&self, earlier: &Self) -> bool {
        let (later, earlier) = (&self.header, &earlier.header);
        (later.progress.used_hints || !earlier.progress.used_hints)
            && (later.progress.used_undo || !earlier.progress.used_undo)
            && later.facts.hints_taken >= earlier.facts.hints_taken
            && later.answers().starts_with(earlier.answers())
    }

    /// Whether it has each move of `earlier`, or has taken back enough moves since to have had them.
    fn can_follow(&self, earlier: &Self) -> bool {
        let pairs = self.moves.iter().zip(&earlier.moves);
        let shared = pairs.take_while(|(one, other)| one == other).count();
        let missing = earlier.moves.len() - shared;
        self.header.facts.moves_undone >= earlier.header.facts.moves_undone.saturating_add(missing)
    }
}

impl fmt::Display for Transcript {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.header.write(f)?;
        writeln!(f, "{}moves:", self.start)?;
        for line in &self.moves {
            writeln!(f, "{line}")?;
        }
        writeln!(f, "end")
    }
}
