//! Sixteen 16-bit lanes, one for each column, with the instructions chosen at run time.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod lanes;
mod portable;

pub(crate) use lanes::{Kernel, Lanes, Plane, SIDE, WeightPair, quads};
pub(crate) use portable::Portable;

/// Runs `kernel` on the fastest lanes that this processor has.
pub(crate) fn dispatch<K: Kernel>(kernel: K) -> K::Output {
    #[cfg(target_arch = "x86_64")]
    let kernel = match avx2::run(kernel) {
        Ok(output) => return output,
        Err(kernel) => kernel,
    };
    kernel.run::<Portable>()
}
