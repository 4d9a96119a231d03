//! Cutting work into jobs, for the [`Crew`](super::Crew) if there is one.

use super::vector::with_avx2_if;
use super::{Job, Means};

/// With fewer steps than this, handing a job to another thread takes longer than doing it.
const LEAST_JOB: usize = 15_000;

/// Into how many jobs to cut about `steps` steps.
pub fn shares(allowed: Means, steps: usize) -> usize {
    let most = allowed.crew.map_or(1, |crew| crew.size);
    (steps / LEAST_JOB).min(most).max(1)
}

/// Calls `work` on each item, in any order, compiled as by [`with_avx2_if`].
pub fn run_each<T: Send>(allowed: Means, items: impl Iterator<Item = T>, work: impl Fn(T) + Sync) {
    let run = |item| {
        with_avx2_if(
            allowed.shortcuts.avx2,
            #[inline(always)]
            || work(item),
        )
    };
    match allowed.crew {
        Some(crew) => (crew.run)(items.map(|item| Box::new(|| run(item)) as Job).collect()),
        None => items.for_each(run),
    }
}
