//! The Linux console's font has only the characters of the old IBM PC.

use ratatui::buffer::Buffer;

/// Characters that it lacks, and below each the one that stands in for it.
const LACKING: &str = "☆▏▕★◆✚✱╭╮╰╯┏┓┗┛━┃";
const STAND_INS: &str = "-  *♦+*┌┐└┘╔╗╚╝═║";

pub(super) fn substitute(buffer: &mut Buffer) {
    for cell in &mut buffer.content {
        let mut pairs = LACKING.chars().zip(STAND_INS.chars());
        if let Some((_, stand_in)) = pairs.find(|&(lacking, _)| cell.symbol().starts_with(lacking))
        {
            cell.set_char(stand_in);
        }
    }
}
