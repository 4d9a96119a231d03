//! The positions that a table is meant to stand for, so that it can be continued.
//!
//! A table that leaves out positions in any way but by their order is not continued: its rules may
//! mean nothing there.

use data::Table;

use crate::extent::{Extent, Range};
use crate::random::scatter;

/// So many lengths of list are added.
const LONGER: usize = 2;

/// Far positions grow by this factor, so that none takes the rules much longer than the last.
const GROWTH: f64 = 1.04;

/// How each number compares with the next.
type Order = fn(&u64, &u64) -> bool;

const ORDERS: [Order; 5] = [|_, _| true, u64::le, u64::ge, u64::lt, u64::gt];

pub(super) struct Domain {
    extent: Extent,
    order: Order,
    /// Whether the order leaves anything out.
    is_ordered: bool,
}

impl Domain {
    pub(super) fn of(table: &Table) -> Option<Self> {
        let extent = Extent::of(table);
        let rows = || table.rows().filter(|row| !row.arguments.is_empty());
        let is_all_of = |&order: &Order| {
            let count =
                |ranges: Vec<Range>| positions(&ranges, order, rows().count()).map(|all| all.len());
            rows().all(|row| row.arguments.is_sorted_by(order))
                && boxes(&extent).into_iter().map(count).sum::<Option<usize>>()
                    == Some(rows().count())
        };
        let index = ORDERS.iter().position(is_all_of)?;
        Some(Self {
            extent,
            order: ORDERS[index],
            is_ordered: index > 0,
        })
    }

    pub(super) fn contains(&self, position: &[u64]) -> bool {
        let has_length = match &self.extent {
            Extent::Arguments(ranges) => position.len() == ranges.len(),
            Extent::Lists(ranges) => ranges
                .keys()
                .next()
                .is_some_and(|&least| position.len() >= least),
        };
        let is_large_enough = |(index, &x): (usize, &u64)| x >= self.extent.least(index);
        has_length
            && position.is_sorted_by(self.order)
            && position.iter().enumerate().all(is_large_enough)
    }

    /// Up to about `count` positions, the table's own first, in order of their [`ring`](Self::ring).
    pub(super) fn larger(&self, count: usize) -> Vec<Vec<u64>> {
        let mut boxes = boxes(&self.extent);
        if let (Extent::Lists(_), Some(longest)) = (&self.extent, boxes.last().map(Vec::len)) {
            let least = self.extent.least(0);
            boxes.extend((1..=LONGER).map(|more| vec![(least, least); longest + more]));
        }
        let share = count as f64 / boxes.len() as f64;
        let mut all = Vec::new();
        for ranges in boxes {
            let orders: f64 = (1..=ranges.len())
                .filter(|_| self.is_ordered)
                .map(|factor| factor as f64)
                .product();
            let volume: f64 = ranges.iter().map(|&range| width(range)).product();
            let stretch = (share * orders / volume)
                .powf(1.0 / ranges.len() as f64)
                .max(1.0);
            let stretched = |&range: &Range| {
                (
                    range.0,
                    range.0.saturating_add((width(range) * stretch) as u64 - 1),
                )
            };
            let stretched = positions(
                &Vec::from_iter(ranges.iter().map(stretched)),
                self.order,
                4 * count,
            );
            all.extend(
                stretched
                    .or_else(|| positions(&ranges, self.order, usize::MAX))
                    .unwrap_or_default(),
            );
        }
        all.sort_by_cached_key(|position| self.ring(position));
        all
    }

    /// How far out `position` lies: 0 within the table. The positions up to any ring fill whole ranges.
    pub(super) fn ring(&self, position: &[u64]) -> u64 {
        let outness = match &self.extent {
            Extent::Arguments(ranges) => {
                let stretch =
                    |(&(_, range), &x): (&(char, Range), &u64)| width((range.0, x)) / width(range);
                ranges.iter().zip(position).map(stretch).fold(1.0, f64::max) - 1.0
            }
            Extent::Lists(ranges) => {
                let (length, size) = (position.len(), position.iter().copied().max().unwrap_or(0));
                let is_own = ranges.get(&length).is_some_and(|range| size <= range.1);
                // About the moves of all such lists.
                let work =
                    width((self.extent.least(0), size)).powi(length as i32 + 1) * length as f64;
                if is_own { 0.0 } else { work }
            }
        };
        // Such numbers are in the order of their bits.
        outness.to_bits()
    }

    /// Random positions that grow from the size `from` to `to`.
    pub(super) fn far(&self, from: u64, to: u64) -> Vec<Vec<u64>> {
        let mut random = (0..).map(scatter);
        let mut below = move |limit: u64| random.next().unwrap_or(0) % limit.max(1);
        let sizes = std::iter::successors(Some(from.max(4) as f64), |size| Some(size * GROWTH));
        let mut all = Vec::new();
        for size in sizes.map(|size| size as u64).take_while(|&size| size <= to) {
            let length = match &self.extent {
                Extent::Arguments(ranges) => ranges.len(),
                Extent::Lists(_) => 1 + below(12) as usize,
            };
            // Patterns turn at equal numbers, at small ones, and near powers of two.
            let mut position = vec![size - below(size / 8)];
            while position.len() < length {
                position.push(match below(6) {
                    0 => position[below(position.len() as u64) as usize],
                    1 | 2 => below(from.min(16)),
                    _ => below(size),
                });
            }
            if below(8) == 0 {
                position[0] = (1 << size.ilog2()) + below(3) - 1;
            }
            position.rotate_left(below(length as u64) as usize);
            if !position.is_sorted_by(self.order) {
                position.sort_unstable_by_key(|&x| if (self.order)(&0, &1) { x } else { !x });
            }
            all.extend(self.contains(&position).then_some(position));
        }
        all
    }
}

fn width((low, high): Range) -> f64 {
    high.saturating_sub(low) as f64 + 1.0
}

/// The range of each number, for each length.
fn boxes(extent: &Extent) -> Vec<Vec<Range>> {
    match extent {
        Extent::Arguments(ranges) => vec![ranges.iter().map(|&(_, range)| range).collect()],
        Extent::Lists(ranges) => ranges
            .iter()
            .map(|(&length, &range)| vec![range; length])
            .collect(),
    }
}

/// The positions in `ranges` that keep `order`, or `None` if there are far more than `most`.
fn positions(ranges: &[Range], order: Order, most: usize) -> Option<Vec<Vec<u64>>> {
    let mut all = vec![Vec::new()];
    for &(low, high) in ranges {
        if all.len() as f64 * width((low, high)) > 32.0 * most as f64 {
            return None;
        }
        let longer = |start: Vec<u64>| {
            let (last, numbers) = (start.last().copied(), low..=high);
            let next = numbers.filter(move |x| last.is_none_or(|last| order(&last, x)));
            next.map(move |x| [&start[..], &[x]].concat())
        };
        all = all.into_iter().flat_map(longer).collect();
    }
    Some(all)
}
