//! Two faces that match, and when two faces or two pairs are the same.

use std::borrow::Cow;

use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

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

/// The form in which faces are compared, so that `é` is the same as `e` and an accent.
pub(super) fn normalized(face: &str) -> Cow<'_, str> {
    if face.is_ascii() || is_nfc_quick(face.chars()) == IsNormalized::Yes {
        return Cow::Borrowed(face);
    }
    let mut composed = String::with_capacity(face.len());
    composed.extend(face.nfc());
    Cow::Owned(composed)
}
