//! Rules that newer compilers have dropped. Each is brought back by a small change to the bundle.

use std::ops::Range;

use syn::spanned::Spanned;
use syn::{Block, Expr, Stmt};

use super::Novelty;
use super::probe::Probe;
use super::words::Privacy;
use crate::compile::diagnostic::Diagnostic;
use crate::error::{Remark, Result};
use crate::target::Release;
use crate::text::Edits;

const PRIVATE_TYPES: Release = Release(74);
const IN_BRANCHES: Release = Release(79);
const IN_CONSTRUCTORS: Release = Release(89);

/// Private types in the signatures of `pub` items: once an error, now a lint.
pub(super) fn private_types(probe: &Probe, privacy: &Privacy) -> Result<Vec<Remark>> {
    if probe.judge >= PRIVATE_TYPES || !privacy.has_closed_type {
        return Ok(Vec::new());
    }
    // The lint spares what a private module hides, and the error did not.
    let mut edits = Edits::default();
    for keyword in &privacy.closed_modules {
        edits.replace(keyword.clone(), " pub mod");
    }
    let open = probe.file.edited(&edits);
    let lints = [
        "--force-warn=private_interfaces",
        "--force-warn=private_bounds",
    ];
    let fault = |found: &Diagnostic| {
        found.code().filter(|code| code.starts_with("private_"))?;
        let (offset, said) = (found.offsets().next()?, found.remark(&open));
        let signature = open.as_str()[offset..].split(['{', ';']).next()?;
        // These were only warned of, unless the crate had a `pub(...)` somewhere.
        let was_forgiven = ["pub type ", "impl"]
            .iter()
            .any(|start| signature.starts_with(start))
            || ["dyn ", "-> impl ", "->impl "]
                .iter()
                .any(|part| signature.contains(part));
        let what = "a private type or trait in the signature of a `pub` item";
        (privacy.has_restriction || !was_forgiven).then(|| Remark {
            details: vec![said.message, "make both `pub`, or neither".into()],
            ..Novelty::new(what, PRIVATE_TYPES, offset).remark(&open)
        })
    };
    Ok(probe
        .diagnostics(&open, &lints)?
        .iter()
        .filter_map(fault)
        .collect())
}

/// A part of a `let`'s value in which a borrowed temporary outlives the `let` only `since` a release.
pub(super) struct Borrow {
    range: Range<usize>,
    since: Release,
}

/// The temporaries that an older compiler drops while they are still in use.
pub(super) fn temporaries(probe: &Probe, borrows: &[Borrow]) -> Result<Vec<Remark>> {
    let mut faults = Vec::new();
    for since in [IN_BRANCHES, IN_CONSTRUCTORS] {
        let suspects: Vec<_> = borrows
            .iter()
            .filter(|borrow| borrow.since == since)
            .collect();
        if since <= probe.judge || suspects.is_empty() {
            continue;
        }
        // No compiler prolongs the life of a temporary in a function's argument.
        let mut edits = Edits::default();
        for Borrow { range, .. } in suspects {
            edits.insert(range.start, " ::std::convert::identity(");
            edits.insert(range.end, ")");
        }
        let variant = probe.file.edited(&edits);
        let errors = probe.errors(&variant, &[])?;
        let dropped = errors.iter().filter(|error| error.code() == Some("E0716"));
        let what = "using this temporary value after its `let`";
        faults.extend(
            dropped
                .filter_map(|error| error.offsets().next())
                .map(|offset| Remark {
                    details: vec!["give it a `let` of its own".into()],
                    ..Novelty::new(what, since, offset).remark(&variant)
                }),
        );
    }
    Ok(faults)
}

/// The parts of a `let`'s `value` that may rely on the newer rules for temporaries.
pub(super) fn newly_extended(value: &Expr) -> Vec<Borrow> {
    let since = match value {
        Expr::If(_) | Expr::Match(_) => Some(IN_BRANCHES),
        Expr::Call(_) | Expr::Macro(_) => Some(IN_CONSTRUCTORS),
        _ => None,
    };
    let own = since
        .filter(|_| borrows_a_temporary(value))
        .map(|since| Borrow {
            range: value.span().byte_range(),
            since,
        });
    let parts = extending_parts(value).into_iter();
    own.into_iter()
        .chain(parts.flat_map(newly_extended))
        .collect()
}

fn borrows_a_temporary(value: &Expr) -> bool {
    match value {
        Expr::Reference(reference) => !is_place(&reference.expr),
        Expr::Macro(call) => call.mac.path.is_ident("format_args"),
        other => extending_parts(other).into_iter().any(borrows_a_temporary),
    }
}

fn is_place(value: &Expr) -> bool {
    match value {
        Expr::Field(field) => is_place(&field.base),
        Expr::Index(element) => is_place(&element.expr),
        other => matches!(other, Expr::Path(_) | Expr::Lit(_)),
    }
}

/// The parts of `value` whose temporaries live as long as its own, in today's Rust.
fn extending_parts(value: &Expr) -> Vec<&Expr> {
    fn tail(block: &Block) -> Option<&Expr> {
        match block.stmts.last()? {
            Stmt::Expr(tail, None) => Some(tail),
            _ => None,
        }
    }
    let is_constructor = |callee: &Expr| matches!(callee, Expr::Path(path) if path.path.segments.last().is_some_and(|last| last.ident.to_string().starts_with(char::is_uppercase)));
    match value {
        Expr::If(choice) => {
            let otherwise = choice.else_branch.as_ref().map(|(_, branch)| &**branch);
            tail(&choice.then_branch)
                .into_iter()
                .chain(otherwise)
                .collect()
        }
        Expr::Match(choice) => choice.arms.iter().map(|arm| &*arm.body).collect(),
        Expr::Call(call) if is_constructor(&call.func) => call.args.iter().collect(),
        Expr::Block(block) => Vec::from_iter(tail(&block.block)),
        Expr::Tuple(tuple) => tuple.elems.iter().collect(),
        Expr::Array(array) => array.elems.iter().collect(),
        Expr::Struct(fields) => fields.fields.iter().map(|field| &field.expr).collect(),
        Expr::Reference(syn::ExprReference { expr, .. })
        | Expr::Paren(syn::ExprParen { expr, .. })
        | Expr::Cast(syn::ExprCast { expr, .. }) => vec![expr],
        _ => Vec::new(),
    }
}
