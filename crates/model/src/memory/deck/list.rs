//! The pairs of a deck, stored so that a million of them take little more room than their text.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

use hashbrown::HashTable;

use super::pair::{Pair, normalized};

/// The number of a face. Faces are numbered from 0, and equal faces have the same number.
pub(super) type FaceId = u32;

/// Pairs that all differ, in the order in which they were added.
#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct PairList {
    /// Every face once, as it was first written, with nothing between them.
    text: String,
    /// Where each face ends in `text`.
    ends: Vec<usize>,
    pairs: Vec<[FaceId; 2]>,
}

impl PairList {
    pub(super) fn len(&self) -> usize {
        self.pairs.len()
    }

    pub(super) fn face_count(&self) -> usize {
        self.ends.len()
    }

    pub(super) fn face_ids(&self, index: usize) -> [usize; 2] {
        self.pairs[index].map(|id| id as usize)
    }

    pub(super) fn pair(&self, index: usize) -> Pair {
        self.pairs[index].map(|id| self.face(id).to_string())
    }

    fn face(&self, id: FaceId) -> &str {
        let index = id as usize;
        let start = if index == 0 { 0 } else { self.ends[index - 1] };
        &self.text[start..self.ends[index]]
    }
}

/// Collects pairs, and knows those that it has.
pub(crate) struct PairListBuilder {
    list: PairList,
    /// The faces, found by the hash of their normal form. A `HashMap` would copy their text.
    faces: HashTable<FaceId>,
    /// That hash for each face.
    hashes: Vec<u64>,
    hasher: RandomState,
    /// For each face, the other face of the first pair that had it.
    first_partners: Vec<FaceId>,
    /// The pairs that brought no new face, each with its lower face first. Most decks have none,
    /// and so are spared a second search for every row.
    later_pairs: HashSet<[FaceId; 2]>,
}

impl PairListBuilder {
    pub(crate) fn with_capacity(pairs: usize) -> Self {
        Self {
            list: PairList::default(),
            faces: HashTable::with_capacity(2 * pairs),
            hashes: Vec::new(),
            hasher: RandomState::new(),
            first_partners: Vec::new(),
            later_pairs: HashSet::new(),
        }
    }

    /// Adds a pair unless it is there already, either way round. Tells whether it was new.
    pub(crate) fn insert(&mut self, front: &str, back: &str) -> bool {
        let front = self.insert_face(front);
        let back = self.insert_face(back);
        let is_new = self.remember(front.min(back), front.max(back));
        if is_new {
            self.list.pairs.push([front, back]);
        }
        is_new
    }

    pub(super) fn finish(self) -> PairList {
        self.list
    }

    fn insert_face(&mut self, face: &str) -> FaceId {
        let normal = normalized(face);
        let hash = self.hasher.hash_one(&normal);
        let is_same = |&id: &FaceId| {
            self.hashes[id as usize] == hash
                && (self.list.face(id) == face || normalized(self.list.face(id)) == normal)
        };
        if let Some(&id) = self.faces.find(hash, is_same) {
            return id;
        }
        let id = self.list.face_count() as FaceId;
        self.list.text.push_str(face);
        self.list.ends.push(self.list.text.len());
        self.hashes.push(hash);
        self.faces.insert_unique(hash, id, |&id| self.hashes[id as usize]);
        id
    }

    /// Tells whether the pair of these faces is new.
    fn remember(&mut self, lower: FaceId, higher: FaceId) -> bool {
        // A new face has the highest number, so a pair that brings one is found under its higher face.
        match self.first_partners.get(higher as usize) {
            Some(&partner) => partner != lower && self.later_pairs.insert([lower, higher]),
            None => {
                let is_lower_new = lower < higher && lower as usize == self.first_partners.len();
                if is_lower_new {
                    self.first_partners.push(higher);
                }
                self.first_partners.push(lower);
                true
            }
        }
    }
}
