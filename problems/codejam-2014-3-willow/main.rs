use std::cmp::Reverse;

use proconio::{input, marker::Usize1};

/// A player's city and the one before it. At the start they are the same.
type Player = (usize, usize);

/// Players step towards each other, so where both came from tells where both are.
fn slot((city, behind): Player) -> usize {
    2 * behind + usize::from(city == behind)
}

/// The way from one city towards another. Neither end's coins are counted.
#[derive(Clone, Copy, Default)]
struct Way {
    next: usize,
    /// The coins on the whole way.
    coins: i32,
    /// The most that a walk collects which turns off before the other end.
    turning_off: i32,
}

struct Map {
    coins: Vec<i32>,
    /// For each city, its neighbours with the richest walk that starts there, the richest first.
    branches: Vec<Vec<(usize, i32)>>,
    /// By the city where the way ends, then by the one where it starts.
    ways: Vec<Vec<Way>>,
    /// By the `slot` of the mover, then by that of the other.
    leads: Vec<Vec<Option<i32>>>,
}

fn richest_walk(coins: &[i32], roads: &[Vec<usize>], from: usize, city: usize) -> i32 {
    let onward = roads[city].iter().filter(|&&next| next != from);
    let walks = onward.map(|&next| richest_walk(coins, roads, city, next));
    coins[city] + walks.max().unwrap_or(0)
}

impl Map {
    fn new(coins: Vec<i32>, roads: &[Vec<usize>]) -> Self {
        let branches_of = |city: usize| {
            let walk = |&next: &usize| (next, richest_walk(&coins, roads, city, next));
            let mut branches = Vec::from_iter(roads[city].iter().map(walk));
            branches.sort_by_key(|&(_, worth)| Reverse(worth));
            branches
        };
        let branches = (0..coins.len()).map(branches_of).collect();
        let mut map = Self {
            coins,
            branches,
            ways: Vec::new(),
            leads: vec![vec![None; 2 * roads.len()]; 2 * roads.len()],
        };
        map.ways = (0..roads.len()).map(|end| map.ways_to(end)).collect();
        map
    }

    fn ways_to(&self, end: usize) -> Vec<Way> {
        let mut ways = vec![
            Way {
                next: end,
                ..Way::default()
            };
            self.coins.len()
        ];
        let mut stack = Vec::from_iter(self.branches[end].iter().map(|branch| branch.0));
        while let Some(city) = stack.pop() {
            let rest = ways[city];
            for &(start, _) in self.branches[city]
                .iter()
                .filter(|branch| branch.0 != rest.next)
            {
                let here = self
                    .free_branches(city, [start, rest.next])
                    .next()
                    .unwrap_or(0);
                ways[start] = Way {
                    next: city,
                    coins: self.coins[city] + rest.coins,
                    turning_off: self.coins[city] + here.max(rest.turning_off),
                };
                stack.push(start);
            }
        }
        ways
    }

    /// What the branches at `city` are worth, the richest first, but for those to `barred`.
    fn free_branches(&self, city: usize, barred: [usize; 2]) -> impl Iterator<Item = i32> + '_ {
        let free = self.branches[city]
            .iter()
            .filter(move |branch| !barred.contains(&branch.0));
        free.map(|branch| branch.1)
    }

    /// The mover's lead from here on, once the coins under both players are gone.
    fn lead(&mut self, mover: Player, other: Player) -> i32 {
        let ((city, behind), (other_city, other_behind)) = (mover, other);
        if city == other_city {
            let mut free = self.free_branches(city, [behind, other_behind]);
            return free.next().unwrap_or(0) - free.next().unwrap_or(0);
        }
        if let Some(lead) = self.leads[slot(mover)][slot(other)] {
            return lead;
        }
        let (next, back) = (
            self.ways[other_city][city].next,
            self.ways[city][other_city],
        );
        let gain = if next == other_city {
            0
        } else {
            self.coins[next]
        };
        let mut lead = gain - self.lead(other, (next, city));

        let free = |index: usize| self.free_branches(city, [behind, next]).nth(index);
        if let Some(richest) = free(0) {
            let at_once = self
                .free_branches(other_city, [other_behind, back.next])
                .next();
            let all_the_way = back.coins + free(1).unwrap_or(0);
            lead = lead.max(richest - at_once.unwrap_or(0).max(back.turning_off).max(all_the_way));
        }
        self.leads[slot(mover)][slot(other)] = Some(lead);
        lead
    }

    fn best_lead(&mut self) -> i32 {
        let mut best = i32::MIN;
        for first in 0..self.coins.len() {
            let mut worst = i32::MAX;
            for second in 0..self.coins.len() {
                let lost = if first == second {
                    0
                } else {
                    self.coins[second]
                };
                let rest = self.lead((first, first), (second, second));
                worst = worst.min(self.coins[first] - lost + rest);
                if worst <= best {
                    break;
                }
            }
            best = best.max(worst);
        }
        best
    }
}

fn main() {
    input! { cases: usize }
    for case in 1..=cases {
        input! { n: usize, coins: [i32; n], later: [Usize1; n - 1] }
        let mut roads = vec![Vec::new(); n];
        for (a, b) in later.into_iter().enumerate() {
            roads[a].push(b);
            roads[b].push(a);
        }
        println!("Case #{case}: {}", Map::new(coins, &roads).best_lead());
    }
}
