//! Chooses pairs of which no two share a face.

use std::collections::{HashMap, VecDeque};

use super::PairList;

/// `count` of the pairs in `order` that share no face, or as many as there can be. The order
/// decides which they are, but never how many.
///
/// It takes each pair that fits with those before it. That can end too soon: once `large,groß` is
/// taken, neither of the others fits, though those two fit together. It then exchanges pairs.
///
/// ```text
/// big,groß
/// large,groß
/// large,weit
/// ```
pub(super) fn choose(
    list: &PairList,
    order: impl IntoIterator<Item = usize>,
    count: usize,
) -> Vec<usize> {
    let mut chosen = Vec::new();
    let mut is_taken = vec![false; list.face_count()];
    let mut spares = Vec::new();
    let mut spares_with_face = vec![0; list.face_count()];
    // The rest of a game has fewer faces than this, so one of so many pairs with the same face
    // always fits. More need not be kept, and that makes the exchange quick in any deck.
    let enough_spares = 2 * count;
    for index in order {
        if chosen.len() == count {
            return chosen;
        }
        let [front, back] = list.face_ids(index);
        if !is_taken[front] && !is_taken[back] {
            chosen.push(index);
            is_taken[front] = true;
            is_taken[back] = true;
        } else if spares_with_face[front].max(spares_with_face[back]) < enough_spares {
            spares.push(index);
            spares_with_face[front] += 1;
            spares_with_face[back] += 1;
        }
    }
    exchange(list, &chosen, &spares, count)
}

/// Whether every pair is in some choice of `count` pairs. There must be such a choice.
pub(super) fn can_include_every_pair(list: &PairList, count: usize) -> bool {
    let all = 0..list.len();
    let choice = choose(list, all.clone(), count + 1);
    // A pair pushes at most two others out of a choice, and adds itself.
    if choice.len() > count {
        return true;
    }
    let taken: Vec<_> = choice.iter().flat_map(|&index| list.face_ids(index)).collect();
    all.clone().all(|index| {
        let faces = list.face_ids(index);
        if !faces.iter().all(|face| taken.contains(face)) {
            return true;
        }
        let fits = |&other: &usize| !list.face_ids(other).iter().any(|face| faces.contains(face));
        choose(list, all.clone().filter(fits), count - 1).len() == count - 1
    })
}

/// Exchanges some of `chosen` for more of `spares`, until there are `count` or it cannot be done.
fn exchange(list: &PairList, chosen: &[usize], spares: &[usize], count: usize) -> Vec<usize> {
    let candidates = [chosen, spares].concat();
    let edges = edges(list, &candidates);
    let mut matching = Matching::new(&edges, &edges[..chosen.len()]);
    for _ in chosen.len()..count {
        if !matching.grow() {
            break;
        }
    }
    let kept = candidates.into_iter().zip(edges).filter(|&(_, edge)| matching.contains(edge));
    kept.map(|(index, _)| index).collect()
}

/// The pairs as the edges of a graph whose vertices, numbered from 0, are their faces.
fn edges(list: &PairList, pairs: &[usize]) -> Vec<[usize; 2]> {
    let mut vertices = HashMap::new();
    let mut edges = Vec::new();
    for &index in pairs {
        let [front, mut back] = list.face_ids(index);
        // An edge needs two ends, so a face that pairs with itself gets a twin.
        if back == front {
            back += list.face_count();
        }
        for face in [front, back] {
            let next = vertices.len();
            vertices.entry(face).or_insert(next);
        }
        edges.push([vertices[&front], vertices[&back]]);
    }
    edges
}

/// A graph, and the edges that are matched in it. Edmonds' blossom algorithm grows them. Seeds
/// depend on which edges it finds, so it is not left to a library that may change.
pub(super) struct Matching {
    neighbors: Vec<Vec<usize>>,
    /// The other end of each vertex's matched edge.
    mates: Vec<Option<usize>>,
}

impl Matching {
    pub(super) fn new(edges: &[[usize; 2]], matched: &[[usize; 2]]) -> Self {
        let vertices = edges.as_flattened().iter().max().map_or(0, |last| last + 1);
        let mut matching =
            Self { neighbors: vec![Vec::new(); vertices], mates: vec![None; vertices] };
        for &[a, b] in edges {
            matching.neighbors[a].push(b);
            matching.neighbors[b].push(a);
        }
        for &edge in matched {
            matching.join(edge);
        }
        matching
    }

    pub(super) fn contains(&self, [a, b]: [usize; 2]) -> bool {
        self.mates[a] == Some(b)
    }

    /// Matches one more edge, if any matching is larger. Tells whether it did.
    ///
    /// It looks for a path between two unmatched vertices on which every other edge is matched,
    /// and matches the remaining edges in their place:
    ///
    /// ```text
    /// a - b = c - d    becomes    a = b - c = d
    /// ```
    pub(super) fn grow(&mut self) -> bool {
        let Some(edges) = Search::new(&self.mates).find_path(&self.neighbors) else {
            return false;
        };
        for edge in edges {
            self.join(edge);
        }
        true
    }

    fn join(&mut self, [a, b]: [usize; 2]) {
        self.mates[a] = Some(b);
        self.mates[b] = Some(a);
    }
}

/// Trees of alternating paths, grown from all the unmatched vertices at once.
struct Search<'a> {
    mates: &'a [Option<usize>],
    /// Whether a path of even length leads from a root to the vertex. Paths go on from these.
    is_outer: Vec<bool>,
    /// The way to the root is an outer vertex, its mate, that one's parent, and so on.
    parents: Vec<Option<usize>>,
    /// A cycle of odd length, a blossom, counts as one vertex: its base, the nearest to the root.
    bases: Vec<usize>,
    /// The outer vertices whose edges have yet to be followed.
    queue: VecDeque<usize>,
}

impl<'a> Search<'a> {
    fn new(mates: &'a [Option<usize>]) -> Self {
        let vertices = 0..mates.len();
        Self {
            mates,
            is_outer: mates.iter().map(Option::is_none).collect(),
            parents: vec![None; mates.len()],
            bases: vertices.clone().collect(),
            queue: vertices.filter(|&vertex| mates[vertex].is_none()).collect(),
        }
    }

    /// The unmatched edges of a path that joins two roots.
    fn find_path(mut self, neighbors: &[Vec<usize>]) -> Option<Vec<[usize; 2]>> {
        while let Some(from) = self.queue.pop_front() {
            for &to in &neighbors[from] {
                if self.bases[from] == self.bases[to] {
                    continue;
                }
                if !self.is_outer[to] {
                    self.extend_tree(from, to);
                } else if let Some(base) = self.common_base(from, to) {
                    self.shrink_blossom(from, to, base);
                } else {
                    let halves = self.edges_to_root(from).chain(self.edges_to_root(to));
                    return Some(halves.chain([[from, to]]).collect());
                }
            }
        }
        None
    }

    fn extend_tree(&mut self, from: usize, to: usize) {
        if self.parents[to].is_none()
            && let Some(mate) = self.mates[to]
        {
            self.parents[to] = Some(from);
            self.make_outer(mate);
        }
    }

    fn make_outer(&mut self, vertex: usize) {
        if !self.is_outer[vertex] {
            self.is_outer[vertex] = true;
            self.queue.push_back(vertex);
        }
    }

    /// The next unmatched edge from an outer vertex to its root: its mate, and that one's parent.
    fn edge_above(&self, outer: usize) -> Option<[usize; 2]> {
        let mate = self.mates[outer]?;
        Some([mate, self.parents[mate]?])
    }

    fn edges_to_root(&self, outer: usize) -> impl Iterator<Item = [usize; 2]> {
        std::iter::successors(self.edge_above(outer), |&[_, parent]| self.edge_above(parent))
    }

    /// Where the ways of two outer vertices to their roots meet, if they are in the same tree.
    fn common_base(&self, a: usize, b: usize) -> Option<usize> {
        let bases_above = |outer: usize| {
            let parents = self.edges_to_root(outer).map(|[_, parent]| parent);
            std::iter::once(outer).chain(parents).map(|vertex| self.bases[vertex])
        };
        let above_a: Vec<_> = bases_above(a).collect();
        bases_above(b).find(|base| above_a.contains(base))
    }

    /// The edge from `a` to `b` closes a blossom. A path can go round it either way, so all its
    /// vertices become outer.
    fn shrink_blossom(&mut self, a: usize, b: usize, base: usize) {
        let mut is_inside = vec![false; self.mates.len()];
        for (mut outer, mut across) in [(a, b), (b, a)] {
            while self.bases[outer] != base
                && let Some([mate, parent]) = self.edge_above(outer)
            {
                is_inside[self.bases[outer]] = true;
                is_inside[self.bases[mate]] = true;
                // From `mate`, the way to the root now leads round the other side.
                self.parents[outer] = Some(across);
                across = mate;
                outer = parent;
            }
        }
        for vertex in 0..self.mates.len() {
            if is_inside[self.bases[vertex]] {
                self.bases[vertex] = base;
                self.make_outer(vertex);
            }
        }
    }
}
