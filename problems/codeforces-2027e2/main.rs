use proconio::input;
use snippets::math::{xor_convolution, Digits, Mod1000000007 as Mod};

/// The digits of a cap, from its first 1.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Shape {
    /// 11...1, or nothing yet.
    Ones,
    /// 11...10
    OnesThenZero,
    /// 100...0, with two zeros or more.
    Power,
    Other,
}

/// A cap, written only on the places where the heap has a 1.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Cap {
    shape: Shape,
    length: u8,
    /// Whether the heap lacked one of the cap's ones, so that all later digits count as 1.
    is_loose: bool,
}

impl Cap {
    const EMPTY: Self = Self {
        shape: Shape::Ones,
        length: 0,
        is_loose: false,
    };

    fn read(self, cap_digit: bool, heap_digit: bool) -> Self {
        if !heap_digit {
            return Self {
                is_loose: self.is_loose || cap_digit,
                ..self
            };
        }
        let shape = match (self.shape, self.length, cap_digit || self.is_loose) {
            (_, 0, false) => return self,
            (Shape::Ones, _, true) => Shape::Ones,
            (Shape::Ones, _, false) => Shape::OnesThenZero,
            (Shape::OnesThenZero, 2, false) | (Shape::Power, _, false) => Shape::Power,
            _ => Shape::Other,
        };
        // No digit changes `Other`, so one state for each length will do.
        let is_loose = self.is_loose || shape == Shape::Other;
        Self {
            shape,
            length: self.length + 1,
            is_loose,
        }
    }

    fn grundy(self) -> usize {
        usize::from(match self.shape {
            Shape::OnesThenZero => 0,
            Shape::Power => (self.length - 1) ^ 1,
            Shape::Ones | Shape::Other => self.length,
        })
    }
}

/// How many of the heaps in `1..=largest` have each Grundy value.
fn heaps_by_value(cap: u64, largest: u64) -> [Mod; 32] {
    let read = |state: &Cap, place: usize, digit| state.read(cap >> place & 1 == 1, digit);
    let mut counts = [Mod::new(0); 32];
    for (state, count) in Digits::Binary.tally(largest + 1, Cap::EMPTY, read) {
        counts[state.grundy()] += Mod::new(count);
    }
    counts[0] -= Mod::new(1);
    counts
}

fn main() {
    input! { cases: usize }
    for _ in 0..cases {
        input! { n: usize, caps: [u64; n], bounds: [u64; n] }
        let mut ways = vec![Mod::new(1)];
        for (cap, largest) in caps.into_iter().zip(bounds) {
            ways = xor_convolution(&ways, &heaps_by_value(cap, largest));
        }
        println!("{}", ways[0]);
    }
}
