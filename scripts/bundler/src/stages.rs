//! The stages, in their order.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use crate::compile::Workshop;
use crate::draft::Draft;
use crate::error::{Error, Remark, Result};
use crate::gather::{Sources, gather};
use crate::link::link;
use crate::package::{Graph, SOLUTION};
use crate::print::Layout;
use crate::shake::{Extent, Reach, shake};
use crate::target::Edition;
use crate::text::Text;
use crate::tree::Tree;
use crate::{Bundle, Request};

const KEPT_EVERYTHING: &str = "the bundle did not compile without its unused code, so that code stays in. This is a fault in nimkit; please report it";

pub(crate) fn run(request: &Request) -> Result<Bundle> {
    let mut graph = Graph::of_binary(
        &request.manifest,
        request.bin.as_deref(),
        &request.target.crates,
    )?;
    let Sources { text, advice } = gather(&mut graph, &request.target, request.compiler.as_ref())?;
    let mut bundle = of_sources(&graph, &text, request).map_err(|error| error.with(&advice))?;
    bundle.notes.extend(advice);
    Ok(bundle)
}

fn of_sources(graph: &Graph, text: &Text, request: &Request) -> Result<Bundle> {
    let tree = Tree::new(graph, text)?;
    let [named, reached] =
        [Extent::WhatIsNamed, Extent::WhatIsReached].map(|extent| shake(&tree, extent));
    if !named.keeps_same(&reached, &tree) {
        match finish(&tree, &named, request, Proof::Needed) {
            Err(Error::Rejected { .. }) => {}
            settled => return settled,
        }
    }
    let first = finish(&tree, &reached, request, Proof::IfAsked);
    if matches!(first, Err(Error::Rejected { .. }))
        && let Ok(mut whole) = finish(
            &tree,
            &shake(&tree, Extent::Everything),
            request,
            Proof::IfAsked,
        )
    {
        whole.notes.push(Remark::new(KEPT_EVERYTHING));
        return Ok(whole);
    }
    first
}

/// Whether a bundle must be seen to compile.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Proof {
    Needed,
    IfAsked,
}

fn finish(tree: &Tree, reach: &Reach, request: &Request, proof: Proof) -> Result<Bundle> {
    let graph = tree.graph;
    let mut draft = link(tree, reach)?;
    let (editions, mut notes) = editions(graph, &mut draft, &request.target.editions);
    let workshop = Workshop {
        graph,
        target: &request.target,
        editions,
        judges_compiler: request.compiler.as_ref(),
    };
    let migration = workshop.migrate(&mut draft)?;
    notes.extend(migration.remarks);

    let limit = request.target.size_limit.unwrap_or(usize::MAX);
    // A browser sends each line break as two bytes.
    let fits = |file: &Text| file.len() + file.as_str().matches('\n').count() <= limit;
    let readable = if request.minify {
        None
    } else {
        Some(draft.file(graph, Layout::Readable)?).filter(fits)
    };
    let is_minified = readable.is_none();
    let file = readable.map_or_else(|| draft.file(graph, Layout::Minified), Ok)?;
    // A compile error comes before the size, which it may have caused by making more stay.
    let must_compile = request.check || proof == Proof::Needed && !migration.has_compiled;
    let checked = must_compile.then(|| workshop.check(&file)).transpose()?;
    if file.len() > limit {
        return Err(Error::TooLarge {
            size: file.len(),
            limit,
            files: shares(graph, &file),
        });
    }
    Ok(Bundle {
        checked: checked.filter(|_| request.check),
        source: file.as_str().to_owned(),
        is_minified,
        packages: draft
            .libraries
            .iter()
            .map(|library| graph.crates[library.krate].package.clone())
            .collect(),
        inputs: inputs(tree),
        notes,
    })
}

/// Of the judge's editions, those that are new enough for all the code, if there are any.
fn editions(graph: &Graph, draft: &mut Draft, offered: &[Edition]) -> (Vec<Edition>, Vec<Remark>) {
    let crates = draft.parts().map(|(krate, _)| &graph.crates[krate]);
    let newest = crates
        .min_by_key(|krate| Reverse(krate.edition))
        .unwrap_or(&graph.crates[SOLUTION]);
    let fitting: Vec<_> = offered
        .iter()
        .copied()
        .filter(|&edition| edition >= newest.edition)
        .collect();
    if fitting.is_empty() || fitting.len() == offered.len() {
        return (offered.to_vec(), Vec::new());
    }
    let note = format!(
        "{} is edition {}: choose that edition when you submit",
        newest.package, newest.edition
    );
    (fitting, vec![Remark::new(note)])
}

fn inputs(tree: &Tree) -> Vec<PathBuf> {
    let manifests = tree
        .graph
        .crates
        .iter()
        .map(|krate| krate.folder.join("Cargo.toml"));
    tree.text
        .bytes_by_file()
        .into_keys()
        .map(Path::to_owned)
        .chain(manifests)
        .collect()
}

/// The bytes of `file` by source file, largest first.
fn shares(graph: &Graph, file: &Text) -> Vec<(PathBuf, usize)> {
    let short = |path: &Path| {
        let within = graph
            .crates
            .iter()
            .filter_map(|krate| Some((&krate.package, path.strip_prefix(&krate.folder).ok()?)));
        let closest = within.min_by_key(|(_, rest)| rest.components().count());
        closest.map_or_else(
            || path.to_owned(),
            |(package, rest)| Path::new(package).join(rest),
        )
    };
    let mut shares: Vec<_> = file
        .bytes_by_file()
        .into_iter()
        .map(|(path, bytes)| (short(path), bytes))
        .collect();
    shares.sort_by_key(|&(_, bytes)| Reverse(bytes));
    shares
}
