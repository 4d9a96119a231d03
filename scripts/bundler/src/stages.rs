//! The stages, in their order.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use crate::candidate::{Candidate, Restored};
use crate::compile::{Rustc, result_of, too_new};
use crate::draft::Draft;
use crate::error::{Error, Remark, Result};
use crate::gather::{Sources, gather};
use crate::package::Graph;
use crate::print::Layout;
use crate::proof::{self, Finding};
use crate::text::Text;
use crate::tree::Tree;
use crate::{Bundle, Request, debug_output, edition, nesting};

const NOT_PROVED: &str = "dropping the unused code could not be proved harmless, since with that code the file does not compile";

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
    let rustc = Rustc {
        graph,
        target: &request.target,
        judges_compiler: request.compiler.as_ref(),
    };
    let mut restored = Restored::default();
    loop {
        let candidate = Candidate::new(&tree, &restored, &rustc)?;
        let (file, is_minified) = print(graph, &candidate.draft, request)?;
        let libraries = candidate.draft.libraries.iter();
        let mut bundle = Bundle {
            source: file.as_str().to_owned(),
            is_minified,
            packages: libraries
                .map(|library| graph.crates[library.krate].package.clone())
                .collect(),
            inputs: inputs(&tree),
            editions: candidate.editions.clone(),
            is_proved: false,
            notes: [candidate.notes.clone(), restored.notes(&tree)].concat(),
            checked: None,
            assurance: None,
        };
        // A compile error comes before the size, which it may have caused by making more stay.
        if request.check {
            let (checked, examined, finding) = std::thread::scope(|scope| {
                let checked = scope.spawn(|| check(&mut bundle, &file, &rustc));
                let examine = || too_new::examine(&rustc, &file, candidate.editions[0]);
                let examined = nesting::spawn(scope, examine)?;
                let finding = proof::compare(&tree, &candidate, &rustc);
                Ok::<_, Error>((result_of(checked), result_of(examined), finding))
            })?;
            match (finding, checked) {
                (Ok(Finding::LacksNodes(nodes)), _) => {
                    restored.add_nodes(nodes);
                    continue;
                }
                (Ok(Finding::LacksArm), _) => {
                    restored.add_all_arms()?;
                    continue;
                }
                (_, Err(error)) | (Err(error), _) => return Err(error),
                (Ok(Finding::Same), _) => bundle.is_proved = true,
                (Ok(Finding::NoReference(error)), _) => bundle.notes.push(Remark {
                    message: format!("{NOT_PROVED}: {}", error.message),
                    ..error
                }),
            }
            // It counts only now that the file is known to compile here.
            let (assurance, notes) = examined?;
            bundle.assurance = Some(assurance);
            bundle.notes.extend(notes);
        }
        bundle
            .notes
            .extend(debug_output::warnings(graph, &request.target, &file)?);
        return match request.target.size_limit {
            Some(limit) if size_as_sent(&file) > limit => Err(Error::TooLarge {
                size: size_as_sent(&file),
                limit,
                files: shares(graph, &file),
            }),
            _ => Ok(bundle),
        };
    }
}

/// Compiles `file` for `bundle`, which gives up each later edition that does not take it.
fn check(bundle: &mut Bundle, file: &Text, rustc: &Rustc) -> Result<()> {
    let (checked, failures) = rustc.check(file, &bundle.editions)?;
    for (failed, error) in failures {
        bundle.editions.retain(|&edition| edition != failed);
        let trouble = format!("no spelling suits both the judge's Rust and edition {failed}");
        bundle
            .notes
            .push(edition::advice(bundle.editions[0], &trouble, error));
    }
    bundle.checked = Some(checked);
    Ok(())
}

/// The file, and whether it is minified.
fn print(graph: &Graph, draft: &Draft, request: &Request) -> Result<(Text, bool)> {
    let limit = request.target.size_limit.unwrap_or(usize::MAX);
    if !request.minify
        && let readable = draft.file(graph, Layout::Readable)?
        && size_as_sent(&readable) <= limit
    {
        return Ok((readable, false));
    }
    Ok((draft.file(graph, Layout::Minified)?, true))
}

/// A browser sends each line break as two bytes.
fn size_as_sent(file: &Text) -> usize {
    file.len() + file.as_str().matches('\n').count()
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
