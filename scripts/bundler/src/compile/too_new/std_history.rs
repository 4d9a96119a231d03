//! What the standard library has gained since Rust 1.73.
//!
//! `scripts/bundler/std_history.py` makes the table. A line is a kind, a release, and then a name
//! with all its owners, or for an impl `TRAIT for TYPE`.

use std::ops::RangeInclusive;

use crate::target::Release;

const BASELINE: Release = Release(73);
const TABLE: &str = include_str!("std_history.txt");

/// What came with a release.
#[derive(Clone, Copy)]
pub(super) enum Kind {
    /// A name in a module, or in `std::prelude`.
    Name,
    /// A method, constant or variant of a type or trait.
    Member,
    /// An older function that constant code may now call.
    Const,
}

/// One item, under one of its owners.
pub(super) struct Item {
    pub(super) since: Release,
    pub(super) name: &'static str,
    pub(super) owner: &'static str,
}

/// A trait's impl. In both parts, `_` stands for any type.
pub(super) struct Impl {
    pub(super) since: Release,
    pub(super) of_trait: &'static str,
    pub(super) for_type: &'static str,
}

/// The items of a `kind` that came after `release`.
pub(super) fn items_after(release: Release, kind: Kind) -> impl Iterator<Item = Item> {
    let word = match kind {
        Kind::Name => "name",
        Kind::Member => "member",
        Kind::Const => "const",
    };
    rows_after(release, word).flat_map(|(since, rest)| {
        let (name, owners) = rest.split_once(' ').expect("a name has an owner");
        (owners.split(' ')).map(move |owner| Item { since, name, owner })
    })
}

pub(super) fn impls_after(release: Release) -> impl Iterator<Item = Impl> {
    rows_after(release, "impl").map(|(since, rest)| {
        let (of_trait, for_type) = rest.split_once(" for ").expect("an impl has a type");
        Impl {
            since,
            of_trait,
            for_type,
        }
    })
}

/// The releases that the table can tell apart.
pub(super) fn releases() -> RangeInclusive<Release> {
    let newer = rows_after(BASELINE, "member").map(|(since, _)| since);
    BASELINE..=newer.fold(BASELINE, Release::max)
}

fn rows_after(release: Release, kind: &str) -> impl Iterator<Item = (Release, &'static str)> {
    TABLE.lines().filter_map(move |line| {
        let (since, rest) = line.strip_prefix(kind)?.trim_start().split_once(' ')?;
        Some((Release::of(since).filter(|&since| since > release)?, rest))
    })
}
