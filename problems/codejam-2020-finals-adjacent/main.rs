use itertools::iproduct;
use proconio::input;
use rustc_hash::FxHashMap;

/// Some tiles and some cells, with one bit for each. Bit 0 is never used.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Sets {
    tiles: u64,
    cells: u64,
}

impl Sets {
    fn neighbours(self) -> Self {
        let beside = |set: u64| set << 1 | set >> 1;
        Self {
            tiles: beside(self.tiles),
            cells: beside(self.cells),
        }
    }

    fn without(self, other: Self) -> Self {
        Self {
            tiles: self.tiles & !other.tiles,
            cells: self.cells & !other.cells,
        }
    }

    /// Whether the two share both a tile and a cell.
    fn meets(self, other: Self) -> bool {
        self.tiles & other.tiles != 0 && self.cells & other.cells != 0
    }
}

/// Where each run of ones starts, and its length.
fn runs(mut set: u64) -> impl Iterator<Item = (u32, u32)> {
    std::iter::from_fn(move || {
        let start = (set != 0).then(|| set.trailing_zeros())?;
        let length = (set >> start).trailing_ones();
        set &= set + (1 << start);
        Some((start, length))
    })
}

fn with_sorted_runs(set: u64) -> u64 {
    let mut lengths = Vec::from_iter(runs(set).map(|run| run.1));
    lengths.sort_unstable();
    lengths.iter().fold(0, |sorted, length| {
        (sorted << length | ((1 << length) - 1)) << 1
    })
}

/// The members of `set`, less those that act as an earlier one does. A run that touches
/// `special` is like no other.
fn choices(set: u64, special: u64) -> Vec<u64> {
    let (mut chosen, mut lengths_seen) = (Vec::new(), 0u64);
    for (start, length) in runs(set) {
        if special >> start & ((1 << length) - 1) != 0 {
            chosen.extend((0..length).map(|offset| 1 << (start + offset)));
        } else if lengths_seen >> length & 1 == 0 {
            lengths_seen |= 1 << length;
            chosen.extend((0..length.div_ceil(2)).map(|offset| 1 << (start + offset)));
        }
    }
    chosen
}

/// Says whether A wins. A threat is the neighbours of a move: those of its tile and of its cell.
#[derive(Default)]
struct Search(FxHashMap<Sets, bool>);

impl Search {
    fn on_a_turn(&mut self, free: Sets, threats: &[Sets]) -> bool {
        if threats.iter().any(|threat| threat.meets(free)) {
            return true;
        }
        let has_three = |set: u64| set & set >> 1 & set >> 2 != 0;
        if has_three(free.tiles) && has_three(free.cells) {
            return true;
        }
        if !free.meets(free.neighbours()) {
            return false;
        }
        let [tiles, cells] = [free.tiles, free.cells].map(with_sorted_runs);
        // Tiles and cells can swap roles too.
        let free = Sets {
            tiles: tiles.min(cells),
            cells: tiles.max(cells),
        };
        if let Some(&wins) = self.0.get(&free) {
            return wins;
        }
        let wins = moves(free, Sets::default())
            .any(|made| self.on_b_turn(free.without(made), &[made.neighbours()]));
        self.0.insert(free, wins);
        wins
    }

    fn on_b_turn(&mut self, free: Sets, threats: &[Sets]) -> bool {
        let mut special = Sets::default();
        for threat in threats.iter().filter(|threat| threat.meets(free)) {
            special.tiles |= threat.tiles;
            special.cells |= threat.cells;
        }
        free.tiles != 0
            && moves(free, special).all(|made| {
                let rest = free.without(made);
                made.neighbours().meets(rest)
                    || threats.iter().any(|threat| threat.meets(made))
                    || self.on_a_turn(rest, threats)
            })
    }
}

fn moves(free: Sets, special: Sets) -> impl Iterator<Item = Sets> {
    let pairs = iproduct!(
        choices(free.tiles, special.tiles),
        choices(free.cells, special.cells)
    );
    pairs.map(|(tiles, cells)| Sets { tiles, cells })
}

fn main() {
    input! { cases: usize }
    let mut search = Search::default();
    for case in 1..=cases {
        input! { n: usize, record: [(u32, u32); n] }
        let all = (2 << n) - 2;
        let (mut free, mut threats) = (
            Sets {
                tiles: all,
                cells: all,
            },
            Vec::<Sets>::new(),
        );
        let (mut a_was_winning, mut is_over) = (search.on_a_turn(free, &[]), false);
        let mut mistakes = [0, 0];
        for (turn, (tile, cell)) in record.into_iter().enumerate() {
            let made = Sets {
                tiles: 1 << tile,
                cells: 1 << cell,
            };
            is_over |= threats.iter().any(|threat| threat.meets(made));
            free = free.without(made);
            threats.push(made.neighbours());
            let a_is_winning = is_over
                || match turn % 2 {
                    0 => search.on_b_turn(free, &threats),
                    _ => search.on_a_turn(free, &threats),
                };
            mistakes[turn % 2] += u32::from(a_is_winning != a_was_winning);
            a_was_winning = a_is_winning;
        }
        println!("Case #{case}: {} {}", mistakes[0], mistakes[1]);
    }
}
