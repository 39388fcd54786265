//! Proves the best score of a small game by trying every line of play. Nothing is pruned or
//! estimated. It makes the puzzles, and gives the hints in them.

mod small_board;

use foldhash::HashMap;
use model::{GameType, Move, Plan, SameGameState};

use small_board::{Choice, SmallRules, State};

/// The best that can still be done from a state.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Best {
    /// The most points to come, with the bonus or the penalty at the end.
    pub points: i64,
    /// How many sequences of moves make that many.
    pub lines: u64,
    /// The chance that random play does, if each legal move is as likely as any other.
    pub chance: f64,
}

/// The best of every state that a position can lead to.
#[derive(Debug)]
pub struct Proof {
    rules: SmallRules,
    start: State,
    known: HashMap<State, Best>,
}

impl Proof {
    /// Searches `game` from where it stands. The time grows steeply with its cells and its swaps.
    ///
    /// `None` for more than 7 rows, 8 columns or 4 colours, and for rules that it does not know.
    pub fn new(game: &dyn SameGameState) -> Option<Self> {
        let rules = SmallRules::new(GameType::of(game)?, game.size())?;
        let start = rules.state(game)?;
        let mut proof = Self { rules, start, known: HashMap::default() };
        proof.search(start);
        Some(proof)
    }

    /// The best that can be done from the start.
    pub fn best(&self) -> Best {
        self.known[&self.start]
    }

    /// The most points that can be made with each legal first move.
    pub fn points_by_first_move(&self) -> Vec<i64> {
        self.rules.choices(self.start).iter().map(|choice| self.points_after(choice)).collect()
    }

    /// Every sequence of moves that ends on the best score.
    pub fn best_lines(&self) -> Vec<Vec<Move>> {
        self.best_lines_from(self.start)
    }

    /// One of the best ways to finish `game`; `None` where [`Proof::new`] is.
    pub fn best_plan(game: &dyn SameGameState) -> Option<Plan> {
        // At the end of a game, its score has the bonus or the penalty already.
        if game.is_game_over() {
            return Some(Plan::new(Vec::new(), game.score()));
        }
        let proof = Self::new(game)?;
        let mut moves = Vec::new();
        let mut state = proof.start;
        while let Some(choice) = proof.best_choices(state).first() {
            moves.push(choice.action);
            state = choice.after;
        }
        Some(Plan::new(moves, game.score() + proof.best().points))
    }

    fn best_lines_from(&self, state: State) -> Vec<Vec<Move>> {
        let choices = self.best_choices(state);
        if choices.is_empty() {
            return vec![Vec::new()];
        }
        let mut lines = Vec::new();
        for choice in choices {
            for rest in self.best_lines_from(choice.after) {
                lines.push([&[choice.action], &rest[..]].concat());
            }
        }
        lines
    }

    fn best_choices(&self, state: State) -> Vec<Choice> {
        let mut choices = self.rules.choices(state);
        choices.retain(|choice| self.points_after(choice) == self.known[&state].points);
        choices
    }

    fn points_after(&self, choice: &Choice) -> i64 {
        choice.points + self.known[&choice.after].points
    }

    fn search(&mut self, state: State) -> Best {
        if let Some(&best) = self.known.get(&state) {
            return best;
        }
        let choices = self.rules.choices(state);
        let best = if choices.is_empty() {
            Best { points: self.rules.end_score(state), lines: 1, chance: 1.0 }
        } else {
            self.best_of(&choices)
        };
        self.known.insert(state, best);
        best
    }

    /// The chances are only added and divided, in a fixed order, so every machine rounds them alike.
    fn best_of(&mut self, choices: &[Choice]) -> Best {
        let mut best = Best { points: i64::MIN, lines: 0, chance: 0.0 };
        for choice in choices {
            let rest = self.search(choice.after);
            let points = choice.points + rest.points;
            if points > best.points {
                best = Best { points, ..rest };
            } else if points == best.points {
                best.lines += rest.lines;
                best.chance += rest.chance;
            }
        }
        best.chance /= choices.len() as f64;
        best
    }
}
