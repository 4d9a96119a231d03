//! Runs a `rules.rs` that is part of this program.

use std::cell::RefCell;

use prover::{Claim, Findings, Learned, Survey, Value, Verdict};
use snippets::Play;
use snippets::solve::survey::{self, Moves};

thread_local!(pub(crate) static PRINTED: RefCell<String> = RefCell::default());

macro_rules! print {
    ("{}", $table:expr) => {{
        let table = $table;
        crate::harness::PRINTED.with_borrow_mut(|printed| *printed += &table)
    }};
}

/// A file of these items. With `play, rows;` first, it gets the usual `main`.
macro_rules! file {
    ($play:ident, $rows:expr; $($item:item)*) => {
        file! {
            $($item)*
            fn main() {
                let survey = Survey::new(Play::$play, |&position, moves| rules(position, moves));
                print!("{}", survey.table($rows));
            }
        }
    };
    ($play:ident on lists $rows:expr; $($item:item)*) => {
        file! {
            $($item)*
            fn main() {
                let survey = Survey::new(Play::$play, |all: &Vec<_>, moves| rules(all, moves));
                print!("{}", survey.table($rows));
            }
        }
    };
    ($($item:item)*) => {{
        use snippets::Play;
        use snippets::solve::survey::{Moves, lists, pairs};
        use crate::harness::Boxed as Survey;
        $($item)*
        main();
        crate::harness::File {
            source: concat!("use snippets::Play; use snippets::solve::survey::*;\n", $(stringify!($item), "\n"),*),
            printed: crate::harness::PRINTED.take(),
        }
    }};
}

/// Makes surveys of one type for each kind of position, so that the solvers are compiled only a few times.
pub(crate) struct Boxed;

type Rules<'a, P> = Box<dyn Fn(&P, &mut Moves<P>) + 'a>;

impl Boxed {
    pub(crate) fn new<'a, P>(
        play: Play,
        rules: impl Fn(&P, &mut Moves<P>) + 'a,
    ) -> survey::Survey<Rules<'a, P>> {
        survey::Survey::new::<P>(play, Box::new(rules) as Rules<P>)
    }
}

pub(crate) struct File {
    pub source: &'static str,
    pub printed: String,
}

impl File {
    pub(crate) fn survey(&self, index: usize) -> Survey<'static> {
        let tables = Vec::from_iter(self.printed.split("# survey").skip(1));
        let row = |line: &str| {
            let (numbers, value) = line.rsplit_once(' ')?;
            let value = value
                .parse()
                .map_or(Value::Wins(value == "W"), Value::Grundy);
            Some((
                numbers
                    .split(' ')
                    .map(|number| number.parse().unwrap())
                    .collect(),
                value,
            ))
        };
        let parameter = tables[index].lines().next().unwrap().split_once(" = ");
        Survey {
            source: self.source,
            index,
            count: tables.len(),
            parameters: Vec::from_iter(parameter.map(|(_, value)| value.parse().unwrap())),
            rows: tables[index].lines().skip(2).filter_map(row).collect(),
        }
    }

    pub(crate) fn examine(&self, claim: Claim) -> Findings {
        prover::examine(&self.survey(0), claim)
    }

    /// The verdict on its own function.
    pub(crate) fn verdict(&self) -> Verdict {
        self.examine(Claim::Own(prover::own_functions(self.source)[0].0))
            .verdict
    }

    #[track_caller]
    pub(crate) fn is_proved(&self) -> prover::Proof {
        match self.verdict() {
            Verdict::Proved(proof) => proof,
            other => panic!("{other:?}"),
        }
    }

    #[track_caller]
    pub(crate) fn is_refuted_at(&self, position: &[u64]) {
        match self.verdict() {
            Verdict::Refuted(wrong) => assert_eq!(wrong.position, position),
            other => panic!("{other:?}"),
        }
    }

    #[track_caller]
    pub(crate) fn is_beyond(&self, what: &str) {
        match self.verdict() {
            Verdict::Beyond(obstacle) => assert!(obstacle.what.contains(what), "{obstacle:?}"),
            other => panic!("{other:?}"),
        }
    }

    #[track_caller]
    pub(crate) fn learned(&self) -> Learned {
        let findings = self.examine(Claim::Nothing);
        findings
            .learned
            .unwrap_or_else(|| panic!("{:?}", findings.verdict))
    }
}
