//! Every core, for a long table. The library only cuts its work into jobs, so that a submission
//! carries no code for threads.

use std::sync::LazyLock;
use std::thread::available_parallelism;

use rayon_core::{ThreadPool, ThreadPoolBuilder};
use snippets::tables::{Crew, HeapGame, Job, Rules};

/// The first thread to have jobs is one of the pool. So it does not sleep while they run, and on a
/// busy machine it does them itself, where no other thread has begun them.
static POOL: LazyLock<Option<ThreadPool>> = LazyLock::new(|| {
    let pool = ThreadPoolBuilder::new().num_threads(cores());
    pool.use_current_thread().build().ok()
});

/// `game` with the sieve and a thread for each core. None starts until a table is long enough to gain.
pub(crate) fn on_every_core<R: Rules>(game: HeapGame<R>) -> HeapGame<R> {
    game.with_sieve().with_crew(Crew { size: cores(), run })
}

pub(crate) fn cores() -> usize {
    available_parallelism().map_or(1, usize::from)
}

fn run(mut jobs: Vec<Job>) {
    match (jobs.len() > 1).then(|| POOL.as_ref()).flatten() {
        Some(pool) => {
            let others = jobs.split_off(jobs.len() / 2);
            pool.join(|| run(jobs), || run(others));
        }
        None => jobs.into_iter().for_each(|job| job()),
    }
}

#[test]
fn the_pool_gives_the_values_and_steps_of_one_thread() {
    use snippets::games::octal::Octal;

    for (code, last) in [("0.6", 40_000), ("0.007", 10_000)] {
        let table = |mut game: Octal| (game.table(last).to_vec(), game.steps_spent());
        let alone = Octal::new(code).with_sieve();
        assert!(
            table(on_every_core(alone.clone())) == table(alone),
            "{code}"
        );
    }
}
