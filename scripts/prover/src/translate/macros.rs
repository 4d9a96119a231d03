//! The macros of the standard library that rules use.

use quote::ToTokens;
use syn::parse::{ParseStream, Parser};
use syn::punctuated::Punctuated;
use syn::visit_mut::VisitMut;
use syn::{Expr, Macro, Pat, Token};

use super::interpreter::Interpreter;
use super::scope::Namespace;
use super::source::{Read, Unread, Vetting};
use super::value::Value;

impl Interpreter {
    pub(super) fn expand(&mut self, call: &'static Macro) -> Read<Value> {
        self.span = call.bang_token.span;
        let own = call
            .path
            .get_ident()
            .filter(|name| self.scope.find(name, Namespace::Types).is_none());
        let (name, span) = (own.map(ToString::to_string).unwrap_or_default(), self.span);
        let unread = || Unread::at(call, format!("uses `{}!`", call.path.to_token_stream()));
        let list = || {
            vetted(
                call,
                Punctuated::<Expr, Token![,]>::parse_terminated,
                |vetting, all| {
                    all.iter_mut().for_each(|expr| vetting.visit_expr_mut(expr));
                },
            )
        };
        match &*name {
            "vec" => match list() {
                Some(items) => self.list_of(items),
                None => {
                    let repeat = |input: ParseStream| {
                        Ok((input.parse()?, input.parse::<Token![;]>()?, input.parse()?))
                    };
                    let (item, _, length) = vetted(call, repeat, |vetting, (item, _, length)| {
                        vetting.visit_expr_mut(item);
                        vetting.visit_expr_mut(length);
                    })
                    .ok_or_else(unread)?;
                    self.repeat(item, length)
                }
            },
            "matches" => {
                let (subject, pattern, guard) = vetted(
                    call,
                    matches_arguments,
                    |vetting, (subject, pattern, guard)| {
                        vetting.visit_pat_mut(pattern);
                        guard
                            .iter_mut()
                            .chain([subject])
                            .for_each(|expr| vetting.visit_expr_mut(expr));
                    },
                )
                .ok_or_else(unread)?;
                let value = self.evaluate(subject)?;
                self.within(self.scope.clone(), |this| {
                    this.guarded(pattern, guard.as_ref(), &value)
                })
                .map(Value::Bool)
            }
            "assert" | "assert_eq" | "assert_ne" => {
                let count = if name == "assert" { 1 } else { 2 };
                let holds =
                    match &self.evaluate_all(list().ok_or_else(unread)?.iter().take(count))?[..] {
                        [a, b] if name == "assert_eq" => self.equal(a, b)?,
                        [a, b] => !self.equal(a, b)?,
                        [only] => self.truth(only)?,
                        _ => return Err(unread()),
                    };
                self.span = span;
                self.ensure(holds, "fails its assertion");
                Ok(Value::UNIT)
            }
            "panic" | "unreachable" | "todo" | "unimplemented" => {
                self.ensure(false.into(), "panics");
                Ok(Value::Never)
            }
            "print" | "println" | "eprint" | "eprintln" => {
                let arguments = list().ok_or_else(unread)?.iter().map(without_name);
                self.evaluate_all(arguments).map(|_| Value::UNIT)
            }
            _ => Err(unread()),
        }
    }
}

/// The arguments of a macro, which were not looked into with the rest of the file.
fn vetted<P: Parser<Output: 'static>>(
    call: &Macro,
    parser: P,
    vet: impl FnOnce(&mut Vetting, &mut P::Output),
) -> Option<&'static P::Output> {
    let (mut arguments, mut vetting) = (call.parse_body_with(parser).ok()?, Vetting(Ok(())));
    vet(&mut vetting, &mut arguments);
    vetting.0.ok().map(|()| &*Box::leak(Box::new(arguments)))
}

/// In `println!`, `name = value` names an argument, and assigns nothing.
fn without_name(argument: &Expr) -> &Expr {
    match argument {
        Expr::Assign(named) => &named.right,
        _ => argument,
    }
}

fn matches_arguments(input: ParseStream) -> syn::Result<(Expr, Pat, Option<Expr>)> {
    let subject = input.parse()?;
    input.parse::<Token![,]>()?;
    let pattern = Pat::parse_multi_with_leading_vert(input)?;
    let guard = input
        .parse::<Option<Token![if]>>()?
        .map(|_| input.parse())
        .transpose()?;
    input.parse::<Option<Token![,]>>()?;
    Ok((subject, pattern, guard))
}
