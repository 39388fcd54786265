//! Decks, from their files.

mod deck_files;
mod shared_faces;
