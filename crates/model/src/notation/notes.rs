//! What a reader skipped or found doubtful.

/// Each remark once, with its first line and how often it was due, so that a long file gives few.
#[derive(Default)]
pub(super) struct Notes(Vec<(usize, String, usize)>);

impl Notes {
    pub(super) fn add(&mut self, line: usize, remark: &str) {
        match self.0.iter_mut().find(|(_, earlier, _)| earlier == remark) {
            Some((.., count)) => *count += 1,
            None => self.0.push((line, remark.into(), 1)),
        }
    }

    pub(super) fn sentences(mut self) -> Vec<String> {
        self.0.sort_by_key(|&(line, ..)| line);
        let sentence = |(line, remark, count)| match count {
            1 => format!("line {line}: {remark}"),
            _ => format!("line {line} and {} more: {remark}", count - 1),
        };
        self.0.into_iter().map(sentence).collect()
    }
}
