//! Any bytes give a game that survives saving, or a message without control codes.
//! Start it from the files in `crates/model/tests/format-1`.
#![no_main]

use model::record::AnyRecord;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let write = |record: AnyRecord| record.to_string();
    match AnyRecord::parse(bytes).map(write) {
        Ok(text) => assert_eq!(AnyRecord::parse(text.as_bytes()).map(write), Ok(text)),
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
});
