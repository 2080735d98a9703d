//! A fixed number of threads for work that waits on other processes.
//!
//! Rayon's would not do: one that waits for a search of the checker's takes on other work, and
//! would start a run while it holds the checker's lock.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

/// `work` on each item, `jobs` at a time, in order. No item is begun after an error.
pub(crate) fn parallel_map<T: Sync, R: Send, E: Send>(
    items: &[T],
    jobs: usize,
    work: impl Fn(&T) -> Result<R, E> + Sync,
) -> Result<Vec<R>, E> {
    let next = AtomicUsize::new(0);
    let take = || {
        let index = next.fetch_add(1, Relaxed);
        let result = work(items.get(index)?);
        if result.is_err() {
            next.store(items.len(), Relaxed);
        }
        Some((index, result))
    };
    let work_through = || std::iter::from_fn(take).collect::<Vec<_>>();
    let mut results = thread::scope(|scope| {
        // Where no more threads can be had, the others do the work.
        let others: Vec<_> = (1..jobs.min(items.len()))
            .filter_map(|_| thread::Builder::new().spawn_scoped(scope, work_through).ok())
            .collect();
        let mut results = work_through();
        for other in others {
            results.extend(other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        results
    });
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}
