//! Reading crates from disk into one text: modules and includes inlined, known conditions settled.

mod attributes;
mod builtins;
mod file;
mod modules;
mod old_syntax;

use std::collections::HashSet;

use proc_macro2::TokenTree;

use crate::error::Result;
use crate::package::{Crate, CrateId, Graph, SOLUTION, Supply};
use crate::text::Text;
use crate::tokens::{Attribute, Token, lex};

pub(crate) struct Loaded {
    /// All crates of the graph, in order, each as `{ its source }`.
    pub(crate) text: Text,
    /// The crates that some code names. The rest are empty, so an unused dependency costs nothing.
    pub(crate) named: Vec<CrateId>,
}

pub(crate) fn load(graph: &Graph) -> Result<Loaded> {
    let mut sources = vec![None; graph.crates.len()];
    let mut words = HashSet::new();
    let mut named = Vec::new();
    let mut next = Some(SOLUTION);
    while let Some(id) = next {
        named.push(id);
        let krate = &graph.crates[id];
        sources[id] = Some(match krate.supply {
            Supply::Inlined => file::load_crate(krate, id == SOLUTION, &mut words)?,
            Supply::ProcMacro => proc_macro_declarations(krate)?,
            Supply::Provided(_) | Supply::NeedsBuildScript => Text::default(),
        });
        next = named
            .iter()
            .map(|&id| &graph.crates[id])
            .filter(|krate| matches!(krate.supply, Supply::Inlined))
            .flat_map(|krate| &krate.dependencies)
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
    Ok(Loaded { text: whole, named })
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
