//! What the sentences call the player's controls.

use crate::{Action, Binding};

/// A sentence names an action, and the front end says with this which key or button that is.
#[derive(Clone, Copy, Debug)]
pub struct Controls {
    /// The key or the button of an action, which can be pressed.
    pub name: fn(Action) -> String,
    /// What takes the thing that is pointed at. It starts a sentence, as do the next three.
    pub choose: &'static str,
    /// What takes a row of a list, where the first click only selects it.
    pub choose_selected: &'static str,
    /// The two controls that take the next or the previous choice.
    pub sideways: &'static str,
    /// The ways to go through a line of moves.
    pub steps: &'static str,
    /// What can be pressed merely to go on.
    pub anything: &'static str,
    /// The rest are whole sentences on how a board or a question is handled.
    pub how_to_remove: &'static str,
    pub how_to_remove_or_swap: &'static str,
    pub how_to_swap: &'static str,
    pub how_to_swap_in_full: &'static str,
    pub how_to_pick: &'static str,
    pub how_to_answer: &'static str,
}

impl Controls {
    /// For a keyboard, and a mouse beside it.
    pub const KEYBOARD: Self = Self {
        name: first_key,
        choose: "Enter or a click",
        choose_selected: "Enter or a second click",
        sideways: "Left and Right",
        steps: "The keys , and . or a click",
        anything: "any key",
        how_to_remove: "Click a block of one color to remove it, or use the arrows and Enter.",
        how_to_remove_or_swap: "Click a block of one color, or use the arrows and Enter. Drag, or x, swaps.",
        how_to_swap: "To swap, press x or drag.",
        how_to_swap_in_full: "To swap, drag a piece; or press x, move, and press Enter.",
        how_to_pick: "Pick a card: Enter, a click, or type its row and column.",
        how_to_answer: "Press its digit, or click it.",
    };

    pub fn name(&self, action: Action) -> String {
        (self.name)(action)
    }
}

/// No sentence names an action whose first key the vi keys change.
fn first_key(action: Action) -> String {
    Binding::of(action, false).keys.first().map(ToString::to_string).unwrap_or_default()
}
