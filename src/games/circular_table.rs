//! The outcomes of [Circular Nim](super::circular) where no formula is known.

use crate::Play;

/// Which of all the positions at or below some stacks are lost. O(n) for each.
#[derive(Clone, Debug)]
pub struct Table {
    strides: Vec<usize>,
    lost: Vec<bool>,
}

impl Table {
    /// `None` if it is past the budget, or has more windows than a word has bits.
    pub fn new(stacks: &[u64], k: usize, play: Play, budget: u64) -> Option<Self> {
        let n = stacks.len();
        let (mut strides, mut count) = (Vec::new(), 1u64);
        for size in stacks {
            strides.push(count as usize);
            count = count.checked_mul(size.checked_add(1)?)?;
        }
        if count > budget || n > 64 || k == 0 {
            return None;
        }
        let windows_over = |stack| {
            (0..k.min(n))
                .map(|back| 1u64 << ((stack + n - back) % n))
                .sum::<u64>()
        };
        let windows: Vec<u64> = (0..n).map(windows_over).collect();
        // For each position, the windows within which a lost position can be reached, or kept.
        let mut reach = vec![if play == Play::Normal { u64::MAX } else { 0 }];
        let (mut lost, mut position) = (vec![play == Play::Normal], vec![0; n]);
        while let Some(raised) = (0..n).find(|&stack| position[stack] < stacks[stack]) {
            position[..raised].fill(0);
            position[raised] += 1;
            let winning = (0..n)
                .filter(|&stack| position[stack] > 0)
                .fold(0, |all, stack| {
                    all | (reach[reach.len() - strides[stack]] & windows[stack])
                });
            lost.push(winning == 0);
            reach.push(if winning == 0 { u64::MAX } else { winning });
        }
        Some(Self { strides, lost })
    }

    pub fn is_lost(&self, stacks: &[u64]) -> bool {
        let places = stacks.iter().zip(&self.strides);
        self.lost[places
            .map(|(&size, stride)| size as usize * stride)
            .sum::<usize>()]
    }
}
