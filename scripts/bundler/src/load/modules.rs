//! Finding the file behind `mod name;` and putting it in its place.

use std::path::{Path, PathBuf};

use proc_macro2::{Delimiter, TokenTree};

use super::file::{Context, Walk};
use crate::cfg::Condition;
use crate::error::{Error, Result};
use crate::text::Text;
use crate::tokens::{Attribute, Token, extent, inside};

/// Where the modules that are declared at some point of a file lie.
pub(super) struct Folders {
    /// For `mod name;`.
    plain: PathBuf,
    /// For `#[path = "..."] mod name;`.
    explicit: PathBuf,
}

impl Folders {
    /// For a crate's root, a `mod.rs`, and a file that was named by its path.
    pub(super) fn beside(file: &Path) -> Self {
        Self::both(file.parent().unwrap_or(file).to_owned())
    }

    fn both(folder: PathBuf) -> Self {
        Self {
            plain: folder.clone(),
            explicit: folder,
        }
    }
}

/// `#[attributes] pub mod name`, and then `;` or a body.
struct Declaration<'a> {
    attributes: Vec<Attribute>,
    header: &'a [TokenTree],
    name: String,
    end: &'a TokenTree,
    whole: &'a [TokenTree],
}

impl<'a> Declaration<'a> {
    fn at(tokens: &'a [TokenTree]) -> Option<Self> {
        let (attributes, rest) = Attribute::outer_run(tokens);
        let keyword = match rest {
            [public, TokenTree::Group(_), ..] if public.is_word("pub") => 2,
            [public, ..] if public.is_word("pub") => 1,
            _ => 0,
        };
        let [mod_keyword, name, end, after @ ..] = &rest[keyword..] else {
            return None;
        };
        let is_module = mod_keyword.is_word("mod")
            && (end.is_punct(';') || end.delimited(Delimiter::Brace).is_some());
        let name = is_module.then(|| name.name())??;
        Some(Self {
            attributes,
            header: &rest[..keyword + 2],
            name,
            end,
            whole: &tokens[..tokens.len() - after.len()],
        })
    }
}

impl Walk<'_, '_> {
    /// Handles a module at the start of `tokens`, and says how many tokens it took.
    pub(super) fn module(
        &mut self,
        tokens: &[TokenTree],
        context: Context,
        folders: &Folders,
    ) -> Result<Option<usize>> {
        let Some(module) = Declaration::at(tokens) else {
            return Ok(None);
        };
        let condition = self.condition(&module.attributes);
        if context == Context::Code && condition == Condition::Known(false) {
            self.remove(module.whole);
        } else if let TokenTree::Group(body) = module.end {
            let folder = match self.explicit_paths(&module).pop() {
                Some((_, path)) => folders.explicit.join(path),
                None => folders.plain.join(&module.name),
            };
            for attribute in &module.attributes {
                self.attribute(attribute, context, folders)?;
            }
            self.tokens(
                &inside(body),
                Delimiter::Brace,
                context,
                &Folders::both(folder),
            )?;
        } else if context == Context::Code {
            self.inline_module(&module, &condition, folders)?;
        } else if let Some((_, file, inner)) = self
            .files_of(&module, folders)
            .into_iter()
            .find(|(_, file, _)| file.is_file())
        {
            // A macro may ignore the declaration, so a missing file is no error here.
            let body = self.source(&file, &inner, module.end.range().start)?;
            self.edits
                .replace(module.end.range(), body.between(" {\n", "\n}"));
        }
        Ok(Some(module.whole.len()))
    }

    /// Writes the module out once for each file that an open condition may choose.
    fn inline_module(
        &mut self,
        module: &Declaration,
        exists: &Condition,
        folders: &Folders,
    ) -> Result<()> {
        let offset = extent(module.header).start;
        let attributes = self.remains(&module.attributes, folders)?;
        let mut inlined = Text::default();
        for (chosen, file, inner) in self.files_of(module, folders) {
            let missing = format!("no file for module `{}`", module.name);
            let body = match (&chosen, exists) {
                _ if file.is_file() => self.source(&file, &inner, offset)?,
                (Condition::Known(_), Condition::Known(_)) => {
                    return Err(Error::invalid(
                        self.text,
                        offset,
                        format!("{missing}: {} does not exist", file.display()),
                    ));
                }
                _ => format!("compile_error!({missing:?});").into(),
            };
            inlined.push(&attributes.between(
                &chosen.attribute(),
                if attributes.len() > 0 { "\n" } else { "" },
            ));
            inlined.push_slice(self.text, extent(module.header));
            inlined.push(&body.between(
                " {\n",
                if body.as_str().ends_with('\n') {
                    "}"
                } else {
                    "\n}"
                },
            ));
        }
        self.edits.replace(extent(module.whole), inlined);
        Ok(())
    }

    /// Each file that `module` may stand for: when it does, and where its own modules lie.
    fn files_of(
        &self,
        module: &Declaration,
        folders: &Folders,
    ) -> Vec<(Condition, PathBuf, Folders)> {
        let mut files = Vec::new();
        let mut still_open = Condition::Known(true);
        for (condition, path) in self.explicit_paths(module) {
            let file = folders.explicit.join(path);
            let inner = Folders::beside(&file);
            files.push((
                Condition::all(vec![still_open.clone(), condition.clone()]),
                file,
                inner,
            ));
            still_open = Condition::all(vec![still_open, condition.negated()]);
        }
        let folder = folders.plain.join(&module.name);
        let (flat, nested) = (folder.with_extension("rs"), folder.join("mod.rs"));
        files.push(if nested.is_file() && !flat.is_file() {
            (still_open, nested, Folders::both(folder))
        } else {
            (
                still_open,
                flat,
                Folders {
                    plain: folder,
                    explicit: folders.plain.clone(),
                },
            )
        });
        files.retain(|(condition, ..)| *condition != Condition::Known(false));
        files
    }

    fn explicit_paths(&self, module: &Declaration) -> Vec<(Condition, String)> {
        let metas = self.metas(&module.attributes).into_iter();
        metas
            .filter(|meta| meta.content.first().is_word("path"))
            .filter_map(|meta| Some((meta.condition, meta.content.last().string()?)))
            .collect()
    }
}
