//! Reads the numbers that a lesson states, and sees to it that none goes unchecked.
//!
//! A sentence is found by a pattern, in which `#` stands for a number and `@` for a position such as
//! `(3, 5)`. Tables are checked in their order. Equations need no check of their own.

use std::collections::{HashSet, VecDeque};
use std::fmt::Debug;
use std::sync::LazyLock;

use regex_lite::Regex;

use crate::arithmetic;
use crate::brute::Position;
use crate::markdown::{Block, blocks, figures};

/// What a lesson states before its list of problems.
#[derive(Default)]
pub(crate) struct Statements<'a> {
    /// The prose on one line, with `#` and `@` in place of the slots.
    outline: String,
    slots: Vec<Slot>,
    /// The tables with figures that are not yet checked.
    tables: VecDeque<Vec<Vec<&'a str>>>,
    /// The numbers in the position of each `nimkit play`.
    pub(crate) games: Vec<Position>,
}

/// A number or a position in the prose.
struct Slot {
    /// Where it is in the outline.
    at: usize,
    numbers: Vec<u64>,
    needs_check: bool,
}

/// Checks the equations of `markdown`, and that `check` looks at all of its other figures.
pub(crate) fn check_all(markdown: &str, check: fn(&mut Statements)) {
    let (teaching, _) = markdown.split_once("## Problems").unwrap();
    let unfenced = teaching.split("```").step_by(2);
    for code in unfenced.flat_map(|text| text.split('`').skip(1).step_by(2)) {
        assert_ne!(arithmetic::holds(code), Some(false), "`{code}` is false");
    }
    let mut lesson = Statements::read(teaching);
    check(&mut lesson);
    assert_eq!(lesson.tables.front(), None, "nothing checks this table");
    let unchecked = lesson.slots.iter().filter(|slot| slot.needs_check);
    let places = Vec::from_iter(unchecked.map(|slot| lesson.sentence_at(slot.at)));
    assert!(places.is_empty(), "nothing checks {places:#?}");
}

pub(crate) fn numbers_in(text: &str) -> Vec<u64> {
    let digits = text.split(|c: char| !c.is_ascii_digit());
    digits.filter_map(|digits| digits.parse().ok()).collect()
}

impl<'a> Statements<'a> {
    fn read(markdown: &'a str) -> Self {
        let mut lesson = Self::default();
        for block in blocks(markdown) {
            match block {
                Block::Prose(text) => lesson.add_prose(text),
                Block::Table(rows) if !figures(&rows.concat().join(" ")).is_empty() => {
                    lesson.tables.push_back(rows);
                }
                Block::Code {
                    language: "sh",
                    text,
                } => {
                    let position = text.splitn(4, ' ').last().unwrap();
                    lesson.games.push(numbers_in(position));
                }
                _ => {}
            }
        }
        lesson
    }

    fn add_prose(&mut self, text: &str) {
        static LINE_START: LazyLock<Regex> =
            LazyLock::new(|| Regex::new(r"(^|\n)(> |\d\. | +)?").unwrap());
        static SLOT: LazyLock<Regex> =
            LazyLock::new(|| Regex::new(r"\(\d+(, \d+)*\)|\d+").unwrap());
        for (index, part) in LINE_START.replace_all(text, " ").split('`').enumerate() {
            let is_code = index % 2 == 1;
            let is_exempt =
                is_code && (arithmetic::has_names(part) || arithmetic::holds(part).is_some());
            let mut end = 0;
            for found in SLOT.find_iter(part) {
                self.outline += &part[end..found.start()];
                end = found.end();
                self.slots.push(Slot {
                    at: self.outline.len(),
                    numbers: numbers_in(found.as_str()),
                    // Theorems and proofs are full of these two.
                    needs_check: !is_exempt && !matches!(found.as_str(), "0" | "1"),
                });
                let is_position = found.as_str().starts_with('(');
                self.outline.push(if is_position { '@' } else { '#' });
            }
            self.outline += &part[end..];
        }
    }

    fn sentence_at(&self, at: usize) -> &str {
        let start = self.outline[..at].rfind(". ").map_or(0, |stop| stop + 2);
        self.outline[start..].split(". ").next().unwrap()
    }

    /// For each place where the prose has `pattern`, the numbers in each of its slots.
    #[track_caller]
    fn find(&mut self, pattern: &str) -> Vec<Vec<Position>> {
        let mut places = Vec::new();
        for (start, _) in self.outline.match_indices(pattern) {
            let place = start..start + pattern.len();
            let slots = self.slots.iter_mut().filter(|s| place.contains(&s.at));
            places.push(Vec::from_iter(slots.map(|slot| {
                slot.needs_check = false;
                slot.numbers.clone()
            })));
        }
        assert!(!places.is_empty(), "no sentence says {pattern:?}");
        places
    }

    /// The numbers of a sentence that sets a game's rules or asks a question, for checks to build on.
    #[track_caller]
    pub(crate) fn given<const N: usize>(&mut self, pattern: &str) -> [u64; N] {
        let places = self.find(pattern);
        assert_eq!(places.len(), 1, "several sentences say {pattern:?}");
        places[0].concat().try_into().expect(pattern)
    }

    /// The numbers in `pattern` are those in `truth`, in the same order.
    #[track_caller]
    pub(crate) fn says(&mut self, pattern: &str, truth: impl Debug) {
        let truth = numbers_in(&format!("{truth:?}"));
        for slots in self.find(pattern) {
            assert_eq!(slots.concat(), truth, "{pattern}");
        }
    }

    /// The numbers in `pattern` pass the test.
    #[track_caller]
    pub(crate) fn claims<const N: usize>(
        &mut self,
        pattern: &str,
        test: impl Fn([u64; N]) -> bool,
    ) {
        for slots in self.find(pattern) {
            let numbers = slots.concat().try_into().expect(pattern);
            assert!(test(numbers), "{pattern:?} is false of {slots:?}");
        }
    }

    /// The positions in `pattern`, which may have any lengths, pass the test.
    #[track_caller]
    pub(crate) fn claims_of<const N: usize>(
        &mut self,
        pattern: &str,
        test: impl Fn(&[Position; N]) -> bool,
    ) {
        for slots in self.find(pattern) {
            let positions = slots[..].try_into().expect(pattern);
            assert!(test(positions), "{pattern:?} is false of {slots:?}");
        }
    }

    /// The next table, without its header.
    pub(crate) fn table(&mut self) -> Vec<Vec<&'a str>> {
        self.tables.pop_front().unwrap().split_off(1)
    }

    /// In each row of the next table, `truth` of the first cell gives the others, joined by `|`.
    #[track_caller]
    pub(crate) fn rows(&mut self, truth: impl FnMut(&[u64]) -> String) {
        check_lines(&self.table(), truth);
    }

    /// As [`Self::rows`], for a table that is written across the page.
    #[track_caller]
    pub(crate) fn columns(&mut self, truth: impl FnMut(&[u64]) -> String) {
        let rows = self.tables.pop_front().unwrap();
        let columns = (1..rows[0].len()).map(|index| rows.iter().map(|row| row[index]).collect());
        check_lines(&Vec::from_iter(columns), truth);
    }

    /// Each cell of the next table is `truth` of its row and column, which count from 0.
    #[track_caller]
    pub(crate) fn grid<T: ToString>(&mut self, truth: impl Fn(u64, u64) -> T) {
        let rows = self.tables.pop_front().unwrap();
        let columns = Vec::from_iter(0..rows[0].len() as u64 - 1);
        assert_eq!(numbers_in(&rows[0].join(" ")), columns);
        for (row, cells) in (0..).zip(&rows[1..]) {
            let truths = columns.iter().map(|&column| truth(row, column).to_string());
            assert_eq!(
                *cells,
                Vec::from_iter([row.to_string()].into_iter().chain(truths))
            );
        }
    }
}

#[track_caller]
fn check_lines(lines: &[Vec<&str>], mut truth: impl FnMut(&[u64]) -> String) {
    let mut headings = HashSet::new();
    for line in lines {
        assert!(headings.insert(line[0]), "{} stands twice", line[0]);
        same_figures(line, &truth(&numbers_in(line[0])));
    }
}

/// The cells after the first have the figures of the cells of `truth`, which `|` separates.
#[track_caller]
pub(crate) fn same_figures(cells: &[&str], truth: &str) {
    let shown = Vec::from_iter(cells[1..].iter().map(|cell| figures(cell)));
    let truth = Vec::from_iter(truth.split('|').map(figures));
    assert_eq!(shown, truth, "{cells:?}");
}

#[test]
fn a_wrong_or_unchecked_figure_fails() {
    let lesson =
        "Twice 4 is 8, and `1 + 2 = 3`.\n\n| n | Twice |\n|--|--|\n| 3 | 6 |\n\n## Problems";
    let passes = |markdown: &str| {
        let check = |lesson: &mut Statements| {
            lesson.claims("Twice # is #", |[n, twice]| 2 * n == twice);
            lesson.rows(|n| (2 * n[0]).to_string());
        };
        std::panic::catch_unwind(|| check_all(markdown, check)).is_ok()
    };
    assert!(passes(lesson));
    let edits = [
        ("is 8", "is 9"),
        ("= 3", "= 4"),
        ("| 6", "| 7"),
        ("Twice 4", "Two times 4"),
        (", and", ", not 9, and"),
        ("## ", "| n |\n|--|\n| 5 |\n\n## "),
    ];
    for (right, wrong) in edits {
        assert!(!passes(&lesson.replace(right, wrong)), "{wrong}");
    }
}
