//! The pictures of the animal deck. Each is one character, two columns wide.

#[rustfmt::skip]
pub(super) const ANIMALS: [(char, &str); 50] = [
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
