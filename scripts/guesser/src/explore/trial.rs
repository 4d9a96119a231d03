//! Guesses, tests, and guesses again.

use std::cell::OnceCell;
use std::time::{Duration, Instant};

use data::{Meaning, Table};

use super::domain::Domain;
use super::far::is_consistent;
use super::study::{Study, joint_table};
use crate::conjecture::Conjecture;
use crate::search::{Effort, Search};

/// The fewest values of a parameter from which a formula in it is guessed.
const MIN_SWEEP: usize = 4;

/// The tables of a file share these: the most rows that they grow to, and the time that they get.
const LARGER_ROWS: usize = 100_000;
const LARGER_TIME: Duration = Duration::from_millis(600);
/// A table gets more time until it has grown by this factor.
const WANTED_GROWTH: usize = 4;

/// The time for the moves of far positions, and again for a conjecture's values there.
const FAR_TIME: Duration = Duration::from_millis(400);
const FARTHEST: u64 = 1_000_000_000_000_000_000;
const FARTHEST_WITH_PRIMES: u64 = 10_000_000;

/// After so many counterexamples, a table is taken to have no formula.
const MAX_REFUTED: usize = 2;

/// The rules behind some [`Study`]s, which are known to them by their indices.
pub trait Rules {
    /// The printed table of as many of `positions` as `time` allows, with some more time to reach
    /// `rows` rows.
    fn table(
        &self,
        study: usize,
        positions: &[Vec<u64>],
        rows: usize,
        time: Duration,
    ) -> Option<String>;

    /// For as many of `positions` as `time` allows, the parts that each move leaves.
    fn moves(
        &self,
        study: usize,
        positions: &[Vec<u64>],
        time: Duration,
    ) -> Option<Vec<Vec<Vec<Vec<u64>>>>>;
}

/// What [`investigate`] is busy with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    /// A stage of the search for a formula.
    Guessing {
        /// What the formula is to give.
        meaning: Meaning,
        /// The stage, from 1.
        stage: usize,
        /// How many there are.
        stages: usize,
    },
    /// The rules are making a larger table.
    Enlarging,
    /// A conjecture is tested at far positions.
    TestingFar,
}

/// What became of one table, or of all the tables of a parameter together.
#[derive(Clone, Debug)]
pub struct Finding {
    /// The index of its study, or `None` if it is for all, with the parameter as the last argument.
    pub study: Option<usize>,
    /// The largest table that the rules gave.
    pub table: Table,
    /// A formula for its values, or failing that for the outcomes alone.
    pub conjecture: Option<Conjecture>,
    /// The far positions that the conjecture passed, if any could be tried.
    pub far: Option<FarTest>,
    /// Earlier conjectures.
    pub refuted: Vec<Refutation>,
}

/// Positions beyond the table at which a conjecture agrees with its own values one move on.
#[derive(Clone, Copy, Debug)]
pub struct FarTest {
    /// How many.
    pub count: usize,
    /// The largest number in any.
    pub largest: u64,
}

/// A conjecture that fitted a table, and failed beyond it.
#[derive(Clone, Debug)]
pub struct Refutation {
    /// The conjecture.
    pub conjecture: Conjecture,
    /// Where it fails.
    pub position: Vec<u64>,
    /// The true value there, or `None` if the conjecture is wrong either there or one move on.
    pub actual: Option<i128>,
}

impl Finding {
    /// Whether the table has Grundy values, and the conjecture only says who wins.
    pub fn is_outcomes_only(&self) -> bool {
        self.conjecture
            .as_ref()
            .is_some_and(|found| found.meaning() != self.table.meaning())
    }
}

/// One finding for all `studies` if they have a joint formula, and else one for each. A joint formula
/// for the outcomes alone is followed by the studies whose values have one.
pub fn investigate(
    studies: &[Study],
    rules: &dyn Rules,
    progress: &dyn Fn(Activity),
) -> Vec<Finding> {
    let subject = |(index, study): (usize, &Study)| Subject {
        index,
        domain: Domain::of(&study.table),
        larger: OnceCell::new(),
        far: OnceCell::new(),
    };
    let subjects: Vec<_> = studies.iter().enumerate().map(subject).collect();
    let investigation = Investigation {
        studies,
        subjects: &subjects,
        rules,
        progress,
    };
    let own = joint_table(studies).filter(|_| studies.len() >= MIN_SWEEP);
    let joint = own.map(|own| investigation.finding(&own, None, Effort::Full, true));
    let joint = joint.filter(|joint| joint.conjecture.is_some());
    let effort = if studies.len() > 2 {
        Effort::Brief
    } else {
        Effort::Full
    };
    let each = |tries_outcomes| {
        let tables = studies.iter().map(|study| &study.table).enumerate();
        tables.map(move |(index, table)| {
            investigation.finding(table, Some(index), effort, tries_outcomes)
        })
    };
    match joint {
        Some(joint) if joint.is_outcomes_only() => [joint]
            .into_iter()
            .chain(each(false).filter(|finding| finding.conjecture.is_some()))
            .collect(),
        Some(joint) => vec![joint],
        None => each(true).collect(),
    }
}

/// A far position, and the parts that each of its moves leaves.
type FarPosition = (Vec<u64>, Vec<Vec<Vec<u64>>>);

/// What the rules have told about one study. Each question is asked once, when it is first needed.
struct Subject {
    index: usize,
    domain: Option<Domain>,
    larger: OnceCell<Option<Study>>,
    far: OnceCell<Vec<FarPosition>>,
}

#[derive(Clone, Copy)]
struct Investigation<'a> {
    studies: &'a [Study],
    subjects: &'a [Subject],
    rules: &'a dyn Rules,
    progress: &'a dyn Fn(Activity),
}

impl Investigation<'_> {
    /// The finding for the table `own`, which is that of `study` or the joint one.
    fn finding(
        &self,
        own: &Table,
        study: Option<usize>,
        effort: Effort,
        tries_outcomes: bool,
    ) -> Finding {
        let table = match study {
            Some(index) => self.largest(&self.subjects[index]).table.clone(),
            None => {
                let all: Vec<_> = self
                    .subjects
                    .iter()
                    .map(|subject| self.largest(subject).clone())
                    .collect();
                joint_table(&all).unwrap_or_else(|| own.clone())
            }
        };
        let mut finding = Finding {
            study,
            table,
            conjecture: None,
            far: None,
            refuted: Vec::new(),
        };
        let larger = finding.table.clone();
        self.guess_and_test(own, &larger, effort, &mut finding);
        if tries_outcomes && finding.conjecture.is_none() && own.meaning() == Meaning::Grundy {
            self.guess_and_test(&own.outcomes(), &larger.outcomes(), effort, &mut finding);
        }
        finding
    }

    /// Notes in `finding` the first conjecture for `own` that passes the tests, and those that fail.
    fn guess_and_test(&self, own: &Table, larger: &Table, effort: Effort, finding: &mut Finding) {
        let meaning = own.meaning();
        let progress = &|stage, stages| {
            (self.progress)(Activity::Guessing {
                meaning,
                stage,
                stages,
            });
        };
        let guess = |table, effort, refuted: &[Conjecture]| {
            Search {
                effort,
                refuted,
                progress,
            }
            .guess(table)
        };
        let has_grown = larger.rows().len() > own.rows().len();
        let mut found = guess(own, effort, &[])
            .or_else(|| has_grown.then(|| guess(larger, Effort::Brief, &[]))?);
        let mut refuted = Vec::new();
        while let Some(conjecture) = found {
            let miss = larger
                .rows()
                .find(|row| conjecture.at(row.arguments) != Ok(row.value));
            let verdict = match miss {
                Some(row) => Err(row.arguments.to_vec()),
                None => self.test_far(&conjecture, finding.study),
            };
            match verdict {
                Ok(far) => {
                    (finding.conjecture, finding.far) =
                        (Some(conjecture.confirmed_by(larger)), far);
                    return;
                }
                Err(position) => {
                    refuted.push(conjecture.clone());
                    finding.refuted.push(Refutation {
                        conjecture,
                        position,
                        actual: miss.map(|row| row.value),
                    });
                }
            }
            // Only a new row can make a long search end otherwise.
            let effort = if miss.is_some() {
                effort
            } else {
                Effort::Brief
            };
            found = (refuted.len() <= MAX_REFUTED)
                .then(|| guess(larger, effort, &refuted))
                .flatten();
        }
    }

    /// The study with the largest table that there is for `subject`.
    fn largest<'s>(&'s self, subject: &'s Subject) -> &'s Study {
        let own = &self.studies[subject.index];
        subject
            .larger
            .get_or_init(|| self.enlarge(subject, own))
            .as_ref()
            .unwrap_or(own)
    }

    fn enlarge(&self, subject: &Subject, own: &Study) -> Option<Study> {
        let domain = subject.domain.as_ref().filter(|_| own.stopped.is_none())?;
        let (share, rows) = (self.studies.len(), own.table.rows().len());
        let positions = Some(domain.larger(LARGER_ROWS / share)).filter(|all| all.len() > rows)?;
        (self.progress)(Activity::Enlarging);
        let text = self.rules.table(
            subject.index,
            &positions,
            rows * WANTED_GROWTH,
            LARGER_TIME / share as u32,
        )?;
        let table = Study::read_all(&text).ok()?.pop()?.table;
        let cut_short = positions
            .get(table.rows().len())
            .map_or(u64::MAX, |next| domain.ring(next));
        let table = table.filtered(|row| domain.ring(row.arguments) < cut_short)?;
        let mut own_rows = own.table.rows().filter(|row| !row.arguments.is_empty());
        let is_same_game = table.meaning() == own.table.meaning()
            && own_rows.all(|row| table.value_of(row.arguments) == Some(row.value));
        is_same_game.then(|| Study {
            table,
            ..own.clone()
        })
    }

    fn far_positions<'s>(&self, subject: &'s Subject) -> &'s [FarPosition] {
        let ask = || {
            let own = &self.studies[subject.index].table;
            let positions = subject
                .domain
                .as_ref()?
                .far(own.rows().last()?.size(), FARTHEST);
            let moves = self.rules.moves(
                subject.index,
                &positions,
                FAR_TIME / self.studies.len() as u32,
            )?;
            Some(positions.into_iter().zip(moves).collect())
        };
        subject.far.get_or_init(|| ask().unwrap_or_default())
    }

    /// Fails with a position where `conjecture` contradicts the rules.
    fn test_far(
        &self,
        conjecture: &Conjecture,
        study: Option<usize>,
    ) -> Result<Option<FarTest>, Vec<u64>> {
        (self.progress)(Activity::TestingFar);
        let farthest = if conjecture.formula.is_slow() {
            FARTHEST_WITH_PRIMES
        } else {
            FARTHEST
        };
        let mut passed = FarTest {
            count: 0,
            largest: 0,
        };
        for subject in self
            .subjects
            .iter()
            .filter(|subject| study.is_none_or(|index| index == subject.index))
        {
            let (own, positions) = (&self.studies[subject.index], self.far_positions(subject));
            let parameter = own
                .parameter()
                .filter(|_| study.is_none())
                .map(|(_, value)| value);
            let arguments = |position: &[u64]| [position, parameter.as_slice()].concat();
            let deadline = Instant::now() + FAR_TIME / self.studies.len() as u32;
            let value = |position: &Vec<u64>| {
                let is_known =
                    subject.domain.as_ref()?.contains(position) && Instant::now() < deadline;
                is_known.then(|| conjecture.at(&arguments(position)).ok())?
            };
            let is_normal = own.table.meaning() == Meaning::Grundy;
            for (position, moves) in positions {
                let size = position.iter().copied().max().unwrap_or(0);
                let Some(own_value) = (size <= farthest).then(|| value(position)).flatten() else {
                    continue;
                };
                let moves: Vec<Vec<_>> = moves
                    .iter()
                    .map(|parts| parts.iter().map(value).collect())
                    .collect();
                if !is_consistent(own_value, &moves, conjecture.meaning(), is_normal) {
                    return Err(arguments(position));
                }
                let is_decided = |parts: &Vec<Option<i128>>| {
                    !parts.contains(&None)
                        && (parts.len() <= 1 || conjecture.meaning() == Meaning::Grundy)
                };
                // A few moves may lead below the table. With more, the test has shown little.
                if moves.iter().filter(|parts| !is_decided(parts)).count() <= moves.len() / 8 {
                    passed = FarTest {
                        count: passed.count + 1,
                        largest: passed.largest.max(size),
                    };
                }
            }
        }
        Ok(Some(passed).filter(|passed| passed.count > 0))
    }
}
