//! Any bytes give a board that survives printing, or a message without control codes.
#![no_main]

use model::notation::{read_boards, read_layout};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let board = read_boards(bytes).map(|readings| {
        let notes = readings.into_iter().flat_map(|reading| {
            assert_eq!(reading.board.to_string().parse(), Ok(reading.board));
            reading.notes
        });
        notes.collect()
    });
    for result in [board, read_layout(bytes).map(|reading| reading.notes)] {
        let message = result.map_or_else(|error| error.to_string(), |notes| notes.concat());
        assert!(!message.contains(char::is_control));
    }
});
