//! Which inputs a stress test tries.
//!
//! Sizes sweep upwards again and again, and each step has its own seed and size. Timing decides
//! only which steps are left out, so a seed repeats the rest.

use std::time::{Duration, Instant};

use crate::os::CPU_TIME_STEP;

/// The size at which a generator prints the largest input that is allowed. The least is 1.
pub const LARGEST_SIZE: u32 = 100;
/// The steps from the least size to the greatest. A prime, so that each size meets seeds of every
/// remainder.
const SWEEP: u64 = 199;
/// A round is costly if it takes this much longer than three of the quickest. The time of each
/// of its programs may be a step too high.
const COSTLY: Duration = Duration::from_millis(5).saturating_add(CPU_TIME_STEP.saturating_mul(4));

/// How much to try.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    /// The first round's seed.
    pub seed: u64,
    /// The most rounds.
    pub runs: u64,
    /// No round starts after this long.
    pub time: Option<Duration>,
    /// No round starts after the programs have used this much CPU time.
    pub cpu_time: Option<Duration>,
    /// The greatest size.
    pub max_size: u32,
    /// The CPU time that the reference may take. A size at which it needs more is given up.
    pub patience: Duration,
    /// How many rounds run at once.
    pub threads: usize,
}

/// The generator's arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Draw {
    /// Chooses among the inputs of one size.
    pub seed: u64,
    /// From 1 to [`LARGEST_SIZE`].
    pub size: u32,
}

/// What has been tried.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// The rounds that passed.
    pub rounds: u64,
    /// The greatest size among them.
    pub greatest_size: u32,
    /// The least size at which the reference ran out of time or memory.
    pub too_slow_at: Option<u32>,
}

pub(crate) struct Schedule {
    pub(crate) tally: Tally,
    plan: Plan,
    start: Instant,
    step: u64,
    /// The rounds that passed or are still running.
    started: u64,
    greatest_started: u32,
    quickest: Duration,
    /// By size, whether its last round was costly.
    costly: [Option<bool>; LARGEST_SIZE as usize + 1],
    spent_cheaply: Duration,
    spent_dearly: Duration,
}

impl Schedule {
    pub(crate) fn new(plan: &Plan) -> Self {
        Self {
            tally: Tally::default(),
            plan: Plan {
                max_size: plan.max_size.clamp(1, LARGEST_SIZE),
                ..*plan
            },
            start: Instant::now(),
            step: 0,
            started: 0,
            greatest_started: 0,
            quickest: Duration::MAX,
            costly: [None; _],
            spent_cheaply: Duration::ZERO,
            spent_dearly: Duration::ZERO,
        }
    }

    /// The next input to try, unless the plan is used up.
    pub(crate) fn next_draw(&mut self) -> Option<Draw> {
        let Plan {
            seed,
            runs,
            time,
            cpu_time,
            max_size,
            ..
        } = self.plan;
        let out_of_time = time.is_some_and(|time| self.start.elapsed() >= time)
            || cpu_time.is_some_and(|time| self.spent_cheaply + self.spent_dearly >= time);
        if self.started >= runs || out_of_time && self.started > 0 {
            return None;
        }
        let sweep = runs.min(SWEEP);
        let draw = |step| Draw {
            seed: seed.wrapping_add(step),
            size: size_at(step % sweep, sweep, max_size),
        };
        let step = (self.step..).find(|&step| self.is_worth_trying(draw(step).size))?;
        (self.step, self.started) = (step + 1, self.started + 1);
        self.greatest_started = self.greatest_started.max(draw(step).size);
        Some(draw(step))
    }

    /// Takes note of a round that passed, and of the CPU time of all its programs.
    pub(crate) fn passed(&mut self, size: u32, cost: Duration) {
        self.tally.rounds += 1;
        self.tally.greatest_size = self.tally.greatest_size.max(size);
        self.quickest = self.quickest.min(cost);
        let costly = cost > 3 * self.quickest + COSTLY;
        self.costly[size as usize] = Some(costly);
        *if costly {
            &mut self.spent_dearly
        } else {
            &mut self.spent_cheaply
        } += cost;
    }

    pub(crate) fn too_slow(&mut self, size: u32) {
        self.started -= 1;
        self.tally.too_slow_at = Some(self.tally.too_slow_at.map_or(size, |least| least.min(size)));
    }

    /// Many small inputs find more faults than a few large ones, so costly sizes get a fifth of
    /// the time. Beyond that they are only probed, on the way up.
    fn is_worth_trying(&self, size: u32) -> bool {
        if size == 1 {
            return true;
        }
        // Just below a size that was too slow, it is nearly as slow.
        if self
            .tally
            .too_slow_at
            .is_some_and(|slow| size > slow * 3 / 4)
        {
            return false;
        }
        let nearest_known = self.costly[..=size as usize]
            .iter()
            .rev()
            .find_map(|&costly| costly);
        let is_probe = size > self.greatest_started
            && (size > self.greatest_started * 9 / 8 || size == self.plan.max_size);
        nearest_known != Some(true) || is_probe || 4 * self.spent_dearly <= self.spent_cheaply
    }
}

/// Grows from 1 to `max_size` as a square, so that most sizes are small.
fn size_at(step: u64, sweep: u64, max_size: u32) -> u32 {
    let last = (sweep - 1).max(1);
    1 + (u64::from(max_size - 1) * step * step / (last * last)) as u32
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The sizes of 2000 rounds that each take `millis(size)`.
    fn sizes(millis: fn(u32) -> u64) -> Vec<u32> {
        let (time, cpu_time, patience) = Default::default();
        let plan = Plan {
            seed: 0,
            runs: 2000,
            time,
            cpu_time,
            max_size: 100,
            patience,
            threads: 1,
        };
        let mut schedule = Schedule::new(&plan);
        let round = || {
            let Draw { seed, size } = schedule.next_draw()?;
            assert_eq!(size, size_at(seed % SWEEP, SWEEP, 100));
            schedule.passed(size, Duration::from_millis(millis(size)));
            Some(size)
        };
        std::iter::from_fn(round).collect()
    }

    #[test]
    fn costly_sizes_are_rare_but_reached() {
        let large = |sizes: &[u32]| sizes.iter().filter(|&&size| size > 50).count();
        let (even, steep) = (
            sizes(|_| 100),
            sizes(|size| if size > 50 { 100 } else { 2 }),
        );
        assert_eq!((even.len(), steep.len()), (2000, 2000));
        assert!(
            large(&even) > 500 && large(&steep) < 15,
            "{} and {}",
            large(&even),
            large(&steep)
        );
        assert!(steep[..200].contains(&100));
    }
}
