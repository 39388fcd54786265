//! Two faces that match, and when two faces or two pairs are the same.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::{canonical_combining_class, decompose_canonical};

/// The faces of two cards that match: a front and a back, each a line without control codes.
pub type Pair = [String; 2];

/// What a pair is known by: its two faces, in either order and in any Unicode normalisation.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct PairKey([String; 2]);

impl PairKey {
    /// The key of `pair`.
    pub fn of(pair: &Pair) -> Self {
        let mut faces = pair.each_ref().map(|face| normalized(face).into_owned());
        faces.sort();
        Self(faces)
    }

    /// Whether the two pairs have a face in common, and so cannot be in one game.
    pub fn shares_a_face(&self, other: &Self) -> bool {
        self.0.iter().any(|face| other.0.contains(face))
    }
}

/// The form in which faces are compared, NFD, so that `é` is the same as `e` and an accent.
pub(crate) fn normalized(face: &str) -> Cow<'_, str> {
    if face.is_ascii() {
        return Cow::Borrowed(face);
    }
    let mut decomposed = String::with_capacity(2 * face.len());
    for character in face.chars() {
        decompose_canonical(character, |part| decomposed.push(part));
    }
    // `nfd` also sorts the accents of each letter, which is slow and hardly ever needed.
    let classes = decomposed.chars().map(canonical_combining_class);
    if classes.is_sorted_by(|earlier, later| *later == 0 || earlier <= later) {
        Cow::Owned(decomposed)
    } else {
        Cow::Owned(decomposed.nfd().collect())
    }
}
