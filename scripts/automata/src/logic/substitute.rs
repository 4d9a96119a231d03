//! Rebuilds terms and formulas with other parts.

use super::formula::{Formula, Shape};
use super::function::Function;
use super::term::{Atom, Kind, Term};
use crate::var::Var;

/// What to put in place of an application, whose arguments are already rebuilt.
type Apply<'a> = &'a mut dyn FnMut(Function, &[Term]) -> Term;

struct Rewrite<'a> {
    values: &'a [(Var, Term)],
    apply: Option<Apply<'a>>,
}

impl Term {
    /// The term with `values` for its variables, all at once.
    pub fn substitute(self, values: &[(Var, Self)]) -> Self {
        Rewrite {
            values,
            apply: None,
        }
        .term(self)
    }

    /// The term with what `apply` gives in place of each application, inner ones first.
    pub fn map_applications(self, mut apply: impl FnMut(Function, &[Self]) -> Self) -> Self {
        let apply = Some(&mut apply as Apply);
        Rewrite { values: &[], apply }.term(self)
    }
}

impl Formula {
    /// The formula with `values` for its free variables, all at once.
    pub fn substitute(self, values: &[(Var, Term)]) -> Self {
        Rewrite {
            values,
            apply: None,
        }
        .formula(self)
    }

    /// The formula with what `apply` gives in place of each application, inner ones first.
    pub fn map_applications(self, mut apply: impl FnMut(Function, &[Term]) -> Term) -> Self {
        let apply = Some(&mut apply as Apply);
        Rewrite { values: &[], apply }.formula(self)
    }
}

impl Rewrite<'_> {
    fn spares(&self, vars: &[Var]) -> bool {
        self.apply.is_none() && self.values.iter().all(|(var, _)| !vars.contains(var))
    }

    fn term(&mut self, term: Term) -> Term {
        if self.spares(term.vars()) {
            return term;
        }
        let parts = term
            .parts()
            .iter()
            .map(|&(atom, factor)| self.atom(atom) * factor);
        parts.sum::<Term>() + term.offset()
    }

    fn atom(&mut self, atom: Atom) -> Term {
        match atom.get() {
            Kind::Var(var) => {
                let value = self.values.iter().find(|(known, _)| known == var);
                value.map_or_else(|| (*var).into(), |&(_, value)| value)
            }
            Kind::Choice(test, a, b) => self.formula(*test).choose(self.term(*a), self.term(*b)),
            Kind::Min(a, b) => self.term(*a).min(self.term(*b)),
            Kind::Apply(function, arguments) => {
                let arguments = Vec::from_iter(arguments.iter().map(|&one| self.term(one)));
                match &mut self.apply {
                    Some(apply) => apply(*function, &arguments),
                    None => function.at(&arguments),
                }
            }
        }
    }

    fn formula(&mut self, formula: Formula) -> Formula {
        if self.spares(formula.vars()) {
            return formula;
        }
        match formula.shape() {
            Shape::Test(test, term) => Formula::test(*test, self.term(*term)),
            Shape::Not(inner) => !self.formula(*inner),
            Shape::All(parts) => Formula::all(parts.iter().map(|&part| self.formula(part))),
            Shape::Any(parts) => Formula::any(parts.iter().map(|&part| self.formula(part))),
            Shape::Exists(var, body) => {
                // Under a new name it can neither be replaced nor capture a variable of a value.
                let new = Var::fresh();
                self.formula(body.substitute(&[(*var, new.into())]))
                    .for_some([new])
            }
        }
    }
}
