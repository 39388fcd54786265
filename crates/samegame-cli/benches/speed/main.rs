//! The speed and the memory of the real binary, through pipes and in a pseudo-terminal.
//! It reads `/proc`, so it measures on Linux only.

#[cfg(target_os = "linux")]
mod linux;

fn main() {
    #[cfg(target_os = "linux")]
    linux::run();
}
