//! The Linux console's font has only the characters of the old IBM PC.

use ratatui::buffer::Buffer;

/// Replaces each character that the font lacks.
pub(crate) fn substitute(buffer: &mut Buffer) {
    for cell in &mut buffer.content {
        if let Some(stand_in) = cell.symbol().chars().next().and_then(stand_in) {
            cell.set_char(stand_in);
        }
    }
}

/// `None` for a character that can stay.
fn stand_in(character: char) -> Option<char> {
    Some(match character {
        '☆' => '-',
        '▏' | '▕' => ' ',
        '★' | '✱' => '*',
        '◆' => '♦',
        '✚' => '+',
        '╭' => '┌',
        '╮' => '┐',
        '╰' => '└',
        '╯' => '┘',
        '┏' => '╔',
        '┓' => '╗',
        '┗' => '╚',
        '┛' => '╝',
        '━' => '═',
        '┃' => '║',
        _ => return None,
    })
}
