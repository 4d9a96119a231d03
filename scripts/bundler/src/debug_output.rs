//! Finding the `dbg!` and `eprintln!` that would run on the judge, where they cost time.

use proc_macro2::{Delimiter, TokenTree};

use crate::build_scripts::set_by_judge;
use crate::cfg::{Condition, Options};
use crate::error::{Remark, Result};
use crate::package::Graph;
use crate::target::Target;
use crate::text::Text;
use crate::tokens::{Attribute, MacroUse, Token, arguments_of, inside, lex};

const PRINTERS: &[&str] = &["dbg", "eprint", "eprintln"];

/// A warning for each in the user's own code, unless a `cfg` keeps it from the judge.
pub(crate) fn warnings(graph: &Graph, target: &Target, file: &Text) -> Result<Vec<Remark>> {
    if !PRINTERS.iter().any(|name| file.as_str().contains(name)) {
        return Ok(Vec::new());
    }
    let mut search = Search::default();
    let set: Vec<_> = set_by_judge(&target.flags)
        .into_iter()
        .map(str::to_owned)
        .collect();
    search.options.add_scripted(&set, &[]);
    search.walk(&Vec::from_iter(lex(file)?), None);

    let published = graph.crates.iter().filter(|krate| krate.notice.is_some());
    let warning = |call: &Call| {
        let place = file.place(call.offset)?;
        let is_users = !(published.clone()).any(|krate| place.path.starts_with(&krate.folder));
        is_users.then(|| Remark {
            message: format!(
                "this `{}!` would run on the judge, and take time there",
                call.name
            ),
            place: Some(place),
            details: vec!["`snippets::debug!` prints here, and is nothing in the bundle".into()],
        })
    };
    let printers = search
        .calls
        .iter()
        .filter(|call| PRINTERS.contains(&call.name.as_str()));
    Ok(printers
        .filter(|call| search.is_reached(call))
        .filter_map(warning)
        .collect())
}

/// A call of a macro.
struct Call {
    name: String,
    offset: usize,
    /// The macro in whose definition it stands.
    inside: Option<String>,
}

#[derive(Default)]
struct Search {
    /// The judge's `cfg` options.
    options: Options,
    calls: Vec<Call>,
}

impl Search {
    fn walk(&mut self, mut tokens: &[TokenTree], within: Option<&str>) {
        while let Some(first) = tokens.first() {
            let length = if let Some(length) = self.switched_off(tokens) {
                length
            } else if let Some(call) = MacroUse::at(tokens) {
                if !call.is_definition {
                    self.calls.push(Call {
                        name: call.name.clone(),
                        offset: first.range().start,
                        inside: within.map(str::to_owned),
                    });
                }
                let defined = call.is_definition.then_some(call.name.as_str());
                self.walk(&inside(call.body), defined.or(within));
                call.length
            } else {
                self.walk(&first.group().map(inside).unwrap_or_default(), within);
                1
            };
            tokens = &tokens[length..];
        }
    }

    /// How many of `tokens` make up a `#[cfg(...)] ITEM` or an `if cfg!(...) {}` that is off.
    fn switched_off(&self, tokens: &[TokenTree]) -> Option<usize> {
        let condition = if let Some(attribute) = Attribute::at(tokens) {
            Condition::settle(&arguments_of(&attribute.content, "cfg")?, &self.options)
        } else {
            let rest = tokens.get(1..).filter(|_| tokens[0].is_word("if"))?;
            let is_negated = rest.first().is_punct('!');
            let rest = &rest[usize::from(is_negated)..];
            let call = MacroUse::at(rest).filter(|call| call.name == "cfg")?;
            let condition = Condition::settle(&inside(call.body), &self.options);
            if is_negated {
                condition.negated()
            } else {
                condition
            }
        };
        // Every judge optimises, which turns debug assertions off.
        let is_off = [
            Condition::Known(false),
            Condition::Open("debug_assertions".into()),
        ]
        .contains(&condition);
        let is_last =
            |token: &TokenTree| token.is_punct(';') || token.delimited(Delimiter::Brace).is_some();
        is_off.then(|| {
            tokens
                .iter()
                .position(is_last)
                .map_or(tokens.len(), |last| last + 1)
        })
    }

    /// A call in a macro counts only if something else calls that macro.
    fn is_reached(&self, call: &Call) -> bool {
        call.inside.as_ref().is_none_or(|owner| {
            (self.calls.iter())
                .any(|other| other.name == *owner && other.inside.as_ref() != Some(owner))
        })
    }
}
