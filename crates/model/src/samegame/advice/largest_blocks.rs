use super::Plan;
use super::line::Line;
use crate::{History, Piece};

/// The largest block of the solver's game, where it is far larger than any of the player's.
///
/// A game that loses its points in small steps has no one mistake, but this still shows what it
/// lacked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LargestBlocks {
    /// The colour of the solver's block.
    pub piece: Piece,
    /// Its pieces.
    pub par_size: usize,
    /// The pieces of the player's largest block, of any colour.
    pub played_size: usize,
}

impl LargestBlocks {
    /// Plays both games. `None` unless the player's is over, and par's largest block is at least
    /// half as large again as the player's.
    ///
    /// ```
    /// use model::{ClassicSameGame, History, LargestBlocks, Plan};
    ///
    /// let start = History::new(Box::new(ClassicSameGame::new("R R G G R R".parse()?, 0)?));
    /// let played = start.following(&["m 1 5".parse()?, "m 1 3".parse()?, "m 1 1".parse()?]);
    /// let par = Plan::new(vec!["m 1 3".parse()?, "m 1 1".parse()?], 1004);
    /// let blocks = LargestBlocks::of(&played, &par).unwrap();
    /// assert_eq!((blocks.par_size, blocks.played_size), (4, 2));
    /// assert_eq!(LargestBlocks::of(&played, &Plan::new(played.moves().to_vec(), 1000)), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn of(history: &History, par: &Plan) -> Option<Self> {
        if !history.game().is_game_over() {
            return None;
        }
        let start = history.game_after(0);
        let played_size = Line::play(&*start, history.moves()).largest()?.size();
        let par_line = Line::play(&*start, par.moves());
        let largest = par_line.largest()?;
        let blocks = Self { piece: largest.piece, par_size: largest.size(), played_size };
        (2 * blocks.par_size >= 3 * played_size).then_some(blocks)
    }
}
