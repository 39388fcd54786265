//! Any bytes give a board that survives printing, or a message without control codes.
#![no_main]

use model::notation::{read_boards, read_layout};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    check_boards(bytes);
    check_layout(bytes);
});

fn check_boards(bytes: &[u8]) {
    match read_boards(bytes) {
        Ok(readings) => {
            for reading in readings {
                let printed = reading.board.to_string();
                assert_eq!(printed.parse(), Ok(reading.board));
                assert_printable(&reading.notes.concat());
            }
        }
        Err(error) => assert_printable(&error.to_string()),
    }
}

fn check_layout(bytes: &[u8]) {
    match read_layout(bytes) {
        Ok(reading) => assert_printable(&reading.notes.concat()),
        Err(error) => assert_printable(&error.to_string()),
    }
}

fn assert_printable(message: &str) {
    assert!(!message.contains(char::is_control), "{message:?}");
}
