//! The preview of a deck in line mode.

use std::io::{self, BufRead, Write};

use controller::{Command, Console};
use model::memory::Deck;
use model::notation::escape;
use records::VariantArray;
use records::record::DeckFile;
use scene::messages::deck as words;
use scene::{DeckSetting, Failure, reports};

use super::is_command;
use crate::ports::Ports;
use crate::session::DeckPreview;

/// For a terminal that does not tell its size.
const USUAL_WIDTH: usize = 80;

/// Shows the deck until the player accepts it; `None` if they quit.
pub fn preview(
    mut deck: DeckPreview,
    ports: &Ports,
    console: &mut Console<impl BufRead, impl Write>,
) -> io::Result<Option<(DeckFile, Deck)>> {
    show(&deck, console)?;
    while let Some(line) = console.read_line("> ")? {
        let result = match line.trim_start() {
            "" => match deck.accept(ports) {
                Ok(accepted) => return Ok(Some(accepted)),
                Err(failure) => Some(Err(failure)),
            },
            line if is_command(line, Command::Quit) => break,
            line => choose(&mut deck, line),
        };
        match result {
            Some(Ok(())) => show(&deck, console)?,
            Some(Err(failure)) => console.say(&escape(&failure.to_string()))?,
            None => console.say(words::TO_CHOOSE_BY_LETTERS)?,
        }
    }
    Ok(None)
}

fn show(deck: &DeckPreview, console: &mut Console<impl BufRead, impl Write>) -> io::Result<()> {
    let width = console.look().window().map_or(USUAL_WIDTH, |window| window.cols);
    console.say(&words::some_rows(deck.file.name()))?;
    console.show(&reports::deck_preview(&deck.preview, width))?;
    console.say(words::TO_CHOOSE_BY_LETTERS)
}

/// `None` if the line is no choice.
fn choose(deck: &mut DeckPreview, line: &str) -> Option<Result<(), Failure>> {
    let (letter, rest) = line.split_at(line.ceil_char_boundary(1));
    let mut settings = DeckSetting::VARIANTS.iter().copied();
    let setting = settings.find(|setting| setting.letter().eq_ignore_ascii_case(letter))?;
    match setting {
        _ if rest.trim().is_empty() => Some(deck.step(setting, 1)),
        // A word such as "back" is no letter with the name of a column.
        _ if rest.starts_with(char::is_alphabetic) => None,
        DeckSetting::Front | DeckSetting::Back => Some(deck.choose(setting, rest)),
        DeckSetting::Separator => Some(deck.choose(setting, rest.strip_prefix(' ')?)),
        DeckSetting::Header | DeckSetting::Html => None,
    }
}
