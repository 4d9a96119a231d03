//! Reading crates from disk into one text: modules and includes inlined, known conditions settled.

mod attributes;
mod builtins;
mod file;
mod modules;
mod old_syntax;

use std::collections::HashSet;

use proc_macro2::TokenTree;

use crate::error::Result;
use crate::package::{Crate, Graph, SOLUTION, Supply};
use crate::text::Text;
use crate::tokens::{Attribute, Token, lex};

/// All crates of `graph`, in order, each as `{ its source }`.
///
/// A crate that nothing names is left empty, so an unused dependency costs nothing.
pub(crate) fn load(graph: &Graph) -> Result<Text> {
    let mut sources = vec![None; graph.crates.len()];
    let mut words = HashSet::new();
    let mut next = Some(SOLUTION);
    while let Some(id) = next {
        let krate = &graph.crates[id];
        sources[id] = Some(match krate.supply {
            Supply::Inlined => file::load_crate(krate, id == SOLUTION, &mut words)?,
            Supply::ProcMacro => proc_macro_declarations(krate)?,
            Supply::Provided(_) | Supply::NeedsBuildScript => Text::default(),
        });
        let loaded = graph
            .crates
            .iter()
            .zip(&sources)
            .filter(|(_, source)| source.is_some());
        next = loaded
            .flat_map(|(krate, _)| &krate.dependencies)
            .find(|&(name, &id)| sources[id].is_none() && words.contains(name))
            .map(|(_, &id)| id);
    }
    let mut whole = Text::default();
    for source in sources {
        let source = source.unwrap_or_default();
        whole.push(&source.between(
            "{",
            if source.as_str().ends_with('\n') {
                "}"
            } else {
                "\n}"
            },
        ));
    }
    Ok(whole)
}

/// An empty exported macro for each procedural one, so that uses of them can be recognised.
fn proc_macro_declarations(krate: &Crate) -> Result<Text> {
    let tokens: Vec<_> = lex(&file::read_root(krate)?)?.into_iter().collect();
    let mut declarations = Text::default();
    for index in 0..tokens.len() {
        let Some(attribute) = Attribute::at(&tokens[index..]) else {
            continue;
        };
        let name = match attribute.content.as_slice() {
            [head, TokenTree::Group(arguments)] if head.is_word("proc_macro_derive") => {
                arguments.stream().into_iter().next()
            }
            [head] if head.is_any_word(&["proc_macro", "proc_macro_attribute"]) => tokens[index..]
                .iter()
                .skip_while(|token| !token.is_word("fn"))
                .nth(1)
                .cloned(),
            _ => None,
        };
        if let Some(name) = name {
            declarations.push_str(&format!("#[macro_export] macro_rules! {name} {{}}"));
        }
    }
    Ok(declarations)
}
