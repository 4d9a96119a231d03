//! Fresh positions in which a winning move is to be found.

use anyhow::{Context, Result};
use lab::games::read_game;
use lab::games::scene::MOST_GESTURES;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use snippets::math::random::Rng;

use super::convention;

/// Positions grow no further past this level.
const HARDEST: u64 = 12;
/// Most positions will do, so the first few tries find one.
const TRIES: usize = 500;

struct Drill {
    name: &'static str,
    is_misere: bool,
    /// A position of a level from 1 on, which may be lost.
    draw: fn(&mut Rng, u64) -> String,
}

const DRILLS: [Drill; 10] = [
    Drill::new("nim", |random, level| {
        format!("nim {}", heaps(random, (5 + level) / 3, 4 + level))
    }),
    Drill::new("subtraction", |random, level| {
        let sets = ["1-3", "1,3,4", "1,2,4", "2,3,5", "1,4,5"];
        let amounts = random.pick(&sets[..sets.len().min(level.div_ceil(2) as usize)]);
        format!("sub:{amounts} {}", heaps(random, 1 + level / 4, 9 + level))
    }),
    Drill {
        is_misere: true,
        ..Drill::new("misere", |random, level| {
            format!("nim {}", heaps(random, 2 + level / 3, 2 + level / 2))
        })
    },
    Drill::new("kayles", |random, level| {
        format!("kayles {}", heaps(random, 1 + level / 4, 5 + level / 2))
    }),
    Drill::new("staircase", |random, level| {
        format!("staircase {}", heaps(random, 2 + level / 3, 3 + level / 2))
    }),
    Drill::new("wythoff", |random, level| {
        format!("wythoff {}", heaps(random, 2, 4 + 2 * level))
    }),
    Drill::new("coins", |random, level| {
        let heads = (0..5 + level).filter(|_| random.chance(0.45));
        format!(
            "coins:{} {}",
            if level < 7 { "turtles" } else { "mock" },
            spaced(heads)
        )
    }),
    Drill::new("hackenbush", |random, level| {
        let edge = |top: u64| format!("{}-{top}", random.range(top.saturating_sub(3)..top));
        format!("hackenbush {}", spaced((1..4 + level).map(edge)))
    }),
    Drill::new("sums", |random, level| {
        let mut games = ["nim", "sub:1,2", "kayles", "sub:1,3,4", "lasker"];
        let known = &mut games[..2 + level as usize / 4];
        random.shuffle(known);
        let parts = known.iter().take(2 + level as usize / 6);
        Vec::from_iter(parts.map(|game| format!("{game} {}", random.range(2..=4 + level))))
            .join(" + ")
    }),
    Drill::new("domineering", |random, level| {
        let (rows, columns) = (2 + level.div_ceil(6), 3 + level / 5);
        let row =
            |_| String::from_iter((0..columns).map(|_| if random.chance(0.2) { '#' } else { '.' }));
        format!("domineering {}", spaced((0..rows).map(row)))
    }),
];

#[derive(Deserialize, Serialize)]
pub(crate) struct Request {
    name: String,
    level: u64,
    /// The same seed gives the same position, so a drill survives a reload.
    seed: u64,
}

pub(crate) fn names() -> Vec<&'static str> {
    DRILLS.iter().map(|drill| drill.name).collect()
}

impl Drill {
    const fn new(name: &'static str, draw: fn(&mut Rng, u64) -> String) -> Self {
        Self {
            name,
            is_misere: false,
            draw,
        }
    }

    /// Whether `start` is won, though by no more than half of its moves.
    fn is_puzzle(&self, start: &str) -> Result<bool> {
        let (name, words) = start.split_once(' ').unwrap_or((start, ""));
        let (_, position) = read_game(name, &[words], convention(self.is_misere), str::parse)?;
        let (winning, all) = (
            position.best_moves()?.len(),
            position.moves(MOST_GESTURES).len(),
        );
        Ok(all > 2 && (1..=all / 2).contains(&winning))
    }
}

impl Request {
    pub(super) fn answer(&self) -> Result<Value> {
        let drill = DRILLS.iter().find(|drill| drill.name == self.name);
        let drill = drill.with_context(|| format!("there is no drill {:?}", self.name))?;
        let (mut random, level) = (Rng::new(self.seed), self.level.clamp(1, HARDEST));
        for _ in 0..TRIES {
            let start = (drill.draw)(&mut random, level);
            if drill.is_puzzle(&start)? {
                return Ok(json!({ "start": start, "misere": drill.is_misere, "level": level }));
            }
        }
        anyhow::bail!("no position was found: try another")
    }
}

fn heaps(random: &mut Rng, count: u64, largest: u64) -> String {
    spaced((0..count).map(|_| random.range(1..=largest)))
}

fn spaced(words: impl Iterator<Item = impl ToString>) -> String {
    Vec::from_iter(words.map(|word| word.to_string())).join(" ")
}

#[cfg(test)]
mod tests {
    use super::{HARDEST, Request, names};

    #[test]
    fn each_drill_has_fresh_positions_that_grow() {
        for name in names() {
            let starts = |level| {
                let request = |seed| Request {
                    name: name.to_owned(),
                    level,
                    seed,
                };
                Vec::from_iter(
                    (0..6).map(|seed| request(seed).answer().unwrap()["start"].to_string()),
                )
            };
            let levels = Vec::from_iter((1..=HARDEST).map(starts));
            assert!(
                levels
                    .iter()
                    .all(|starts| starts.iter().any(|start| *start != starts[0])),
                "{name}"
            );
            assert!(
                levels[0].concat().len() < levels[HARDEST as usize - 1].concat().len(),
                "{name}"
            );
        }
    }
}
