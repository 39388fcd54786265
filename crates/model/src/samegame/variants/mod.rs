pub(crate) mod automatch;
pub(crate) mod classic;
pub(crate) mod fourpiece;
pub(crate) mod gravity;
