//! Records on disk. They are the only store: scores are derived from them.

mod atomic_file;
mod autosave;
mod data_folder;
mod disk;
mod record_file;

pub(crate) use disk::DiskStore;
