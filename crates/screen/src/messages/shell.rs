//! The words of a printed command. Each is safe to print, and means the same when it is pasted.

use std::path::Path;

use model::notation::escape;
use records::PlayerName;

/// A path as one word of a command.
pub fn path_argument(path: &Path) -> String {
    let bytes = path.as_os_str().as_encoded_bytes();
    // It would be taken for an option.
    if bytes.starts_with(b"-") {
        return path_argument(&Path::new(".").join(path));
    }
    quote(bytes)
}

/// What makes a command that of `player`, with a space before it; empty for the menu's player.
pub fn name_option(player: Option<&PlayerName>) -> String {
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
