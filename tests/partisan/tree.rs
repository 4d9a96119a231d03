//! Games as bare trees, which know nothing of canonical forms.

use snippets::math::random::Rng;
use snippets::partisan::Value;
use snippets::Side;

pub const SIDES: [Side; 2] = [Side::Left, Side::Right];

#[derive(Clone, Debug)]
pub struct Tree([Vec<Tree>; 2]);

impl Tree {
    pub fn random(rng: &mut Rng, depth: u32) -> Self {
        Self(SIDES.map(|_| {
            let count = if depth == 0 {
                0
            } else {
                rng.pick(&[0, 1, 1, 2, 2])
            };
            let option = |_| {
                let lower = depth - rng.pick(&[1, 1, 1, depth]);
                Self::random(rng, lower)
            };
            (0..count).map(option).collect()
        }))
    }

    pub fn of(value: Value) -> Self {
        Self(SIDES.map(|side| value.options(side).into_iter().map(Self::of).collect()))
    }

    pub fn value(&self) -> Value {
        let [left, right] = &self.0;
        Value::new(left.iter().map(Self::value), right.iter().map(Self::value))
    }

    pub fn negative(&self) -> Self {
        Self(SIDES.map(|side| self.0[!side as usize].iter().map(Self::negative).collect()))
    }

    pub fn depth(&self) -> u64 {
        let depths = self.0.iter().flatten().map(|option| option.depth() + 1);
        depths.max().unwrap_or(0)
    }
}

/// Whether `mover` wins `trees` played side by side.
pub fn wins(mover: Side, trees: &[&Tree]) -> bool {
    (0..trees.len()).any(|index| {
        trees[index].0[mover as usize].iter().any(|option| {
            let mut next = trees.to_vec();
            next[index] = option;
            !wins(!mover, &next)
        })
    })
}
