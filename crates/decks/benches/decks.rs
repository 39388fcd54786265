//! The largest decks of several shapes: the CPU time from their bytes to a dealt game, and the peak
//! memory. Each shape runs in a process of its own, which reads both from Linux's `/proc`.

use std::error::Error;
use std::process::Command;
use std::{env, fs};

use decks::{DeckOptions, MAX_DECK_BYTES};
use model::memory::{FirstCard, MemoryBoard, MemoryGame};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const MAX_ROWS: usize = 1_000_000;
const ANKI: &str = "#separator:tab\n#html:true\n";
const BYTE_ORDER_MARK: &str = "\u{feff}";
const TICKS_PER_SECOND: f64 = 100.0;

struct Shape {
    name: &'static str,
    /// A byte-order mark here makes the file UTF-16.
    top: &'static str,
    row: fn(usize) -> String,
}

const SHAPES: &[Shape] = &[
    Shape { name: "a million pairs", top: "", row: |n| format!("q{n:031},a{n:031}\r\n") },
    Shape { name: "the longest faces", top: "", row: |n| format!("q{n:01999},a{n:01999}\n") },
    Shape {
        name: "seven answers to all questions",
        top: "",
        row: |n| format!("{n:063},{}\n", n % 7),
    },
    Shape {
        name: "accents that are not composed",
        top: "",
        row: |n| format!("{0}q{n},{0}a{n}\n", "e\u{301}".repeat(8)),
    },
    Shape {
        name: "composed accents",
        top: "",
        row: |n| format!("{0}q{n},{0}a{n}\n", "é".repeat(12)),
    },
    Shape { name: "Korean", top: "", row: |n| format!("{0}q{n},{0}a{n}\n", "한".repeat(8)) },
    Shape {
        name: "Japanese in UTF-16",
        top: BYTE_ORDER_MARK,
        row: |n| format!("{0}問{n}\t{0}答{n}\n", "語".repeat(9)),
    },
    Shape {
        name: "HTML",
        top: ANKI,
        row: |n| format!("<div><b>q{n}</b></div>\t<p>a&nbsp;{n}<br>[sound:a.mp3]\n"),
    },
    Shape {
        name: "cloze deletions",
        top: ANKI,
        row: |n| format!("The number {n:015} is {{{{c1::a{n}::a hint}}}} here.\t\n"),
    },
    Shape {
        name: "each face in a thousand pairs",
        top: "",
        row: |n| format!("q{:031},a{:031}\n", n / 1000, n % 1000),
    },
    Shape { name: "30 columns", top: "", row: |n| format!("q{n}{}\n", ",x".repeat(30)) },
    Shape { name: "quotes that never close", top: "", row: |n| format!("\"q{n:030},\"a{n:030}\n") },
];

fn main() -> Result<()> {
    let wanted = env::args().nth(1).unwrap_or_default();
    if let Some(shape) = SHAPES.iter().find(|shape| shape.name == wanted) {
        return measure(shape);
    }
    println!("| deck | pairs | CPU time | memory |\n|---|---|---|---|");
    for shape in SHAPES {
        Command::new(env::current_exe()?).arg(shape.name).status()?;
    }
    Ok(())
}

fn measure(shape: &Shape) -> Result<()> {
    let bytes = largest_file(shape);
    let start = cpu_seconds()?;
    let deck = decks::read_deck(bytes, &DeckOptions::default())?.deck;
    let pairs = deck.pairs();
    let board = MemoryBoard::new(deck.default_board())?;
    MemoryGame::new(board, FirstCard::Shown).with_deck(deck, 1)?;
    let seconds = cpu_seconds()? - start;
    println!("| {} | {pairs} | {seconds:.1} s | {} MB |", shape.name, peak_megabytes()?);
    Ok(())
}

fn largest_file(shape: &Shape) -> Vec<u8> {
    let encode = |text: &str| match shape.top {
        BYTE_ORDER_MARK => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ => text.as_bytes().to_vec(),
    };
    let mut bytes = encode(shape.top);
    for number in 0..MAX_ROWS {
        let row = encode(&(shape.row)(number));
        if bytes.len() + row.len() > MAX_DECK_BYTES {
            break;
        }
        bytes.extend(row);
    }
    bytes
}

/// The time in the program and in the kernel, which other programs hardly change.
fn cpu_seconds() -> Result<f64> {
    const FIELDS_BEFORE_TIMES: usize = 13;
    let stat = fs::read_to_string("/proc/self/stat")?;
    let mut ticks = 0.0;
    for field in stat.split(' ').skip(FIELDS_BEFORE_TIMES).take(2) {
        ticks += field.parse::<f64>()?;
    }
    Ok(ticks / TICKS_PER_SECOND)
}

fn peak_megabytes() -> Result<u64> {
    let status = fs::read_to_string("/proc/self/status")?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).ok_or("no peak")?;
    let kibibytes: u64 = peak.trim_end_matches("kB").trim().parse()?;
    Ok(kibibytes * 1024 / 1_000_000)
}
