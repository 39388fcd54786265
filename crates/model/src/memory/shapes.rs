//! The faces of the `shapes` deck. Each is the name of a picture, which the view draws.

#[rustfmt::skip]
pub(super) const SHAPES: [&str; 24] = [
    "circle", "square", "triangle", "heart", "star", "diamond", "cross", "moon",
    "house", "tree", "fish", "boat", "smile", "key", "flag", "arrow",
    "crown", "umbrella", "note", "ladder", "butterfly", "car", "ghost", "cat",
];
