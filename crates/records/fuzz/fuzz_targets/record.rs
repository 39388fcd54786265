//! Any bytes give a game that survives saving, or a message without control codes.
//! Start it from the files in `crates/records/tests/format-1`.

#![no_main]

use records::record::AnyRecord;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match AnyRecord::parse(bytes) {
        Ok(record) => {
            let saved = record.to_string();
            let reopened = AnyRecord::parse(saved.as_bytes()).unwrap();
            assert_eq!(reopened.to_string(), saved);
        }
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
});
