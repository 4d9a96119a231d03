//! The version check: finding what is too new for the judge's Rust, with only a newer compiler.
//!
//! It looks at a bundle that compiles here. `std_history` knows when each library item came, and
//! the local compiler says what the bundle's names stand for: `paths` has it compile against a
//! library with the new names taken out, and `calls` reads the callees in its MIR. The language's
//! own news are found in `words` (by tokens), `grammar` (by syntax), `typed` (by MIR) and `relaxed`.

mod calls;
mod grammar;
mod mir;
mod paths;
mod probe;
mod relaxed;
mod std_history;
mod typed;
mod types;
mod words;

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use probe::Probe;

use super::Rustc;
use crate::error::{Error, Remark, Result};
use crate::package::{Crate, Graph, SOLUTION};
use crate::target::{Edition, Release};
use crate::text::{Edits, Text};
use crate::tokens::lex;

/// What stands behind the claim that the judge's Rust accepts a bundle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Assurance {
    /// A compiler of this release, which is no newer than the judge's, has compiled it.
    Compiled(Release),
    /// Only a newer compiler has, and the version check found nothing that is too new.
    VersionCheck {
        /// The releases that the check knows, if the judge's is older or the compiler's newer.
        knows_only: Option<RangeInclusive<Release>>,
    },
    /// Only a newer compiler has, and the version check could not be made, for this reason.
    Nothing(String),
}

/// A use of something that came with a release after 1.73.
struct Novelty {
    what: String,
    since: Release,
    offset: usize,
}

impl Novelty {
    fn new(what: impl Into<String>, since: Release, offset: usize) -> Self {
        Self {
            what: what.into(),
            since,
            offset,
        }
    }

    fn remark(&self, file: &Text) -> Remark {
        let message = format!("{} needs Rust {}", self.what, self.since);
        Remark::at(file, self.offset, message)
    }
}

/// Refuses `file`, which compiles here as `edition`, if it is too new for the judge. The remarks are
/// what else the user should know.
pub(crate) fn examine(
    rustc: &Rustc,
    file: &Text,
    edition: Edition,
) -> Result<(Assurance, Vec<Remark>)> {
    let mut notes = Vec::new();
    let compiler = rustc.compiler_for(edition)?;
    let local = compiler.release()?;
    let Some(judge) = rustc.target.rust else {
        let reason = "the judge's Rust is not known";
        return Ok((Assurance::Nothing(reason.into()), notes));
    };
    // A judge that offers an edition has a compiler that knows it.
    let judge = judge.max(edition.first_release());
    if local <= judge && compiler.is_stable()? {
        return Ok((Assurance::Compiled(local), notes));
    }
    let probe = Probe::new(rustc, compiler, file, edition, judge)?;
    let mut faults = demanding_crates(rustc.graph, file, judge);
    let completed = search(&probe, &mut faults, &mut notes);
    if !faults.is_empty() {
        let place = |fault: &Remark| {
            let place = fault.place.as_ref()?;
            Some((place.path.clone(), place.line, place.column))
        };
        faults.sort_by_cached_key(|fault| (place(fault), fault.message.clone()));
        faults.dedup();
        return Err(Error::TooNew { judge, faults });
    }
    let known = std_history::releases();
    let assurance = match completed {
        Ok(()) => Assurance::VersionCheck {
            knows_only: (!known.contains(&judge) || !known.contains(&local)).then_some(known),
        },
        Err(error) => Assurance::Nothing(error.to_string()),
    };
    Ok((assurance, notes))
}

/// Whether the `source` of a library, such as a build script's probe, is too new for the judge.
pub(crate) fn refuses_library(rustc: &Rustc, source: &str) -> bool {
    let program = Text::from(source.replace("#![no_std]", "") + "\nfn main() {}");
    matches!(
        examine(rustc, &program, Edition::E2021),
        Err(Error::TooNew { .. })
    )
}

fn search(probe: &Probe, faults: &mut Vec<Remark>, notes: &mut Vec<Remark>) -> Result<()> {
    let file = probe.file;
    let mut refuse = |mut found: Vec<Novelty>| {
        // One place is reported once, for the newest release that it needs.
        found.sort_by_key(|novelty| (novelty.offset, Reverse(novelty.since)));
        found.dedup_by_key(|novelty| novelty.offset);
        let too_new = found.iter().filter(|novelty| novelty.since > probe.judge);
        faults.extend(too_new.map(|novelty| novelty.remark(file)));
    };
    let tokens = lex(file)?;
    let words = words::scan(&tokens);
    let grammar = grammar::scan(&tokens);

    let mut spelt = Vec::new();
    for novelty in words.novelties.into_iter().chain(grammar.novelties) {
        let is_in_macro = (words.transcribers.iter()).any(|body| body.contains(&novelty.offset));
        if novelty.since > probe.judge && (!is_in_macro || is_expanded(probe, novelty.offset)?) {
            spelt.push(novelty);
        }
    }
    refuse(spelt);
    refuse(paths::hidden(probe, &words.names)?);
    let listing = mir::listing(probe)?;
    let bodies = mir::bodies(&listing, file.as_str())?;
    refuse(calls::find(probe, &bodies, &words.names, notes)?);
    refuse(typed::find(&bodies, &listing, &grammar.open_ranges));
    faults.extend(relaxed::private_types(probe, &words.privacy)?);
    faults.extend(relaxed::temporaries(probe, &grammar.borrows)?);
    let unstable = "`#![feature]` needs a nightly Rust";
    faults.extend((words.features.iter()).map(|&offset| Remark::at(file, offset, unstable)));
    Ok(())
}

/// Whether the macro's rule around `offset` is ever used: only then does a stray token there hurt.
fn is_expanded(probe: &Probe, offset: usize) -> Result<bool> {
    let mut edits = Edits::default();
    edits.insert(offset, " @ @ ");
    Ok(!probe.errors(&probe.file.edited(&edits), &[])?.is_empty())
}

/// The bundled crates whose manifests ask for a newer Rust, each at its first mention.
fn demanding_crates(graph: &Graph, file: &Text, judge: Release) -> Vec<Remark> {
    let (crates, sources) = (&graph.crates, file.bytes_by_file());
    let bundled = crates.iter().filter(|krate| {
        krate.folder != crates[SOLUTION].folder && sources.contains_key(&*krate.root_file)
    });
    let objection = |krate: &Crate| {
        let wanted = Release::of(krate.environment.get("CARGO_PKG_RUST_VERSION")?);
        let wanted = wanted.filter(|&wanted| wanted > judge)?;
        let package = &krate.package;
        let message = format!("the crate {package} needs Rust {wanted}, says its `rust-version`");
        let mention = file.as_str().find(&format!("{}::", krate.name));
        Some(Remark {
            message,
            place: mention.and_then(|offset| file.place(offset)),
            details: vec![format!(
                "use an older version of {package}, or install Rust {judge}, which may accept the part that you use"
            )],
        })
    };
    bundled.filter_map(objection).collect()
}
