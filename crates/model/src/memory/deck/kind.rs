//! The decks that are built in.

use std::fmt;

use crate::random::SeededRng;

/// Which deck a game is played with.
///
/// ```
/// assert_eq!(model::memory::DeckKind::from_name("sums"), Some(model::memory::DeckKind::Sums));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum DeckKind {
    /// Each card shows its value.
    #[default]
    Numbers,
    /// `A` pairs with `a`.
    Letters,
    /// Each picture is on two cards.
    Animals,
    /// `3+4` pairs with `7`.
    Sums,
    /// A player's own pairs.
    Own,
    /// Each of 24 simple pictures is on two cards, which have its name as their face.
    Shapes,
}

impl DeckKind {
    /// The decks that need no file.
    pub const BUILT_IN: &'static [Self] =
        &[Self::Numbers, Self::Letters, Self::Animals, Self::Shapes, Self::Sums];

    /// The name that players type or read.
    pub fn name(self) -> &'static str {
        match self {
            Self::Numbers => "numbers",
            Self::Letters => "letters",
            Self::Animals => "animals",
            Self::Shapes => "shapes",
            Self::Sums => "sums",
            Self::Own => "own",
        }
    }

    /// The built-in deck that players call `name`.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::BUILT_IN.iter().copied().find(|kind| kind.name() == name)
    }
}

impl fmt::Display for DeckKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

const SMALLEST_ANSWER: usize = 2;
/// Answers go at least this far, so that small boards differ too.
const LARGEST_EASY_ANSWER: usize = 12;
const LARGEST_DIGIT: usize = 9;

/// `count` sums with their answers, which all differ.
pub(super) fn sums(count: usize, rng: &mut SeededRng) -> Vec<[String; 2]> {
    let choices = count.max(LARGEST_EASY_ANSWER - SMALLEST_ANSWER + 1);
    let drawn: Vec<_> = rng.permutation(choices).take(count).collect();
    drawn.into_iter().map(|choice| sum(SMALLEST_ANSWER + choice, rng)).collect()
}

fn sum(answer: usize, rng: &mut SeededRng) -> [String; 2] {
    let mut largest_term = answer - 1;
    // Where single digits can make the answer, they do.
    if answer <= 2 * LARGEST_DIGIT {
        largest_term = largest_term.min(LARGEST_DIGIT);
    }
    let smallest_term = answer - largest_term;
    let first = smallest_term + rng.below(largest_term - smallest_term + 1);
    let second = answer - first;
    [format!("{first}+{second}"), answer.to_string()]
}

/// The pictures of the animal deck. Each is one character, two columns wide.
#[rustfmt::skip]
pub(crate) const ANIMALS: [(char, &str); 50] = [
    ('🐶', "dog"), ('🐱', "cat"), ('🐭', "mouse"), ('🐰', "rabbit"), ('🦊', "fox"),
    ('🐻', "bear"), ('🐼', "panda"), ('🐨', "koala"), ('🐯', "tiger"), ('🦁', "lion"),
    ('🐮', "cow"), ('🐷', "pig"), ('🐸', "frog"), ('🐵', "monkey"), ('🐔', "hen"),
    ('🐧', "penguin"), ('🦆', "duck"), ('🦅', "eagle"), ('🦉', "owl"), ('🦇', "bat"),
    ('🐺', "wolf"), ('🐗', "boar"), ('🐴', "horse"), ('🐝', "bee"), ('🐛', "bug"),
    ('🦋', "butterfly"), ('🐌', "snail"), ('🐞', "ladybug"), ('🐜', "ant"), ('🦂', "scorpion"),
    ('🐢', "turtle"), ('🐍', "snake"), ('🦎', "lizard"), ('🐙', "octopus"), ('🦑', "squid"),
    ('🦐', "shrimp"), ('🦀', "crab"), ('🐟', "fish"), ('🐬', "dolphin"), ('🐳', "whale"),
    ('🦈', "shark"), ('🐊', "crocodile"), ('🦓', "zebra"), ('🦍', "gorilla"), ('🐘', "elephant"),
    ('🦏', "rhino"), ('🐪', "camel"), ('🦒', "giraffe"), ('🐑', "sheep"), ('🐐', "goat"),
];

/// The word for a picture of the animal deck.
///
/// ```
/// assert_eq!(model::memory::animal_name("🐙"), Some("octopus"));
/// ```
pub fn animal_name(face: &str) -> Option<&'static str> {
    let picture: char = face.parse().ok()?;
    let (_, name) = ANIMALS.iter().find(|&&(other, _)| other == picture)?;
    Some(name)
}

/// The faces of the `shapes` deck. Each is the name of a picture, which the view draws.
#[rustfmt::skip]
pub(crate) const SHAPES: [&str; 24] = [
    "circle", "square", "triangle", "heart", "star", "diamond", "cross", "moon",
    "house", "tree", "fish", "boat", "smile", "key", "flag", "arrow",
    "crown", "umbrella", "note", "ladder", "butterfly", "car", "ghost", "cat",
];
