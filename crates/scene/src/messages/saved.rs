//! Saved games, and the commands that lead back to them.

use std::fmt::Display;
use std::path::Path;

use model::notation::escape;
use records::PlayerName;
use records::record::Header;
use records::scores::Summary;
use view::Look;

use super::{scores, setup};
use crate::{Action, Controls};

/// This takes the place of the command that leads back to a game.
pub const NOT_KEPT: &str = "This game was not kept.";

/// A game of several is about to give way to a new one.
pub fn ask_to_drop(controls: &Controls) -> String {
    let new = controls.name(Action::NewDeal);
    format!("Drop this game for everyone? Press {new} again for a new one.")
}

/// A game in progress has given way to a new one.
pub fn dropped(controls: &Controls) -> String {
    format!("A fresh start. Press {} to bring your game back.", controls.name(Action::BringBack))
}

/// A game that was dropped has been brought back.
pub const BROUGHT_BACK: &str = "Your game is back.";

/// A game that the player is leaving.
#[derive(Clone, Copy, Debug)]
pub struct LeftGame<'a> {
    pub header: &'a Header,
    /// The file that holds it as it stands, if one does.
    pub record: Option<&'a Path>,
    /// What `--name` says in this run. The games after a resumed one are that player's too.
    pub name: Option<&'a PlayerName>,
}

impl LeftGame<'_> {
    /// The command that leads back to it. A game that was not begun needs no word.
    pub fn way_back(self) -> Option<String> {
        match self.record.map(path_argument) {
            Some(record) if self.header.progress.finished => {
                Some(format!("Replay it: samegame replay {record}"))
            }
            Some(record) => {
                Some(format!("Resume with: samegame resume {record}{}", name_option(self.name)))
            }
            None => self.header.is_begun().then(|| NOT_KEPT.into()),
        }
    }

    fn where_it_was_left(self) -> String {
        let game = self.header;
        let score = scores::score(game.setup(), game.progress.score);
        let mut lines = vec![format!("{}: left at {score}.", setup::describe_game(game.spec))];
        lines.extend(self.way_back());
        if let Some(seed) = game.seed_to_share() {
            lines.push(format!("Share this deal: {}", setup::deal_command(game.setup(), seed)));
        }
        lines.join("\n")
    }
}

/// After the full screen: the last result, to share, and the way back to the last game.
pub fn farewell(game: Option<LeftGame>, result: Option<&Summary>, look: Look) -> String {
    let mut paragraphs = Vec::new();
    if let Some(result) = result {
        paragraphs.push(scores::to_share(result, look));
    }
    match game {
        Some(game) if game.header.progress.finished => paragraphs.extend(game.way_back()),
        Some(game) if game.header.progress.has_moves || result.is_none() => {
            paragraphs.push(game.where_it_was_left())
        }
        _ => {}
    }
    paragraphs.iter().map(|paragraph| format!("{paragraph}\n")).collect::<Vec<_>>().join("\n")
}

/// The heading of one move in a replay.
pub fn replayed_move(number: usize, action: impl Display) -> String {
    format!("\nMove {number}: {action}")
}

/// A path as one word of a command: safe to print, and the same when it is pasted.
pub fn path_argument(path: &Path) -> String {
    let bytes = path.as_os_str().as_encoded_bytes();
    // A path that starts with a dash would be taken for an option.
    if bytes.starts_with(b"-") {
        return path_argument(&Path::new(".").join(path));
    }
    quote(bytes)
}

/// What makes a command that of `player`, with a space before it; empty for the menu's player.
pub(crate) fn name_option(player: Option<&PlayerName>) -> String {
    let Some(name) = player.map(PlayerName::to_string) else { return String::new() };
    let separator = if name.starts_with('-') { '=' } else { ' ' };
    format!(" --name{separator}{}", quote(name.as_bytes()))
}

fn quote(word: &[u8]) -> String {
    let text = String::from_utf8_lossy(word);
    if text.chars().all(needs_no_quotes) {
        return text.into();
    }
    if cfg!(windows) {
        return format!("\"{}\"", text.replace(char::is_control, "?"));
    }
    let is_printable = text.as_bytes() == word && escape(&text) == text;
    match shlex::try_quote(&text) {
        Ok(quoted) if is_printable => quoted.into(),
        _ => through_printf(word),
    }
}

fn needs_no_quotes(character: char) -> bool {
    let is_windows_separator = cfg!(windows) && character == '\\';
    character.is_alphanumeric() || "/._-:+".contains(character) || is_windows_separator
}

/// Spells a word in ASCII, since a terminal may change or obey characters that cannot be seen.
fn through_printf(word: &[u8]) -> String {
    // A shell drops the line ends at the end of a command's output.
    let length = word.iter().rposition(|&byte| byte != b'\n').map_or(0, |last| last + 1);
    let mut format = String::new();
    for &byte in &word[..length] {
        if byte.is_ascii_alphanumeric() || b"/._".contains(&byte) {
            format.push(byte.into());
        } else {
            format += &format!("\\{byte:03o}");
        }
    }
    format!("\"$(printf '{format}')\"{}", "'\n'".repeat(word.len() - length))
}

#[cfg(all(test, unix))]
mod tests {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;
    use std::process::Command;

    use super::*;

    fn pasted(name: &[u8]) -> Vec<u8> {
        let word = path_argument(Path::new(OsStr::from_bytes(name)));
        assert!(word.lines().all(|line| escape(line) == line), "{word}");
        Command::new("sh").args(["-c", &format!("printf %s {word}")]).output().unwrap().stdout
    }

    #[test]
    fn a_shell_reads_every_name_back() {
        let names =
            ["Zoë.txt", "it's $HOME! `x` *", "a\u{a0}b", "👩\u{200d}🚀%s\\", "\x1b[2J\n1\n"];
        for name in names.map(str::as_bytes).into_iter().chain([&b"\xff1"[..]]) {
            assert_eq!(pasted(name), name);
        }
        assert_eq!(pasted(b"-x.txt"), b"./-x.txt");
    }
}
