//! A short name for a long text.

/// The FNV-1a hash of `text`. It is stored, so it must never change.
pub(crate) fn hash(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
