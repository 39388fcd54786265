//! The pairs of a deck, which hold each face once.

/// The faces of two cards that match: a front and a back, each a line without control codes.
pub type Pair = [String; 2];

/// Pairs that all differ, in the order in which they were added.
#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct PairList {
    pub(super) faces: Vec<Box<str>>,
    /// The indices of each pair's faces.
    pub(super) pairs: Vec<[u32; 2]>,
}

impl PairList {
    pub(super) fn len(&self) -> usize {
        self.pairs.len()
    }

    pub(super) fn face_count(&self) -> usize {
        self.faces.len()
    }

    pub(super) fn face_ids(&self, index: usize) -> [usize; 2] {
        self.pairs[index].map(|id| id as usize)
    }

    pub(super) fn pair(&self, index: usize) -> Pair {
        self.face_ids(index).map(|id| self.faces[id].to_string())
    }
}
