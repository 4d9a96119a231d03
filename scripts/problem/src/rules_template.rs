//! The `rules.rs` that `nimkit explore` starts from.

use std::ops::RangeInclusive;

/// What a position of a game is made of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PositionKind {
    /// One number.
    #[default]
    Heap,
    /// Two numbers.
    Pair,
    /// A short list of numbers.
    List,
}

/// The choices that shape a new `rules.rs`.
#[derive(Clone, Debug, Default)]
pub struct RulesTemplate {
    /// What a position is made of.
    pub position: PositionKind,
    /// Whether the last move loses.
    pub misere: bool,
    /// The values of a parameter `k`, each of which gets a table.
    pub sweep: Option<RangeInclusive<u64>>,
}

const HEAP_MOVES: &str = "    for take in 1..=n.min(@most) {
        moves.to(n - take);
    }";

const PAIR_MOVES: &str = "    for take in 1..=a.min(@most) {
        moves.to((a - take, b));
    }
    for take in 1..=b.min(@most) {
        moves.to((a, b - take));
    }";

const LIST_MOVES: &str = "    for (index, &heap) in heaps.iter().enumerate() {
        for take in 1..=heap.min(@most) {
            let mut next = heaps.to_vec();
            next[index] -= take;
            moves.to(next);
        }
    }";

const ONE_TABLE: &str = r#"    let survey = Survey::new(Play::@play, |@pattern, moves| rules(@name, moves));
    print!("{}", survey.table(@positions));"#;

const SWEEP: &str = r#"    for k in @sweep {
        let survey = Survey::new(Play::@play, |@pattern, moves| rules(@name, k, moves));
        print!("{}", survey.parameter("k", k).table(@positions));
    }"#;

impl RulesTemplate {
    /// A program that works as it is: its game takes a few stones from a heap.
    pub fn source(&self) -> String {
        let keys = [
            "@imports",
            "@positions",
            "@position",
            "@type",
            "@pattern",
            "@name",
            "@moves",
        ];
        #[rustfmt::skip]
        let by_position = match self.position {
            PositionKind::Heap => ["Moves, Survey", "0..=1000", "n: u64", "u64", "&n", "n", HEAP_MOVES],
            PositionKind::Pair => [
                "pairs, Moves, Survey", "pairs(0..=60)", "(a, b): (u64, u64)", "(u64, u64)",
                "&pair", "pair", PAIR_MOVES,
            ],
            PositionKind::List => [
                "lists, Moves, Survey", "lists(3, 0..=12)", "heaps: &[u64]", "Vec<u64>",
                "all: &Vec<_>", "all", LIST_MOVES,
            ],
        };
        let (main, parameter, most, sweep) = match &self.sweep {
            Some(sweep) => (SWEEP, "k: u64, ", "k", format!("{sweep:?}")),
            None => (ONE_TABLE, "", "3", String::new()),
        };
        let play = if self.misere { "Misere" } else { "Normal" };
        let others = [
            ("@parameter", parameter),
            ("@most", most),
            ("@sweep", &sweep),
            ("@play", play),
        ];
        let frame = include_str!("../templates/rules.rs.in").replace("@main", main);
        let fill = |text: String, (key, value)| text.replace(key, value);
        keys.into_iter()
            .zip(by_position)
            .chain(others)
            .fold(frame, fill)
    }
}
