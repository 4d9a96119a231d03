//! The built-in macros that read the disk or cargo's environment, neither of which a judge has.
//!
//! A call whose argument is not known yet is left alone, and refused if the solution reaches it.

use proc_macro2::{Literal, TokenTree};

use super::file::{Context, Walk};
use super::modules::Folders;
use crate::cfg::Condition;
use crate::error::{Error, Result};
use crate::text::Text;
use crate::tokens::{MacroUse, Token, comma_separated, extent, inside, lex, starts_with_operator};

impl Walk<'_, '_> {
    /// Replaces a call at the start of `tokens` by its value, and says how many tokens it took.
    pub(super) fn builtin(
        &mut self,
        tokens: &[TokenTree],
        context: Context,
    ) -> Result<Option<usize>> {
        let Some((call, mut length)) = builtin_call(tokens) else {
            return Ok(None);
        };
        let arguments = inside(call.body);
        let offset = tokens[0].range().start;
        let first_argument = comma_separated(&arguments)
            .next()
            .and_then(|first| self.constant(first));
        let variable = |name: &str| self.loader.krate.environment.get(name);
        let value = match (call.name.as_str(), first_argument) {
            ("cfg", _) if context == Context::Code => {
                match Condition::settle(&arguments, &self.loader.krate.options) {
                    Condition::Known(value) => Some(value.to_string().into()),
                    Condition::Open(predicate) => Some(format!("cfg!({predicate})").into()),
                }
            }
            ("env", Some(name)) => {
                variable(&name).map(|value| Literal::string(value).to_string().into())
            }
            ("option_env", Some(name)) => {
                variable(&name).map(|value| format!("Some({})", Literal::string(value)).into())
            }
            ("include" | "include_bytes" | "include_str", Some(path)) => {
                self.included(&call.name, &path, context, offset)?
            }
            _ => None,
        };
        let Some(mut value) = value else {
            return Ok(None);
        };
        if call.name == "include" {
            if syn::parse2::<syn::File>(lex(&value)?).is_ok() {
                length += usize::from(tokens.get(length).is_punct(';'));
                value.push_str("\n");
            } else {
                value = value.between("(", "\n)");
            }
        }
        self.edits.replace(extent(&tokens[..length]), value);
        Ok(Some(length))
    }

    fn included(
        &mut self,
        builtin: &str,
        path: &str,
        context: Context,
        offset: usize,
    ) -> Result<Option<Text>> {
        let file = self.path.parent().unwrap_or(self.path).join(path);
        if context == Context::Transcriber && !file.exists() {
            return Ok(None);
        }
        Ok(Some(match builtin {
            "include" => self.source(&file, &Folders::beside(&file), offset)?,
            "include_bytes" => Literal::byte_string(&self.read(&file, offset)?)
                .to_string()
                .into(),
            _ => match String::from_utf8(self.read(&file, offset)?) {
                Ok(content) => Literal::string(&content).to_string().into(),
                Err(_) => {
                    return Err(Error::invalid(
                        self.text,
                        offset,
                        format!("{} is not UTF-8", file.display()),
                    ));
                }
            },
        }))
    }

    /// The value of a string literal, or of `concat!` and `env!` over such.
    fn constant(&self, tokens: &[TokenTree]) -> Option<String> {
        if let [literal] = tokens {
            return literal.string();
        }
        let (call, _) = builtin_call(tokens)?;
        let arguments = inside(call.body);
        let mut values = comma_separated(&arguments).map(|argument| self.constant(argument));
        let krate = self.loader.krate;
        match call.name.as_str() {
            "concat" => values.collect(),
            "env" => match values.next()??.as_str() {
                "CARGO_MANIFEST_DIR" => krate.folder.to_str().map(str::to_owned),
                "OUT_DIR" => krate.generated_in.as_ref()?.to_str().map(str::to_owned),
                name => krate.environment.get(name).cloned(),
            },
            _ => None,
        }
    }
}

/// A macro call by a bare name or through `std`, and how many tokens it takes.
fn builtin_call(tokens: &[TokenTree]) -> Option<(MacroUse<'_>, usize)> {
    let mut start = if starts_with_operator(tokens, "::") {
        2
    } else {
        0
    };
    if tokens.get(start).is_any_word(&["core", "std"])
        && starts_with_operator(&tokens[start + 1..], "::")
    {
        start += 3;
    } else {
        start = 0;
    }
    let call = MacroUse::at(&tokens[start..]).filter(|used| !used.is_definition)?;
    let length = start + call.length;
    Some((call, length))
}
