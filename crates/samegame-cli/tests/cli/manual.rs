//! The completion scripts and the manual page.

use crate::sandbox::Sandbox;

#[test]
fn completions_and_the_manual_know_every_command() {
    for command in [
        "completions bash",
        "completions zsh",
        "completions fish",
        "completions powershell",
        "completions elvish",
        "man",
    ] {
        // The manual page escapes its hyphens.
        let text = Sandbox::new().play(command, "").replace("\\-", "-");
        for word in ["automatch", "first-card", "threads", "no-animation", "retry"] {
            assert!(text.contains(word), "{command} lacks {word}");
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn bash_completes_file_names() {
    let sandbox = Sandbox::new();
    sandbox.write(".script", sandbox.play("completions bash", ""));
    for words in ["resume", "replay", "review --watch", "gravity --board", "memory --save"] {
        // The cursor is in an empty word that follows `samegame` and these.
        let cursor = 1 + words.split(' ').count();
        let previous = words.rsplit(' ').next().unwrap();
        let script = format!(
            ". ./.script; COMP_WORDS=(samegame {words} ''); COMP_CWORD={cursor}
            _samegame_with_files samegame '' {previous}; echo ${{COMPREPLY[@]}}"
        );
        let offered = sandbox.command("bash").args(["-c", &script]).output().unwrap().stdout;
        assert!(String::from_utf8(offered).unwrap().contains("stripes"), "{words}");
    }
}
