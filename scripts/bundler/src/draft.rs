//! A linked program that is not printed yet.

use std::collections::BTreeSet;

use crate::error::Result;
use crate::package::{CrateId, Graph, SOLUTION};
use crate::print::{self, Layout};
use crate::text::Text;

/// How the last line starts.
pub(crate) const SIGNATURE: &str = "// Bundled by nimkit";

#[derive(Clone)]
pub(crate) struct Draft {
    pub(crate) solution: Text,
    /// `extern crate` items for the root.
    pub(crate) extern_crates: Vec<String>,
    pub(crate) libraries: Vec<Library>,
    /// The lints that the libraries are not held to.
    pub(crate) allowed_lints: BTreeSet<String>,
}

/// A crate that has become a module.
#[derive(Clone)]
pub(crate) struct Library {
    pub(crate) krate: CrateId,
    pub(crate) name: String,
    pub(crate) text: Text,
}

impl Draft {
    /// The text of each crate, for editing.
    pub(crate) fn texts_mut(&mut self) -> impl Iterator<Item = (CrateId, &mut Text)> {
        let libraries = self
            .libraries
            .iter_mut()
            .map(|library| (library.krate, &mut library.text));
        [(SOLUTION, &mut self.solution)]
            .into_iter()
            .chain(libraries)
    }

    /// The file for the judge. Only the libraries get the `layout`.
    pub(crate) fn file(&self, graph: &Graph, layout: Layout) -> Result<Text> {
        let gap = if layout == Layout::Minified { "" } else { "\n" };
        let mut file = Text::default();
        file.push_slice(&self.solution, 0..self.solution.as_str().trim_end().len());
        file.push_str("\n\n");
        self.extern_crates
            .iter()
            .for_each(|item| file.push_str(&format!("{item}\n{gap}")));
        let modules: Vec<_> = self
            .libraries
            .iter()
            .map(|library| self.module(library, ""))
            .collect();
        for (library, module) in self.libraries.iter().zip(print::modules(&modules, layout)?) {
            if let Some(notice) = &graph.crates[library.krate].notice {
                file.push_str(&format!("// {notice}\n"));
            }
            file.push(&module.between("", &format!("\n{gap}")));
        }
        file.push_str(&format!("{SIGNATURE} {}\n", env!("CARGO_PKG_VERSION")));
        Ok(file)
    }

    /// The text of each crate, for reading.
    pub(crate) fn texts(&self) -> impl Iterator<Item = (CrateId, &Text)> {
        let libraries = self
            .libraries
            .iter()
            .map(|library| (library.krate, &library.text));
        [(SOLUTION, &self.solution)].into_iter().chain(libraries)
    }

    /// All of it as one program, with no care for its looks.
    pub(crate) fn program(&self) -> Text {
        self.program_of(|_| true, |_| "")
    }

    /// The crates that are `wanted` as one program. Each ends with the items that `extra` gives it.
    pub(crate) fn program_of(
        &self,
        wanted: impl Fn(CrateId) -> bool,
        extra: impl Fn(CrateId) -> &'static str,
    ) -> Text {
        let mut program = if wanted(SOLUTION) {
            self.solution.between("", extra(SOLUTION))
        } else {
            Text::from("fn main() {}")
        };
        program.push_str(&format!("\n{}\n", self.extern_crates.concat()));
        for library in self
            .libraries
            .iter()
            .filter(|library| wanted(library.krate))
        {
            program.push(&self.module(library, extra(library.krate)));
        }
        program
    }

    fn module(&self, library: &Library, extra: &str) -> Text {
        library
            .text
            .between(&self.opening(library), &format!("{extra}\n}}"))
    }

    fn opening(&self, library: &Library) -> String {
        format!(
            "#[allow({})]\npub mod {} {{\n",
            Vec::from_iter(self.allowed_lints.iter().cloned()).join(", "),
            library.name
        )
    }
}
