//! The language's news that only a syntax tree reveals.

use std::ops::Range;

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};
use syn::parse::{ParseStream, Parser};
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::visit_mut::{self, VisitMut};
use syn::{Expr, Pat, Token};

use super::Novelty;
use super::relaxed::{self, Borrow};
use crate::target::Release;
use crate::tokens::{Token as _, inside, transcribers};

/// The library's macros that took `const {}` as an argument only later than the language did.
const OLD_MATCHERS: &[&str] = &["assert_eq", "assert_ne", "dbg", "vec"];

/// What one pass over a bundle's syntax finds.
#[derive(Default)]
pub(super) struct Grammar {
    pub(super) novelties: Vec<Novelty>,
    /// Each pattern such as `1..` in a `match` that has no catch-all arm.
    pub(super) open_ranges: Vec<Range<usize>>,
    pub(super) borrows: Vec<Borrow>,
}

pub(super) fn scan(tokens: &TokenStream) -> Grammar {
    let mut grammar = Grammar::default();
    match syn::parse2::<syn::File>(tokens.clone()) {
        Ok(mut file) => {
            let imports = file.items.iter().filter_map(|item| match item {
                syn::Item::Use(import) => imported_main(&import.tree),
                _ => None,
            });
            imports.for_each(|name| grammar.note("an imported `main`", 79, name));
            grammar.visit_file_mut(&mut file);
        }
        Err(_) => grammar.visit_tokens(tokens.clone()),
    }
    grammar
}

impl Grammar {
    fn note(&mut self, what: &str, minor: u32, place: &impl Spanned) {
        let offset = place.span().byte_range().start;
        self.novelties
            .push(Novelty::new(what, Release(minor), offset));
    }

    /// Visits a macro's tokens as what they most look like, or else each group in them.
    fn visit_tokens(&mut self, tokens: TokenStream) {
        if let Ok(mut list) = Punctuated::<Expr, Token![,]>::parse_terminated.parse2(tokens.clone())
        {
            list.iter_mut()
                .for_each(|argument| self.visit_expr_mut(argument));
        } else if let Ok(mut block) = syn::Block::parse_within.parse2(tokens.clone()) {
            block
                .iter_mut()
                .for_each(|statement| self.visit_stmt_mut(statement));
        } else {
            for group in tokens
                .into_iter()
                .filter_map(|token| token.group().map(Group::stream))
            {
                self.visit_tokens(group);
            }
        }
    }

    fn visit_condition(&mut self, condition: &Expr) {
        if matches!(condition, Expr::Binary(_)) && has_let(condition) {
            self.note("`let` joined with `&&`", 88, condition);
        }
    }
}

impl VisitMut for Grammar {
    fn visit_pat_mut(&mut self, pattern: &mut Pat) {
        match &*pattern {
            Pat::Range(range)
                if range.end.is_some() && matches!(range.limits, syn::RangeLimits::HalfOpen(_)) =>
            {
                self.note("a range pattern that excludes its end", 80, range);
            }
            Pat::Guard(guarded) if has_let(&guarded.guard) => {
                self.note("an `if let` guard", 95, &guarded.guard);
            }
            _ => {}
        }
        visit_mut::visit_pat_mut(self, pattern);
    }

    fn visit_expr_if_mut(&mut self, choice: &mut syn::ExprIf) {
        self.visit_condition(&choice.cond);
        visit_mut::visit_expr_if_mut(self, choice);
    }

    fn visit_expr_while_mut(&mut self, repetition: &mut syn::ExprWhile) {
        self.visit_condition(&repetition.cond);
        visit_mut::visit_expr_while_mut(self, repetition);
    }

    fn visit_expr_match_mut(&mut self, choice: &mut syn::ExprMatch) {
        let patterns: Vec<_> = choice
            .arms
            .iter()
            .flat_map(|arm| alternatives(&arm.pat))
            .collect();
        if !patterns.is_empty() && patterns.iter().all(|pattern| is_ok(pattern)) {
            self.note(
                "leaving out an `Err` that cannot occur",
                82,
                &choice.match_token,
            );
        }
        if !patterns
            .iter()
            .any(|pattern| matches!(pattern, Pat::Wild(_) | Pat::Ident(_)))
        {
            let open = patterns
                .iter()
                .filter(|pattern| matches!(pattern, Pat::Range(range) if range.end.is_none()));
            self.open_ranges
                .extend(open.map(|pattern| pattern.span().byte_range()));
        }
        visit_mut::visit_expr_match_mut(self, choice);
    }

    fn visit_local_mut(&mut self, local: &mut syn::Local) {
        if let Some(value) = &local.init {
            if value.diverge.is_none() && is_ok(&local.pat) {
                self.note("leaving out an `Err` that cannot occur", 82, &local.pat);
            }
            self.borrows.extend(relaxed::newly_extended(&value.expr));
        }
        visit_mut::visit_local_mut(self, local);
    }

    fn visit_constraint_mut(&mut self, constraint: &mut syn::Constraint) {
        self.note("a bound on an associated type in `<...>`", 79, constraint);
        visit_mut::visit_constraint_mut(self, constraint);
    }

    fn visit_trait_item_fn_mut(&mut self, method: &mut syn::TraitItemFn) {
        if method.sig.asyncness.is_some() {
            self.note("`async fn` in a trait", 75, &method.sig);
        }
        let mut finder = ImplFinder(false);
        finder.visit_return_type_mut(&mut method.sig.output);
        if finder.0 {
            self.note("`-> impl Trait` in a trait", 75, &method.sig.output);
        }
        visit_mut::visit_trait_item_fn_mut(self, method);
    }

    fn visit_item_fn_mut(&mut self, function: &mut syn::ItemFn) {
        if has_safe_target_feature(&function.attrs, &function.sig) {
            self.note("`#[target_feature]` on a safe function", 86, &function.sig);
        }
        visit_mut::visit_item_fn_mut(self, function);
    }

    fn visit_impl_item_fn_mut(&mut self, method: &mut syn::ImplItemFn) {
        if has_safe_target_feature(&method.attrs, &method.sig) {
            self.note("`#[target_feature]` on a safe function", 86, &method.sig);
        }
        visit_mut::visit_impl_item_fn_mut(self, method);
    }

    fn visit_macro_mut(&mut self, call: &mut syn::Macro) {
        let name = call
            .path
            .segments
            .last()
            .map(|step| step.ident.to_string())
            .unwrap_or_default();
        let tokens = Vec::from_iter(call.tokens.clone());
        let arguments = tokens.split(|token| token.is_punct(',') || token.is_punct(';'));
        for argument in arguments.filter(|_| OLD_MATCHERS.contains(&name.as_str())) {
            if argument.first().is_word("const") {
                self.note(
                    &format!("a `const {{ ... }}` block in `{name}!`"),
                    87,
                    &argument[0],
                );
            }
        }
        let value_and_pattern = |input: ParseStream| {
            let (value, _) = (input.parse::<Expr>()?, input.parse::<Token![,]>()?);
            let pattern = Pat::parse_multi_with_leading_vert(input)?;
            input.parse::<TokenStream>().map(|_guard| (value, pattern))
        };
        if name == "macro_rules" {
            transcribers(&tokens).for_each(|body| self.visit_tokens(without_dollars(body)));
        } else if name.ends_with("matches")
            && let Ok((mut value, mut pattern)) = value_and_pattern.parse2(call.tokens.clone())
        {
            self.visit_expr_mut(&mut value);
            self.visit_pat_mut(&mut pattern);
        } else if name != "stringify" {
            self.visit_tokens(call.tokens.clone());
        }
    }
}

struct ImplFinder(bool);

impl VisitMut for ImplFinder {
    fn visit_type_impl_trait_mut(&mut self, _: &mut syn::TypeImplTrait) {
        self.0 = true;
    }
}

/// A rule's right side as plain code: `$name` is `name`, and a repetition stands once.
fn without_dollars(body: &Group) -> TokenStream {
    let mut plain = TokenStream::new();
    let mut tokens = inside(body).into_iter().peekable();
    let is_count = |token: &TokenTree| ['*', '+', '?'].iter().any(|&sign| token.is_punct(sign));
    while let Some(token) = tokens.next() {
        match (&token, tokens.peek().delimited(Delimiter::Parenthesis)) {
            (_, Some(repeated)) if token.is_punct('$') => {
                plain.extend(without_dollars(repeated));
                tokens.find(is_count);
            }
            _ if token.is_punct('$') => {}
            (TokenTree::Group(group), _) => {
                let mut copy = Group::new(group.delimiter(), without_dollars(group));
                copy.set_span(group.span());
                plain.extend([TokenTree::Group(copy)]);
            }
            _ => plain.extend([token]),
        }
    }
    plain
}

fn has_let(condition: &Expr) -> bool {
    match condition {
        Expr::Binary(both) => has_let(&both.left) || has_let(&both.right),
        other => matches!(other, Expr::Let(_)),
    }
}

/// The patterns that `|` joins in an arm, without their bindings. A guarded arm covers nothing.
fn alternatives(pattern: &Pat) -> Vec<&Pat> {
    match pattern {
        Pat::Guard(_) => Vec::new(),
        Pat::Or(or) => or.cases.iter().flat_map(alternatives).collect(),
        Pat::Paren(inner) => alternatives(&inner.pat),
        Pat::Ident(syn::PatIdent {
            subpat: Some((_, inner)),
            ..
        }) => alternatives(inner),
        other => vec![other],
    }
}

fn is_ok(pattern: &Pat) -> bool {
    match pattern {
        Pat::Type(typed) => is_ok(&typed.pat),
        other => matches!(other, Pat::TupleStruct(variant) if variant.path.is_ident("Ok")),
    }
}

fn has_safe_target_feature(attributes: &[syn::Attribute], signature: &syn::Signature) -> bool {
    !matches!(signature.safety, syn::Safety::Unsafe(_))
        && attributes
            .iter()
            .any(|attribute| attribute.path().is_ident("target_feature"))
}

fn imported_main(tree: &syn::UseTree) -> Option<&syn::Ident> {
    match tree {
        syn::UseTree::Path(path) => imported_main(&path.tree),
        syn::UseTree::Group(group) => group.items.iter().find_map(imported_main),
        syn::UseTree::Name(syn::UseName { ident: name })
        | syn::UseTree::Rename(syn::UseRename { rename: name, .. }) => {
            Some(name).filter(|name| *name == "main")
        }
        syn::UseTree::Glob(_) => None,
    }
}
