//! Chooses pairs of which no two share a face.

use std::collections::HashMap;

use super::list::PairList;
use super::matching::Matching;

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
