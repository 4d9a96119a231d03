//! The nim product, beside the method of the best contest libraries.

use std::iter::successors;

use snippets::math::{nim_product, random::Rng};

use crate::frame::{Bench, Row};

pub fn products(bench: &mut Bench) {
    let row = Row {
        name: "nim-product",
        work: "10^6 random pairs",
        peer: "Karatsuba over 16-bit log tables (our baseline)",
    };
    if !bench.wants(row.name) {
        return;
    }
    let mut rng = Rng::new(1);
    let pairs = Vec::from_iter((0..1_000_000).map(|_| (rng.next_u64(), rng.next_u64())));
    let tables = LogTables::new();
    bench.compare(
        &row,
        || Vec::from_iter(pairs.iter().map(|&(a, b)| nim_product(a, b))),
        || Vec::from_iter(pairs.iter().map(|&(a, b)| tables.product_64(a, b))),
    );
}

/// The number of non-zero 16-bit nimbers.
const ORDER: usize = 65_535;
/// A 16-bit nimber whose powers are all of them.
const GENERATOR: u64 = 10_279;

struct LogTables {
    logs: Box<[u16; ORDER + 1]>,
    /// Long enough that a sum of logarithms needs no remainder.
    powers: Box<[u16; 4 * (ORDER + 1)]>,
}

impl LogTables {
    fn new() -> Self {
        let cycle = successors(Some(1), |&power| Some(by_halves(power, GENERATOR, 16)));
        let cycle = Vec::from_iter(cycle.take(ORDER).map(|power| power as u16));
        let mut logs = Box::new([0; ORDER + 1]);
        for (log, &power) in cycle.iter().enumerate() {
            logs[usize::from(power)] = log as u16;
        }
        let powers = Box::new(std::array::from_fn(|log| cycle[log % ORDER]));
        Self { logs, powers }
    }

    /// The product of `a`, `b` and `SHIFTS` copies of 2^15, which is the generator's cube.
    #[inline(always)]
    fn product_16<const SHIFTS: usize>(&self, a: u16, b: u16) -> u16 {
        if a == 0 || b == 0 {
            return 0;
        }
        let log = |value: u16| usize::from(self.logs[usize::from(value)]);
        self.powers[log(a) + log(b) + 3 * SHIFTS]
    }

    #[inline(always)]
    fn product_32(&self, a: u32, b: u32) -> u32 {
        let (a1, a0, b1, b0) = ((a >> 16) as u16, a as u16, (b >> 16) as u16, b as u16);
        let low = self.product_16::<0>(a0, b0);
        let high = self.product_16::<0>(a0 ^ a1, b0 ^ b1) ^ low;
        (u32::from(high) << 16) | u32::from(low ^ self.product_16::<1>(a1, b1))
    }

    #[inline(always)]
    fn product_64(&self, a: u64, b: u64) -> u64 {
        let (a1, a0, b1, b0) = ((a >> 32) as u32, a as u32, (b >> 32) as u32, b as u32);
        let low = self.product_32(a0, b0);
        let high = self.product_32(a0 ^ a1, b0 ^ b1) ^ low;
        let top = self.product_32(a1, b1);
        let (top1, top0) = ((top >> 16) as u16, top as u16);
        let times_2_to_31 = (u32::from(self.product_16::<1>(top0 ^ top1, 1)) << 16)
            | u32::from(self.product_16::<2>(top1, 1));
        (u64::from(high) << 32) | u64::from(low ^ times_2_to_31)
    }
}

/// The product of two nimbers of `bits` bits, by the halving rule.
fn by_halves(a: u64, b: u64, bits: u32) -> u64 {
    if a < 2 || b < 2 {
        return a * b;
    }
    let half = bits / 2;
    let [(a1, a0), (b1, b0)] = [a, b].map(|n| (n >> half, n % (1 << half)));
    let low = by_halves(a0, b0, half);
    let high = by_halves(a0 ^ a1, b0 ^ b1, half) ^ low;
    (high << half) ^ low ^ by_halves(by_halves(a1, b1, half), 1 << (half - 1), half)
}
