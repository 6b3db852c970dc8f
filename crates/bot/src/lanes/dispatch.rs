//! Choosing the kind of vector to work with.

use super::Task;
use super::plain::Plain;
#[cfg(target_arch = "x86_64")]
use super::x86;

/// Runs a task with the widest instructions that this processor has. Columns have 32 rows if the
/// task `fits_32_rows`, and otherwise 64, which is half as fast.
pub fn with_best<T: Task>(fits_32_rows: bool, task: T) -> T::Output {
    if fits_32_rows { with_32_rows(task) } else { task.run::<Plain<u64>>() }
}

#[cfg(target_arch = "x86_64")]
fn with_32_rows<T: Task>(task: T) -> T::Output {
    x86::with_avx512(task).or_else(x86::with_avx2).unwrap_or_else(T::run::<Plain<u32>>)
}

#[cfg(target_arch = "wasm32")]
fn with_32_rows<T: Task>(task: T) -> T::Output {
    super::wasm::with_simd128(task)
}

#[cfg(not(any(target_arch = "x86_64", target_arch = "wasm32")))]
fn with_32_rows<T: Task>(task: T) -> T::Output {
    task.run::<Plain<u32>>()
}

/// A task's result with every kind of vector that this processor can use.
#[cfg(test)]
pub fn with_each<T: Task + Copy>(task: T) -> Vec<T::Output> {
    let mut outputs = vec![task.run::<Plain<u64>>(), task.run::<Plain<u32>>()];
    #[cfg(target_arch = "x86_64")]
    outputs.extend([x86::with_avx512(task), x86::with_avx2(task)].into_iter().flatten());
    outputs
}
