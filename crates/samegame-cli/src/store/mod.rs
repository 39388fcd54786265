//! Records on disk. They are the only store: scores are derived from them.

mod folder;
mod keeper;
mod slot;

pub(crate) use folder::DataFolder;
pub(crate) use keeper::Keeper;
