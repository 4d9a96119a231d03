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

/// How a game is decided.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum RulesForm {
    /// By the last move, and play always ends.
    #[default]
    Plain,
    /// By the last move, but play may go on for ever.
    Cycles,
    /// By points.
    Scores,
    /// By the last move, but the players' moves differ.
    Partisan,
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
        moves.to(@sidesn - take@points);
    }";

const PAIR_MOVES: &str = "    for take in 1..=a.min(@most) {
        moves.to(@sides(a - take, b)@points);
    }
    for take in 1..=b.min(@most) {
        moves.to(@sides(a, b - take)@points);
    }";

const LIST_MOVES: &str = "    for (index, &heap) in heaps.iter().enumerate() {
        for take in 1..=heap.min(@most) {
            let mut next = heaps.to_vec();
            next[index] -= take;
            moves.to(@sidesnext@points);
        }
    }";

/// Short lists go further, as they are few.
const LIST_SETUP: &str = "    // Each length of list, with its largest number.
    let sizes = [(1, 100), (2, 24), (3, 9), (4, 6), (5, 4)];
    let rows = || sizes.into_iter().flat_map(|(length, last)| lists(length, 0..=last));
";

const PASS: &str = "
    // A pass, which lets play go round in a circle.
    if @first == 8 {
        moves.to(@same);
    }";

const OWNER: &str = "
use snippets::Side;

/// Left takes an odd number, and Right an even one.
fn owner(take: u64) -> Side {
    [Side::Right, Side::Left][take as usize % 2]
}";

const ONE_TABLE: &str = r#"    let survey = Survey::new(@play|@pattern, moves| rules(@name, moves));
    print!("{}", survey.table(@rows));"#;

const SWEEP: &str = r#"    for k in @sweep {
        let survey = Survey::new(@play|@pattern, moves| rules(@name, k, moves));
        print!("{}", survey.parameter("k", k).table(@rows));
    }"#;

const LAST_MOVE: &str = "`Play::Normal`: the last move wins. `Play::Misere`: the last move loses.";

/// Words for the holes of a template. Those of one may leave holes for the next.
type Fillings<const N: usize> = [(&'static str, &'static str); N];

impl RulesTemplate {
    /// A program that works as it is: its game takes a few stones from a heap.
    ///
    /// A game with scores, or a partisan one, has no misere play.
    pub fn source_in(&self, form: RulesForm) -> String {
        let (main, parameter, most, sweep) = match &self.sweep {
            Some(sweep) => (SWEEP, "k: u64, ", "k", format!("{sweep:?}")),
            None => (ONE_TABLE, "", "3", String::new()),
        };
        let (setup, rows) = self.position.rows(form);
        let others = [
            ("@rows", rows),
            ("@parameter", parameter),
            ("@most", most),
            ("@sweep", &sweep),
            ("@convention", if self.misere { "Misere" } else { "Normal" }),
        ];
        let main = [setup, main].concat();
        let frame = include_str!("../templates/rules.rs.in").replace("@main", &main);
        let frame = frame.replace("@uses", &self.uses(form));
        let by_position = self.position.fillings();
        let fill = |text: String, (hole, words)| text.replace(hole, words);
        let fillings = by_position.into_iter().chain(form.fillings());
        fillings.chain(by_position).chain(others).fold(frame, fill)
    }

    fn uses(&self, form: RulesForm) -> String {
        let rows = match self.position {
            PositionKind::Heap => None,
            PositionKind::Pair => Some("pairs"),
            PositionKind::List => Some("lists"),
        };
        let apart = rows.map(|rows| format!("\nuse snippets::solve::survey::{rows};"));
        let within = rows.map(|rows| format!("{rows}, "));
        let [apart, within] = [apart, within].map(Option::unwrap_or_default);
        let play = "\nuse snippets::Play;";
        "use snippets::solve::".to_owned()
            + &match form {
                RulesForm::Plain => format!("survey::{{{within}Moves, Survey}};{play}"),
                RulesForm::Cycles => format!("cyclic_survey::{{Moves, Survey}};{apart}{play}"),
                RulesForm::Scores => format!("scored_survey::{{Moves, Survey}};{apart}"),
                RulesForm::Partisan => format!("partisan_survey::{{Moves, Survey}};{apart}{OWNER}"),
            }
    }
}

impl PositionKind {
    /// The lines that prepare a table's rows, and the expression that gives them. A partisan
    /// game gets fewer, since its values grow fast.
    fn rows(self, form: RulesForm) -> (&'static str, &'static str) {
        match (self, form) {
            (Self::Heap, RulesForm::Partisan) => ("", "0..=200"),
            (Self::Pair, RulesForm::Partisan) => ("", "pairs(0..=20)"),
            (Self::List, RulesForm::Partisan) => ("", "lists(3, 0..=7)"),
            (Self::Heap, _) => ("", "0..=1000"),
            (Self::Pair, _) => ("", "pairs(0..=60)"),
            (Self::List, _) => (LIST_SETUP, "rows()"),
        }
    }

    #[rustfmt::skip]
    fn fillings(self) -> Fillings<7> {
        let holes = ["@position", "@type", "@pattern", "@name", "@first", "@same", "@moves"];
        let words = match self {
            Self::Heap => ["n: u64", "u64", "&n", "n", "n", "n", HEAP_MOVES],
            Self::Pair => ["(a, b): (u64, u64)", "(u64, u64)", "&pair", "pair", "a", "(a, b)", PAIR_MOVES],
            Self::List => [
                "heaps: &[u64]", "Vec<u64>", "all: &Vec<_>", "all", "heaps[0]", "heaps.to_vec()",
                LIST_MOVES,
            ],
        };
        std::array::from_fn(|index| (holes[index], words[index]))
    }
}

impl RulesForm {
    fn fillings(self) -> Fillings<6> {
        let how = match self {
            Self::Plain => {
                "(next)`, or with `moves.split([left, right])` if it leaves parts\n\
                 /// that are played side by side."
            }
            Self::Cycles => {
                "(next)`. Play may come back to a position, and if it goes on for\n\
                 /// ever, the game is a draw."
            }
            Self::Partisan => {
                "(side, next)`, or with `moves.split(side, [left, right])` if it\n\
                 /// leaves parts that are played side by side."
            }
            Self::Scores => {
                "(next, points)`: the points are the mover's, and may be\n/// negative."
            }
        };
        let (points, play, ending) = match self {
            Self::Scores => (
                ", take as i64",
                "",
                "The table holds the lead: the mover's points less the opponent's, at the end.",
            ),
            Self::Partisan => (
                "",
                "",
                "The last move wins. The table holds canonical values.",
            ),
            _ => ("", "Play::@convention, ", LAST_MOVE),
        };
        [
            ("@how", how),
            (
                "@sides",
                if self == Self::Partisan {
                    "owner(take), "
                } else {
                    ""
                },
            ),
            ("@points", points),
            ("@play", play),
            ("@ending", ending),
            ("@pass", if self == Self::Cycles { PASS } else { "" }),
        ]
    }
}
