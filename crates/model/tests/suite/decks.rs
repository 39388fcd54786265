//! The built-in decks, and the files that people make their own from.

use std::collections::BTreeSet;

use model::memory::{Deck, DeckKind, FirstCard, MemoryBoard, MemoryGame, Table};
use model::notation::{MAX_FACE_CHARS, read_deck};
use model::spec::MemorySetup;
use model::{SetupError, Size};

const PLAIN: &str = include_str!("../decks/plain.csv");

fn deck(text: impl AsRef<[u8]>) -> Deck {
    read_deck(text.as_ref()).unwrap().board
}

fn finished(mut game: MemoryGame) -> Table {
    while let Some(hint) = game.hint() {
        game.pick(hint.card()).unwrap();
    }
    game.table()
}

/// The two labels of each value.
fn pairs(table: &Table) -> Vec<Vec<&str>> {
    let cards = |&value| table.size().positions().filter(move |&at| table.face(at) == Some(value));
    table
        .deck()
        .iter()
        .map(|value| cards(value).filter_map(|at| table.label(at)).collect())
        .collect()
}

fn dealt(deck: DeckKind, rows: usize, cols: usize, seed: u64) -> Result<Table, SetupError> {
    let solo = MemorySetup::solo(Size::new(rows, cols)?, FirstCard::Shown);
    MemorySetup { deck, ..solo }.deal(seed).map(finished)
}

#[test]
fn every_way_to_save_a_deck_gives_the_same_one() {
    let tabs =
        "dog\tchien\ncat\tchat\nhorse\tcheval\nyes, please\toui, merci\nsummer\tété\nschool\técole";
    let utf16: Vec<_> =
        format!("\u{feff}{tabs}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let each_line = |edit: fn(&str) -> String| PLAIN.lines().map(edit).collect::<String>();
    let texts = [
        include_str!("../decks/anki.txt").into(),
        include_str!("../decks/spreadsheet.csv").into(),
        tabs.into(),
        format!("sep=;\n{}", tabs.replace('\t', ";")),
        PLAIN.replace('\n', "\r"),
        PLAIN.replace('\n', "\n\n,,\n"),
        PLAIN.replace("\",\"", "\", \""),
        each_line(|line| format!(",{line},noun,7\n")),
        format!("id,TERM,Definition\n{}", each_line(|line| format!("1,{line}\n"))),
        format!("French words\n{PLAIN}"),
        format!("# mine\nWeek 3, animals\n\nEnglish,French\n{PLAIN}"),
        format!("{PLAIN}\nchien,dog\n"),
    ];
    for text in texts {
        assert_eq!(deck(&text), deck(PLAIN), "{text}");
    }
    assert_eq!((deck(utf16), deck(PLAIN).pairs()), (deck(PLAIN), 6));
}

#[test]
fn what_is_skipped_is_noted_and_a_pair_is_never_taken_for_a_heading() {
    let notes = |text: &str| read_deck(text.as_bytes()).unwrap().notes;
    assert_eq!(
        notes(include_str!("../decks/spreadsheet.csv")),
        ["line 1: skipped the title 'Week 3 words'", "line 3: skipped the header 'Front Back'"]
    );
    assert_eq!(notes("a,b,x\n\nc,d,x\ne,f"), ["line 1 and 1 more: ignored the further columns"]);
    for (text, pairs) in [
        (include_str!("../decks/single.txt"), 4),
        ("hot,cold\nup,down\nfront,back", 3),
        ("sun\ndog,chien\nmoon", 3),
        ("My words\n\nsun\nmoon\nstar", 3),
        ("Word\nsun\nmoon", 2),
        ("#fff,white\n\"two\nlines\",x", 2),
    ] {
        assert_eq!(deck(text).pairs(), pairs, "{text}");
    }
}

#[test]
fn a_bad_deck_is_refused_with_its_line_and_cause() {
    let long = format!("a,b\nc,{}", "x".repeat(MAX_FACE_CHARS + 1));
    let files = [
        &include_bytes!("../decks/windows-1252.csv")[..],
        b"a,b\n\"c,d\ne,f\n\"g\",h",
        b"#separator:star\na*b",
        b"Front,Back\n,\n",
        long.as_bytes(),
    ];
    insta::assert_snapshot!(files.map(|file| read_deck(file).unwrap_err().to_string()).join("\n"));
}

#[test]
fn a_face_stays_text() {
    assert_eq!(deck("\"a\x1b[2J\r\nb\u{202e}\u{9b}\",👩‍🚀"), deck("a [2J b,👩‍🚀"));
}

#[test]
fn the_built_in_decks_fill_every_board_or_name_their_largest() {
    for (seed, (rows, cols)) in (0..).zip([(1, 2), (4, 4), (5, 10), (10, 10)]) {
        for &kind in DeckKind::BUILT_IN {
            let Ok(table) = dealt(kind, rows, cols, seed) else {
                let error = dealt(kind, rows, cols, seed).unwrap_err().to_string();
                assert!(kind == DeckKind::Letters && error.ends_with("its largest board is 5x10"));
                continue;
            };
            let meaning = |label: &str| match label.split_once('+') {
                Some((a, b)) => (a.parse::<u8>().unwrap() + b.parse::<u8>().unwrap()).to_string(),
                None => label.to_lowercase(),
            };
            let pairs = pairs(&table);
            assert!(pairs.iter().all(|pair| meaning(pair[0]) == meaning(pair[1])));
            assert!(
                pairs.iter().all(|pair| (pair[0] != pair[1])
                    == matches!(kind, DeckKind::Letters | DeckKind::Sums))
            );
            assert_eq!(
                pairs.iter().map(|pair| meaning(pair[0])).collect::<BTreeSet<_>>().len(),
                rows * cols / 2
            );
        }
    }
}

#[test]
fn a_seed_always_deals_the_same_faces() {
    let faces = |&kind| format!("{:?}\n", pairs(&dealt(kind, 2, 4, 7).unwrap()));
    insta::assert_snapshot!(DeckKind::BUILT_IN.iter().map(faces).collect::<String>());
}

#[test]
fn a_large_deck_is_sampled_and_the_misses_are_listed_only_at_the_end() {
    let words: String = (0..500).map(|number| format!("q{number},a{number}\n")).collect();
    let game = MemoryGame::new(MemoryBoard::default(), FirstCard::Shown);
    let mut game = game.with_deck(deck(words), 1).unwrap();
    assert_ne!(game.table().all_labels(), game.reshuffled(2).table().all_labels());
    for col in [0, 1, 0, 2, 0, 3] {
        game.pick(model::Position::new(0, col)).unwrap();
    }
    let first = model::Position::new(0, 0);
    let label = game.table().label(first).unwrap().to_string();
    game.turn_back();
    assert!(game.table().most_missed().is_empty() && game.table().label(first).is_none());
    let (pair, misses) = finished(game).most_missed()[0].clone();
    assert!(pair.contains(&label) && misses == 3);
}

#[test]
fn a_markdown_fence_is_no_card() {
    let fenced = model::notation::read_deck(b"```csv\ndog,chien\ncat,chat\n```\n").unwrap();
    assert_eq!(fenced.board, model::notation::read_deck(b"dog,chien\ncat,chat").unwrap().board);
    assert_eq!(fenced.notes, ["line 1 and 1 more: skipped a code fence"]);
}
