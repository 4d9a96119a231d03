//! Loading one file, and through it all that it pulls in.

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};

use proc_macro2::{Delimiter, TokenTree};

use super::modules::Folders;
use super::old_syntax;
use crate::error::{Error, Result};
use crate::nesting::{self, LONGEST_CHAIN, MOST_BRACKETS};
use crate::package::Crate;
use crate::target::Edition;
use crate::text::{Edits, Text};
use crate::tokens::{Attribute, MacroUse, inside, lex, name_of, transcribers};

/// The most that one crate may read, counting a file again each time it is included.
const MOST_BYTES: u64 = 64 << 20;
const MOST_FILES: usize = 20_000;

/// The whole source of `krate`. Adds each word of it to `words`.
pub(super) fn load_crate(
    krate: &Crate,
    is_solution: bool,
    words: &mut HashSet<String>,
) -> Result<Text> {
    let mut loader = Loader {
        krate,
        is_solution,
        words,
        open_files: Vec::new(),
        bytes_read: 0,
        files_read: 0,
    };
    let root = &krate.root_file;
    loader.flatten(root, read_root(krate)?, &Folders::beside(root))
}

pub(super) fn read_root(krate: &Crate) -> Result<Text> {
    let path = &krate.root_file;
    let bytes = read_at_most(path, MOST_BYTES);
    let bytes =
        bytes.map_err(|error| Error::Setup(format!("cannot read {}: {error}", path.display())))?;
    as_source(path, bytes)
}

fn read_at_most(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let metadata = path.metadata()?;
    if !metadata.is_file() {
        return Err(io::Error::other("it is not a plain file"));
    }
    if metadata.len() > limit {
        return Err(io::Error::other(format!(
            "a crate may read {} MB at most",
            MOST_BYTES >> 20
        )));
    }
    std::fs::read(path)
}

/// What the compiler makes of a file: no BOM, no shebang, and CRLF read as LF even in strings.
fn as_source(path: &Path, bytes: Vec<u8>) -> Result<Text> {
    let content = String::from_utf8(bytes).map_err(|error| {
        let readable = Text::of_file(path, String::from_utf8_lossy(error.as_bytes()).into_owned());
        let message = "this file is not UTF-8; save it as UTF-8";
        Error::invalid(&readable, error.utf8_error().valid_up_to(), message)
    })?;
    let mut content = content
        .strip_prefix('\u{feff}')
        .unwrap_or(&content)
        .replace("\r\n", "\n");
    if content.starts_with("#!") && !content[2..].trim_start().starts_with('[') {
        content.drain(..content.find('\n').unwrap_or(content.len()));
    }
    Ok(Text::of_file(path, content))
}

/// What lasts while a crate is read.
pub(super) struct Loader<'a> {
    pub(super) krate: &'a Crate,
    /// The solution keeps its docs and lints, and a library does not.
    pub(super) is_solution: bool,
    words: &'a mut HashSet<String>,
    open_files: Vec<PathBuf>,
    bytes_read: u64,
    files_read: usize,
}

impl Loader<'_> {
    fn flatten(&mut self, path: &Path, mut text: Text, folders: &Folders) -> Result<Text> {
        let mut stream = lex(&text)?;
        if let Some(offset) = nesting::too_deep(&stream) {
            let message = format!(
                "this code nests too deeply: the limits are {MOST_BRACKETS} open brackets, \
                 and {LONGEST_CHAIN} tokens in one expression"
            );
            return Err(Error::unsupported(&text, offset, message));
        }
        if self.krate.edition == Edition::E2015 {
            text = text.edited(&old_syntax::modernise(stream));
            stream = lex(&text)?;
        }
        self.open_files.push(identity(path));
        let mut walk = Walk {
            loader: self,
            path,
            text: &text,
            edits: Edits::default(),
        };
        walk.tokens(
            &stream.into_iter().collect::<Vec<_>>(),
            Delimiter::Brace,
            Context::Code,
            folders,
        )?;
        let flat = text.edited(&walk.edits);
        self.open_files.pop();
        Ok(flat)
    }
}

fn identity(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}

/// What kind of tokens are being walked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Context {
    Code,
    /// The right side of a macro's rule.
    Transcriber,
    /// What is passed to a macro, which may match on any token of it.
    Arguments,
}

/// One pass over the tokens of a file, which gathers the edits that flatten it.
pub(super) struct Walk<'a, 'b> {
    pub(super) loader: &'a mut Loader<'b>,
    pub(super) path: &'a Path,
    pub(super) text: &'a Text,
    pub(super) edits: Edits,
}

impl Walk<'_, '_> {
    pub(super) fn tokens(
        &mut self,
        mut tokens: &[TokenTree],
        delimiter: Delimiter,
        context: Context,
        folders: &Folders,
    ) -> Result<()> {
        while let Some(first) = tokens.first() {
            let taken = if let Some(taken) = self.module(tokens, context, folders)? {
                taken
            } else if Attribute::at(tokens).is_some() {
                self.attributes(tokens, delimiter, context, folders)?
            } else if let Some(taken) = self.builtin(tokens, context)? {
                taken
            } else if let Some(used) = MacroUse::at(tokens) {
                self.macro_use(&used, context, folders)?;
                used.length
            } else {
                match first {
                    TokenTree::Group(group) => {
                        self.tokens(&inside(group), group.delimiter(), context, folders)?;
                    }
                    TokenTree::Ident(ident) => drop(self.loader.words.insert(name_of(ident))),
                    TokenTree::Punct(_) | TokenTree::Literal(_) => {}
                }
                1
            };
            tokens = &tokens[taken..];
        }
        Ok(())
    }

    fn macro_use(&mut self, used: &MacroUse, context: Context, folders: &Folders) -> Result<()> {
        let body = inside(used.body);
        if !used.is_definition {
            return match used.name.as_str() {
                "stringify" => Ok(()),
                _ => self.tokens(&body, used.body.delimiter(), Context::Arguments, folders),
            };
        }
        if self.loader.krate.edition < Edition::E2021 && context != Context::Transcriber {
            old_syntax::modernise_rules(&body, &mut self.edits);
        }
        let context = if context == Context::Code {
            Context::Transcriber
        } else {
            context
        };
        transcribers(&body)
            .try_for_each(|rule| self.tokens(&inside(rule), rule.delimiter(), context, folders))
    }

    /// The bytes of `path`, which the code at `offset` asks for.
    pub(super) fn read(&mut self, path: &Path, offset: usize) -> Result<Vec<u8>> {
        self.loader.files_read += 1;
        if self.loader.files_read > MOST_FILES {
            return Err(Error::unsupported(
                self.text,
                offset,
                format!("a crate may read {MOST_FILES} files at most"),
            ));
        }
        let bytes = read_at_most(path, MOST_BYTES - self.loader.bytes_read).map_err(|error| {
            Error::invalid(
                self.text,
                offset,
                format!("cannot read {}: {error}", path.display()),
            )
        })?;
        self.loader.bytes_read += bytes.len() as u64;
        Ok(bytes)
    }

    /// The flattened source of `path`, which the code at `offset` asks for.
    pub(super) fn source(&mut self, path: &Path, folders: &Folders, offset: usize) -> Result<Text> {
        if self.loader.open_files.contains(&identity(path)) {
            let message = format!(
                "circular modules or includes: {} contains itself",
                path.display()
            );
            return Err(Error::invalid(self.text, offset, message));
        }
        if self.loader.open_files.len() > MOST_BRACKETS {
            return Err(Error::unsupported(
                self.text,
                offset,
                format!("files may nest {MOST_BRACKETS} deep at most"),
            ));
        }
        let text = as_source(path, self.read(path, offset)?)?;
        self.loader.flatten(path, text, folders)
    }
}
