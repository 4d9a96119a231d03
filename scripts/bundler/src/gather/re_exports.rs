//! Writing out macro calls such as `offer!(leaf)`, where the macro makes `pub use leaf;` of it.
//!
//! In a bundle that crate is `crate::leaf`, which neither the call nor the macro has room for.

use std::collections::BTreeSet;

use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;

use crate::error::Result;
use crate::macro_rules::{self, Fuel};
use crate::mention::{DEFINING_CRATE, Usage};
use crate::package::Graph;
use crate::text::{Edits, Text};
use crate::tokens::{is_keyword, name_of};
use crate::tree::{Extern, Kind, Namespace, NodeId, Origin, Tree};

/// The compiler's own limit on macros that call macros.
const MOST_ROUNDS: usize = 128;

/// `text`, with each such call replaced by the items that it defines.
pub(super) fn written_out(graph: &Graph, mut text: Text) -> Result<Text> {
    if !imports_a_variable(text.as_str()) {
        return Ok(text);
    }
    for _ in 0..MOST_ROUNDS {
        let tree = Tree::new(graph, &text)?;
        let calls: BTreeSet<_> = tree
            .node_ids()
            .filter_map(|node| call_that_imports_a_crate(&tree, node))
            .collect();
        let replacements: Vec<_> = calls
            .into_iter()
            .filter_map(|call| Some((tree[call].range.clone()?, expansion(&tree, call)?)))
            .collect();
        if replacements.is_empty() {
            break;
        }
        let mut edits = Edits::default();
        for (range, items) in replacements {
            edits.replace(range, items);
        }
        text = text.edited(&edits);
    }
    Ok(text)
}

/// Whether `source` has a `use $name` or the like. Few have, and the rest are spared a pass.
fn imports_a_variable(source: &str) -> bool {
    let keywords = source
        .match_indices("use")
        .chain(source.match_indices("extern crate"));
    keywords
        .map(|(start, keyword)| &source[start + keyword.len()..])
        .map(|rest| rest.trim_start_matches(|gap: char| gap.is_whitespace() || ":{".contains(gap)))
        .any(|rest| rest.starts_with('$') && !rest.starts_with("$crate::"))
}

/// The call in the source that made `node`, if that imports a crate which the call names.
fn call_that_imports_a_crate(tree: &Tree, node: NodeId) -> Option<NodeId> {
    let call = tree.lineage(node).find(|&at| tree[at].range.is_some())?;
    let is_call = matches!(tree[call].kind, Kind::Invocation { .. });
    let range = tree[call].range.as_ref().filter(|_| is_call)?;
    let target = match &tree[node].kind {
        Kind::ExternCrate { target, .. } => target.clone(),
        Kind::Import(import) if range.contains(&import.path.head.start) => {
            let found = tree.resolve(node, &import.path, &Usage::Import, &[Namespace::Type]);
            let Origin::Crate { target, .. } = found.origin else {
                return None;
            };
            target
        }
        _ => return None,
    };
    matches!(target, Extern::InTree(_)).then_some(call)
}

/// What `call` stands for, if that means the same when it is written out.
fn expansion(tree: &Tree, call: NodeId) -> Option<String> {
    let Kind::Invocation {
        path, arguments, ..
    } = &tree[call].kind
    else {
        return None;
    };
    let found = tree.resolve(call, path, &Usage::Plain, &[Namespace::Macro]);
    let [only] = found.defs[..] else {
        return None;
    };
    let Kind::Macro(definition) = &tree[only.node()?].kind else {
        return None;
    };
    let expanded = macro_rules::expand(&definition.rules, arguments, &mut Fuel::full())?;

    // Plain text keeps neither the brackets around an `$x:expr`, nor two variables of one name apart.
    let (of_macro, of_result) = (words(&definition.rules), words(&expanded));
    let shares_a_name = words(arguments)
        .intersection(&of_macro)
        .any(|word| !is_keyword(word));
    if of_macro.contains("expr") || shares_a_name && of_result.contains("fn") {
        return None;
    }
    let (caller, home) = (tree.crate_id(call), tree.crate_id(only.node()?));
    let mut dependencies = tree.graph.crates[caller].dependencies.iter();
    let home_path = match dependencies.find(|&(_, &id)| id == home) {
        Some((name, _)) => format!("::{name}"),
        None if caller == home || !of_result.contains(DEFINING_CRATE) => "crate".to_owned(),
        None => return None,
    };
    let condition = tree[call].condition.attribute();
    let items = syn::parse2::<syn::File>(expanded).ok()?.items;
    let line = |item: &syn::Item| format!("{condition}{}\n", item.to_token_stream());
    Some(String::from_iter(items.iter().map(line)).replace(DEFINING_CRATE, &home_path))
}

/// The words of `stream`, but for the names of a macro's variables.
fn words(stream: &TokenStream) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    let mut is_variable = false;
    for token in stream.clone() {
        match &token {
            TokenTree::Group(group) => found.extend(words(&group.stream())),
            TokenTree::Ident(word) if !is_variable => drop(found.insert(name_of(word))),
            _ => {}
        }
        is_variable = matches!(token, TokenTree::Punct(punct) if punct.as_char() == '$');
    }
    found
}
