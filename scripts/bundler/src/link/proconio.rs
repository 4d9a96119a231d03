//! proconio's two procedural macros, written out as the code that they stand for.

use std::collections::BTreeMap;
use std::ops::Range;

use proc_macro2::{Delimiter, TokenTree};
use quote::ToTokens;

use super::Linker;
use crate::cfg::Condition;
use crate::mention::{Annotation, Usage};
use crate::package::CrateId;
use crate::proconio::Attribute;
use crate::text::{Edits, Text};
use crate::tokens::{Token, extent};
use crate::tree::{Kind, NodeId};

impl Linker<'_> {
    pub(super) fn expand_proconio(&mut self) {
        let tree = self.tree;
        // An attribute in a macro comes up again in each expansion, where its item may be clearer.
        let mut uses = BTreeMap::<_, Vec<_>>::new();
        for reference in &self.reach.references {
            if let (Usage::Attribute(annotation), Some(attribute)) =
                (reference.usage, Attribute::of(tree, &reference.resolution))
            {
                uses.entry(annotation.range.start).or_default().push((
                    attribute,
                    reference.site,
                    annotation,
                ));
            }
        }
        let mut edits = Edits::default();
        for (offset, uses) in uses {
            let is_written = uses.iter().any(|(attribute, site, annotation)| {
                let written = match attribute {
                    Attribute::Fastout => {
                        let condition = self.condition(*site, annotation);
                        fastout(annotation, &condition, self.is_in_macro(offset), &mut edits)
                    }
                    Attribute::DeriveReadable(proconio) => {
                        self.derive_readable(*site, annotation, *proconio, &mut edits)
                    }
                };
                written
                    .map(|()| edits.remove(tree.text.with_own_lines(annotation.range.clone())))
                    .is_some()
            });
            if !is_written {
                let message = "this attribute can be bundled only on a function or a struct that is written out plainly";
                for (_, site, _) in uses {
                    self.refuse(site, offset, message);
                }
            }
        }
        self.edits.append(edits);
    }

    fn is_in_macro(&self, offset: usize) -> bool {
        let mut nodes = self.tree.node_ids().map(|node| &self.tree[node]);
        nodes.any(|node| {
            matches!(node.kind, Kind::Macro(_))
                && node
                    .range
                    .as_ref()
                    .is_some_and(|range| range.contains(&offset))
        })
    }

    fn condition(&self, site: NodeId, annotation: &Annotation) -> Condition {
        let options = &self.tree.crate_of(site).options;
        Condition::all(
            annotation
                .conditions
                .iter()
                .map(|predicate| Condition::settle(predicate, options))
                .collect(),
        )
    }

    /// Each field takes the type that reading it gives, and the struct reads its fields in order.
    fn derive_readable(
        &self,
        site: NodeId,
        annotation: &Annotation,
        proconio: CrateId,
        edits: &mut Edits,
    ) -> Option<()> {
        let item: syn::ItemStruct = syn::parse2(annotation.item.iter().cloned().collect()).ok()?;
        let whole = extent(&annotation.item);
        let types: Vec<Range<usize>> = item
            .fields
            .iter()
            .map(|field| extent(&field.ty.to_token_stream().into_iter().collect::<Vec<_>>()))
            .collect();
        let is_plain = types
            .iter()
            .all(|range| whole.contains(&range.start) && whole.contains(&range.end));
        if !is_plain || self.condition(site, annotation) != Condition::Known(true) {
            return None;
        }
        let source = format!("{}::source", self.names.path_of(proconio));
        let name = &item.ident;
        let mut implementation = Text::from(format!(
            "\n{}impl {source}::Readable for {name} {{\n    type Output = Self;\n    \
             fn read<__R: ::std::io::BufRead, __S: {source}::Source<__R>>(source: &mut __S) -> Self {{\n        Self {{\n",
            self.tree[site].condition.attribute()
        ));
        for (member, range) in item.fields.members().zip(types) {
            let written = self.tree.text.edited_slice(range.clone(), &self.edits);
            let member = member.to_token_stream();
            implementation.push(&written.between(
                &format!("            {member}: <"),
                &format!(" as {source}::Readable>::read(source),\n"),
            ));
            edits.insert(range.start, "<");
            edits.insert(range.end, format!(" as {source}::Readable>::Output"));
        }
        implementation.push_str("        }\n    }\n}");
        edits.insert(whole.end, implementation);
        Some(())
    }
}

/// `print!` and `println!` in the function go to one buffer, which is flushed at its end.
fn fastout(
    annotation: &Annotation,
    condition: &Condition,
    is_in_macro: bool,
    edits: &mut Edits,
) -> Option<()> {
    let is_function = annotation
        .item
        .iter()
        .any(|token: &TokenTree| token.is_word("fn"));
    let body = annotation
        .item
        .last()
        .delimited(Delimiter::Brace)
        .filter(|_| is_function)?
        .span()
        .byte_range();
    let when = condition.attribute();
    // In a macro's rules a `$` would be that macro's, so there a helper brings it in as `$d`.
    let dollar = if is_in_macro { "$d " } else { "$" };
    let mut opening = format!(
        "\n    {when}let mut __buffer = ::std::io::BufWriter::new(::std::io::stdout().lock());"
    );
    for (name, writer) in [("print", "write"), ("println", "writeln")] {
        opening += &format!(
            "\n    {when}#[allow(unused_macros)] macro_rules! {name} {{ ({dollar}({dollar}text:tt)*) => {{{{ \
             use ::std::io::Write as _; ::std::{writer}!(__buffer, {dollar}({dollar}text)*).unwrap(); }}}}; }}"
        );
    }
    opening += "\n    let __result = ";
    let closing =
        format!(";\n    {when}::std::io::Write::flush(&mut __buffer).unwrap();\n    __result\n");
    let (opening, closing) = if is_in_macro {
        let rule = format!("(($d:tt) $__body:block) => {{{{{opening}$__body{closing}}}}}");
        let opening = format!("macro_rules! __fastout {{ {rule} }} __fastout!(($) {{");
        (opening, "})".to_owned())
    } else {
        (opening + "{", format!("    }}{closing}"))
    };
    edits.insert(body.start + 1, opening);
    edits.insert(body.end - 1, closing);
    Some(())
}
