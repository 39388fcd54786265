//! The keys of every action. Input, the buttons and the help all come from here.

use crossterm::event::KeyCode;
use screen::{Action, Binding, Key};

/// The actions that move a cursor over a board.
pub(crate) const MOVES: [Action; 8] = {
    use Action::*;
    [Left, Up, Right, Down, RowStart, RowEnd, PageUp, PageDown]
};

/// The keys of `action`.
pub(crate) fn bind(action: Action, vi_keys: bool) -> Binding {
    use Action::*;
    let keys: &[Key] = match action {
        Left | Previous | StepBack if vi_keys => &[Key::Left, Key::Char('h')],
        Down | NextMistake if vi_keys => &[Key::Down, Key::Char('j')],
        Up | PreviousMistake if vi_keys => &[Key::Up, Key::Char('k')],
        Right | Next | StepOn if vi_keys => &[Key::Right, Key::Char('l')],
        // With vi keys, `h` moves left.
        Hint | Nudge if vi_keys => &[Key::Char('i')],
        Left | Previous | StepBack => &[Key::Left],
        Up | PreviousMistake => &[Key::Up],
        Right | Next | StepOn => &[Key::Right],
        Down | NextMistake => &[Key::Down],
        RowStart | First | ToStart => &[Key::Home],
        RowEnd | Last | ToEnd => &[Key::End],
        PageUp | EarlierMonth => &[Key::PgUp],
        PageDown | LaterMonth => &[Key::PgDn],
        NextBlock => &[Key::Tab],
        PreviousBlock => &[Key::ShiftTab],
        Choose | PlayDay | Remove | Pick | Replay | Resume | Review | Learn | Begin => {
            &[Key::Enter, Key::Char(' ')]
        }
        Done | ListInReview => &[Key::Enter],
        Play | Pause => &[Key::Char(' '), Key::Enter],
        TypeMatch => &[Key::Digit, Key::Char('m')],
        TypeSwap | Scores => &[Key::Char('s')],
        TypeCommand => &[Key::Char(':')],
        TypeCard | TypeNumber => &[Key::Digit],
        Swap => &[Key::Char('x')],
        Undo | BringBack => &[Key::Char('u')],
        Redo | OpenReview => &[Key::Char('r')],
        ReplayGame => &[Key::Char('r'), Key::Right],
        Hint | Nudge => &[Key::Char('h')],
        Restart | SameDeal => &[Key::Char('a')],
        NewDeal | PlayAgain => &[Key::Char('n')],
        Watch | WatchFromReview => &[Key::Char('w')],
        Retry | NextRetry | Statistics => &[Key::Char('t')],
        Games => &[Key::Char('g')],
        Puzzles => &[Key::Char('p')],
        PlayPuzzle => &[Key::Enter, Key::Char(' ')],
        NextPuzzle | SkipPuzzle => &[Key::Char('n')],
        Decks => &[Key::Char('d'), Key::Enter],
        Copy | Calendar => &[Key::Char('c')],
        Theme => &[Key::Char('v')],
        Help => &[Key::Char('?')],
        Cancel | Back | ListInGame | ListInMenu => &[Key::Esc],
        Menu => &[],
        Quit => &[Key::Char('q')],
    };
    Binding { action, keys }
}

/// The first of `bindings` that has this key.
pub(crate) fn action(bindings: &[Binding], code: KeyCode) -> Option<Action> {
    // On a layout without Latin letters, any letter leads to the list that stands in for them.
    if code.as_char().is_some_and(|letter| letter.is_alphabetic() && !letter.is_ascii()) {
        return bindings.iter().map(|binding| binding.action).find(|action| action.opens_list());
    }
    let key = key_of(code)?;
    let binding = bindings.iter().find(|binding| binding.keys.contains(&key))?;
    Some(binding.action)
}

/// The key as a binding names it, if one can. A letter is the same key in either case.
fn key_of(code: KeyCode) -> Option<Key> {
    let key = match code {
        KeyCode::Char('0'..='9') => Key::Digit,
        KeyCode::Char(character) => Key::Char(character.to_ascii_lowercase()),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Left => Key::Left,
        KeyCode::Up => Key::Up,
        KeyCode::Right => Key::Right,
        KeyCode::Down => Key::Down,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PgUp,
        KeyCode::PageDown => Key::PgDn,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::ShiftTab,
        _ => return None,
    };
    Some(key)
}
