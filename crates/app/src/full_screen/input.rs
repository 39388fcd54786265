//! From the terminal's events to what the player meant. The buttons and the help have their keys
//! from here too.

use std::time::{Duration, Instant};

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use screen::{Action, Binding, Key, Layout, Target};

/// Further than any board reaches.
const TO_THE_EDGE: isize = 10_000;
/// How far one notch of the wheel scrolls.
const WHEEL_CELLS: isize = 3;

/// What the terminal must do after an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    /// Draw the scene.
    Continue,
    /// Clear the terminal first (Ctrl-L).
    Repaint,
    /// Stop until the shell says `fg` (Ctrl-Z).
    Suspend,
    /// Put the [last result](super::App::last_result) on the clipboard, and draw the scene.
    Copy,
    /// Leave.
    Quit,
}

/// What the player meant by a key or by the mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    /// Asked for by its key or its button.
    Action(Action),
    /// Move the cursor, by rows and by columns.
    Move(isize, isize),
    /// Move the view, by rows and by columns.
    Scroll(isize, isize),
    /// A key that does nothing on this page.
    OtherKey,
    /// The pointer moved here, with or without a button held.
    Point(Target),
    /// The left button went down.
    Press(Option<Target>),
    /// The right button went down.
    RightPress(Option<Target>),
    /// A button came up.
    Release(Option<Target>),
}

impl Input {
    /// Whether it is a key or a click, and not just the mouse moving or being let go.
    pub(crate) fn is_deliberate(self) -> bool {
        !matches!(self, Self::Point(_) | Self::Release(_) | Self::Scroll(..))
    }
}

/// The key that `event` presses. Windows also reports releases, which would make every key act twice.
pub(crate) fn pressed_key(event: &Event) -> Option<KeyEvent> {
    let key = event.as_key_event()?;
    if key.kind == KeyEventKind::Release {
        return None;
    }
    // Some terminals send Backspace and Enter as control codes.
    let has_control = key.modifiers == KeyModifiers::CONTROL;
    match key.code {
        KeyCode::Char('h') if has_control => Some(KeyCode::Backspace.into()),
        KeyCode::Char('j') if has_control => Some(KeyCode::Enter.into()),
        _ => Some(key),
    }
}

/// The key that `event` presses, or the place that it clicks on.
pub(crate) fn stroke(event: &Event, layout: &Layout) -> Option<Stroke> {
    match event {
        Event::Mouse(mouse) if mouse.kind == MouseEventKind::Down(MouseButton::Left) => {
            Some(Stroke::Click(layout.target(mouse.column, mouse.row)))
        }
        _ => Some(Stroke::Key(pressed_key(event)?.code)),
    }
}

/// What a key with Ctrl does, on every page.
pub(crate) fn control(key: KeyEvent) -> Option<Flow> {
    // With Caps Lock on, Windows sends a capital letter, and may add Shift.
    if key.modifiers.difference(KeyModifiers::SHIFT) != KeyModifiers::CONTROL {
        return None;
    }
    let flow = match key.code {
        KeyCode::Char('c' | 'C' | 'd' | 'D') => Flow::Quit,
        KeyCode::Char('z' | 'Z') => Flow::Suspend,
        KeyCode::Char('l' | 'L') => Flow::Repaint,
        _ => Flow::Continue,
    };
    Some(flow)
}

/// What a key means on a page with these `bindings`.
pub(crate) fn read_key(code: KeyCode, layout: &Layout, bindings: &[Binding]) -> Input {
    let page = layout.rows_in_view() as isize;
    match action(bindings, code) {
        Some(Action::Up) => Input::Move(-1, 0),
        Some(Action::Down) => Input::Move(1, 0),
        Some(Action::Left) => Input::Move(0, -1),
        Some(Action::Right) => Input::Move(0, 1),
        Some(Action::PageUp) => Input::Move(-page, 0),
        Some(Action::PageDown) => Input::Move(page, 0),
        Some(Action::RowStart) => Input::Move(0, -TO_THE_EDGE),
        Some(Action::RowEnd) => Input::Move(0, TO_THE_EDGE),
        Some(action) => Input::Action(action),
        None => Input::OtherKey,
    }
}

/// What the mouse means on the frame that has this `layout`, if it means anything.
pub(crate) fn read_mouse(mouse: MouseEvent, layout: &Layout) -> Option<Input> {
    let target = layout.target(mouse.column, mouse.row);
    let input = match mouse.kind {
        MouseEventKind::Down(MouseButton::Left) => match target {
            Some(Target::Button(action)) => Input::Action(action),
            Some(Target::Scroll(rows, cols)) => Input::Scroll(rows, cols),
            _ => Input::Press(target),
        },
        MouseEventKind::Down(MouseButton::Right) => Input::RightPress(target),
        MouseEventKind::Down(MouseButton::Middle) => return None,
        MouseEventKind::Up(_) => Input::Release(target),
        MouseEventKind::Moved | MouseEventKind::Drag(_) => Input::Point(target?),
        MouseEventKind::ScrollUp => turn_wheel(-WHEEL_CELLS, mouse.modifiers),
        MouseEventKind::ScrollDown => turn_wheel(WHEEL_CELLS, mouse.modifiers),
        MouseEventKind::ScrollLeft => Input::Scroll(0, -WHEEL_CELLS),
        MouseEventKind::ScrollRight => Input::Scroll(0, WHEEL_CELLS),
    };
    Some(input)
}

/// The wheel scrolls up and down, or sideways while Shift, Ctrl or Alt is held.
fn turn_wheel(cells: isize, modifiers: KeyModifiers) -> Input {
    if modifiers.is_empty() { Input::Scroll(cells, 0) } else { Input::Scroll(0, cells) }
}

/// The actions that move a cursor over a board.
pub(crate) const MOVES: [Action; 8] = {
    use Action::*;
    [Left, Up, Right, Down, RowStart, RowEnd, PageUp, PageDown]
};

/// The keys of `action`.
pub(crate) fn bind(action: Action, vi_keys: bool) -> Binding {
    let keys = if vi_keys { keys_for_vi(action) } else { usual_keys(action) };
    Binding { action, keys }
}

fn keys_for_vi(action: Action) -> &'static [Key] {
    use Action::*;
    match action {
        Left | Previous => &[Key::Left, Key::Char('h')],
        Down => &[Key::Down, Key::Char('j')],
        Up => &[Key::Up, Key::Char('k')],
        Right | Next => &[Key::Right, Key::Char('l')],
        // Here `h` moves left.
        Hint | Nudge | CoachsMove => &[Key::Char('i')],
        _ => usual_keys(action),
    }
}

fn usual_keys(action: Action) -> &'static [Key] {
    use Action::*;
    match action {
        Left | Previous => &[Key::Left],
        Up => &[Key::Up],
        Right | Next => &[Key::Right],
        Down => &[Key::Down],
        StepBack => &[Key::Char(','), Key::Char('u')],
        StepOn => &[Key::Char('.')],
        NextMistake => &[Key::Char('t'), Key::PgDn],
        RowStart | First | ToStart => &[Key::Home],
        RowEnd | Last | ToEnd => &[Key::End],
        PageUp | EarlierMonth | PreviousMistake => &[Key::PgUp],
        PageDown | LaterMonth => &[Key::PgDn],
        NextBlock | NextTab => &[Key::Tab],
        PreviousBlock | PreviousTab => &[Key::ShiftTab],
        Choose | PlayDay | PlayPuzzle | Remove | Pick | Resume | Open | Learn | Begin | Accept => {
            &[Key::Enter, Key::Char(' ')]
        }
        Done => &[Key::Enter],
        Play | Pause => &[Key::Char(' '), Key::Enter],
        TypeMatch => &[Key::Digit, Key::Char('m')],
        TypeSwap => &[Key::Char('s')],
        TypeCommand => &[Key::Char(':')],
        TypeCard | TypeNumber => &[Key::Digit],
        Swap | TrySwap => &[Key::Char('x')],
        Undo | BringBack | TakeBack => &[Key::Char('u')],
        Redo => &[Key::Char('r')],
        OpenReview => &[Key::Char('e')],
        Hint | Nudge | CoachsMove => &[Key::Char('h')],
        Restart | SameDeal => &[Key::Char('a')],
        NewDeal | PlayAgain | SkipPuzzle | LearnMore => &[Key::Char('n')],
        Watch | WatchGame | WatchLine | PauseLine => &[Key::Char('w')],
        OthersGames => &[Key::Char('o')],
        ToGame => &[Key::Char('g')],
        PutAside => &[Key::Char('z')],
        Puzzles => &[Key::Char('p')],
        NextPuzzle => &[Key::Char('n'), Key::Enter],
        Decks => &[Key::Char('d'), Key::Enter],
        Copy => &[Key::Char('c')],
        Theme => &[Key::Char('v')],
        Help => &[Key::Char('?')],
        Cancel | Back | ListInGame => &[Key::Esc],
        Menu | ListForOtherAlphabets => &[],
        Quit => &[Key::Char('q')],
    }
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

/// Systems allow half a second between the two clicks, and a small child needs more.
const INTERVAL: Duration = Duration::from_millis(700);

/// A key or a click.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stroke {
    Key(KeyCode),
    Click(Option<Target>),
}

/// Keeps a stroke from counting twice. Any other one is meant, however quick.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Guard {
    pub(crate) stroke: Stroke,
    pub(crate) time: Instant,
}

impl Guard {
    pub(crate) fn holds_back(self, stroke: Stroke, now: Instant) -> bool {
        stroke == self.stroke && now.duration_since(self.time) < INTERVAL
    }
}
