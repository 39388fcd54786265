//! Takes times, memory and processor time, and prints them.

use std::fs;
use std::time::{Duration, Instant};

pub(super) fn timed(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

/// Prints the median and the worst of `times`.
pub(super) fn report(name: &str, times: Vec<Duration>) {
    println!("{name}: {}", median_and_worst(times));
}

/// Also prints the peak memory of a process that is still running.
pub(super) fn report_with_memory(name: &str, times: Vec<Duration>, process: u32) {
    println!("{name}: {}, peak {} MB", median_and_worst(times), peak_megabytes(process));
}

fn median_and_worst(mut times: Vec<Duration>) -> String {
    times.sort();
    let median = times[times.len() / 2];
    let worst = times[times.len() - 1];
    format!("median {median:.1?}, worst {worst:.1?}")
}

/// The most memory that a process has held. It is 0 once the process has ended.
pub(super) fn peak_megabytes(process: u32) -> u64 {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    let Some(peak) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) else { return 0 };
    let kilobytes: u64 = peak.trim_end_matches("kB").trim().parse().unwrap();
    kilobytes / 1000
}

/// The processor time that a process has used, in clock ticks.
pub(super) fn processor_ticks(process: u32) -> u64 {
    // The places of `utime` and `stime` among the fields of /proc/PID/stat.
    const USER_TIME: usize = 13;
    const SYSTEM_TIME: usize = 14;

    let stat = fs::read_to_string(format!("/proc/{process}/stat")).unwrap();
    let fields: Vec<_> = stat.split(' ').collect();
    let user_ticks: u64 = fields[USER_TIME].parse().unwrap();
    let system_ticks: u64 = fields[SYSTEM_TIME].parse().unwrap();
    user_ticks + system_ticks
}
