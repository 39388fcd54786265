//! The note with which a player's own deck opens.

use decks::DeckOptions;

fn note(text: &str) -> String {
    scene::messages::deck::note(&decks::read_deck(text, &DeckOptions::default()).unwrap())
}

#[test]
fn the_note_tells_what_was_read_skipped_and_guessed() {
    let long = format!("{},{}", "question ".repeat(20), "答".repeat(99));
    let decks = [
        "dog,chien\ncat,chat",
        "begin,anfangen\nstart,anfangen\ntree,Baum",
        "#separator:tab\ndog\tchien",
        "Pets\n\nFront;Back\ndog;chien\ncow;\ncat;chat\nhen;[sound:hen.mp3]",
        "# mine\n# too\n```\nWord|Meaning\ndog|chien\nchien|dog\n```",
        "swedish;polish;lesson\nhund;pies;1",
        "dog - chien, toutou\ncat - chat, minou",
        "dog: chien\ncat: chat",
        "dog,chien\nsun\nmoon",
        "Front,Back,Note\nsun,,star",
        "<b>dog</b>\tchien",
        "owl\t\"bird\nfoot\t12\"",
        &long,
    ];
    insta::assert_snapshot!(decks.map(note).join("\n"));
}
