//! What a reader skipped or found doubtful.

/// Each remark once, so that a long file gives few.
#[derive(Default)]
pub(crate) struct Notes(Vec<Note>);

struct Note {
    remark: String,
    first_line: usize,
    /// How many later lines had the same remark.
    repeats: usize,
}

impl Notes {
    pub(super) fn add(&mut self, line: usize, remark: &str) {
        match self.0.iter_mut().find(|note| note.remark == remark) {
            Some(note) => note.repeats += 1,
            None => self.0.push(Note { remark: remark.to_string(), first_line: line, repeats: 0 }),
        }
    }

    /// A sentence for each remark, in the order of the file.
    pub(super) fn sentences(mut self) -> Vec<String> {
        self.0.sort_by_key(|note| note.first_line);
        self.0.iter().map(Note::sentence).collect()
    }
}

impl Note {
    fn sentence(&self) -> String {
        let Self { remark, first_line, repeats } = self;
        if *repeats == 0 {
            format!("line {first_line}: {remark}")
        } else {
            format!("line {first_line} and {repeats} more: {remark}")
        }
    }
}
