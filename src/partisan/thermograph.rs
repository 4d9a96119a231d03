//! How a value cools: its stops when each move is taxed.

use rustc_hash::FxHashMap;

use super::store::{Id, Limit, Limited, Store, SIDES};
use super::{Budget, Value};
use crate::math::Dyadic;
use crate::solve::{or_panic, SolveError};
use crate::Side;

/// The stops of a game when each move costs a tax, for every tax from 0 up.
///
/// Left's wall and Right's start at the stops, meet at the temperature, and go on as a mast.
///
/// ```
/// use snippets::{partisan::Value, Side};
/// let thermograph = Value::switch(3, -1).thermograph();
/// assert_eq!((thermograph.temperature(), thermograph.mean()), (2.into(), 1.into()));
/// assert_eq!(thermograph.stop_at(Side::Left, 1.into()), 2.into());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Thermograph {
    walls: [Vec<Corner>; 2],
    temperature: Dyadic,
}

/// A point where a wall starts or bends. Between two, the wall is upright or at 45 degrees.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Corner {
    /// What each move costs.
    pub tax: Dyadic,
    /// The stop under that tax.
    pub stop: Dyadic,
}

impl Thermograph {
    /// The least tax at which neither side gains by moving. For a number with the denominator 2^k
    /// it is -1/2^k.
    pub fn temperature(&self) -> Dyadic {
        self.temperature
    }

    /// Where the mast stands: what each of very many copies of the game is worth.
    pub fn mean(&self) -> Dyadic {
        self.stop_at(Side::Left, self.temperature)
    }

    /// The corners of the wall of `mover`, from the tax 0 to the foot of the mast.
    pub fn wall(&self, mover: Side) -> &[Corner] {
        &self.walls[mover as usize]
    }

    /// The stop when `mover` starts. A negative `tax` counts as 0.
    pub fn stop_at(&self, mover: Side, tax: Dyadic) -> Dyadic {
        height(self.wall(mover), tax.max(Dyadic::ZERO))
    }
}

impl Value {
    /// Its thermograph, in time that is about linear in the values that play can reach.
    #[track_caller]
    pub fn thermograph(self) -> Thermograph {
        or_panic(Budget::unlimited().thermograph_of(self))
    }

    /// How much it is worth to move first: see [`Thermograph::temperature`].
    #[track_caller]
    pub fn temperature(self) -> Dyadic {
        self.thermograph().temperature()
    }

    /// What it is worth on average: see [`Thermograph::mean`].
    #[track_caller]
    pub fn mean(self) -> Dyadic {
        self.thermograph().mean()
    }
}

impl Budget {
    /// The thermograph of `value`.
    pub fn thermograph_of(&mut self, value: Value) -> Result<Thermograph, SolveError> {
        let mut found = FxHashMap::default();
        self.run(|store| find(store, value.0, &mut found).cloned())
    }
}

fn find<'a>(
    store: &mut Store,
    id: Id,
    found: &'a mut FxHashMap<Id, Thermograph>,
) -> Limited<&'a Thermograph> {
    if found.contains_key(&id) {
        return Ok(&found[&id]);
    }
    let stop = store.stop_of(id, Side::Left);
    let thermograph = if stop == store.stop_of(id, Side::Right) {
        let is_number = store.plain(id).is_some_and(|plain| plain.is_number());
        let tax = Dyadic::ZERO;
        Thermograph {
            walls: SIDES.map(|_| vec![Corner { tax, stop }]),
            temperature: Dyadic::new(-i64::from(is_number), stop.fraction().1.ilog2()),
        }
    } else {
        let (options, mut best) = (store.options_of(id)?, [Vec::new(), Vec::new()]);
        for side in SIDES {
            for &option in options.of(side) {
                let reply = find(store, option, found)?.wall(!side);
                let best = &mut best[side as usize];
                store.charge(16 * (reply.len() + best.len()) as u64)?;
                *best = better_of(side, best, reply);
            }
        }
        taxed(&best)?
    };
    Ok(found.entry(id).or_insert(thermograph))
}

/// Where `wall` is at a `tax` that is not negative.
fn height(wall: &[Corner], tax: Dyadic) -> Dyadic {
    let above = wall.partition_point(|corner| corner.tax <= tax);
    let below = wall[above - 1];
    match wall.get(above) {
        Some(next) if next.stop > below.stop => below.stop + (tax - below.tax),
        Some(next) if next.stop < below.stop => below.stop - (tax - below.tax),
        _ => below.stop,
    }
}

/// The taxes at which either wall bends.
fn bends(a: &[Corner], b: &[Corner]) -> Vec<Dyadic> {
    let mut taxes = Vec::from_iter(a.iter().chain(b).map(|corner| corner.tax));
    taxes.sort_unstable();
    taxes.dedup();
    taxes
}

/// At each tax, what `side` prefers of two walls that lean its way. The first may be empty.
fn better_of(side: Side, a: &[Corner], b: &[Corner]) -> Vec<Corner> {
    if a.is_empty() {
        return b.to_vec();
    }
    let lead = |tax| height(a, tax) - height(b, tax);
    let mut taxes = bends(a, b);
    for index in 1..taxes.len() {
        let (before, after) = (lead(taxes[index - 1]), lead(taxes[index]));
        if before.min(after) < Dyadic::ZERO && Dyadic::ZERO < before.max(after) {
            // One is upright and the other leans, so the lead shrinks as fast as the tax grows.
            taxes.push(taxes[index - 1] + before.max(-before));
        }
    }
    taxes.sort_unstable();
    wall_through(taxes, |tax| {
        let (a, b) = (height(a, tax), height(b, tax));
        side.pick(a.max(b), a.min(b))
    })
}

/// The thermograph of a hot game, from the walls that each side's best moves lead to.
fn taxed([left, right]: &[Vec<Corner>; 2]) -> Limited<Thermograph> {
    let stops = |tax| [height(left, tax) - tax, height(right, tax) + tax];
    let mut taxes = bends(left, right);
    let hot = taxes.partition_point(|&tax| stops(tax)[0] > stops(tax)[1]);
    let (last, next) = (taxes[hot - 1], taxes.get(hot).copied());
    let gap = stops(last)[0] - stops(last)[1];
    // The gap closes from both sides, unless a wall behind leans and so makes up for the tax.
    let leans = |wall| next.is_some_and(|next| height(wall, next) != height(wall, last));
    let rise = match (leans(left) || leans(right), gap.units() % 2) {
        (true, _) => gap,
        (false, 0) => Dyadic::from_units(gap.units() / 2),
        (false, _) => return Err(Limit::Size),
    };
    let temperature = last + rise;
    taxes.truncate(hot);
    taxes.push(temperature);
    let walls = [0, 1].map(|side| wall_through(taxes.clone(), |tax| stops(tax)[side]));
    Ok(Thermograph { walls, temperature })
}

/// The wall with a point at each of `taxes`, less those where it runs straight on.
fn wall_through(taxes: Vec<Dyadic>, stop_at: impl Fn(Dyadic) -> Dyadic) -> Vec<Corner> {
    let mut wall = Vec::<Corner>::new();
    for tax in taxes {
        let stop = stop_at(tax);
        if let [.., before, last] = wall[..] {
            if (before.stop == last.stop) == (last.stop == stop) {
                wall.pop();
            }
        }
        wall.push(Corner { tax, stop });
    }
    wall
}
