//! Adding a case or a program to a problem. Nothing is overwritten, or left half written.

use std::fs;
use std::path::{Path, PathBuf};

use judge::text;

use crate::whole_file::{create, replace, with_line_ends_of};
use crate::{Error, Problem, Role, RulesForm, RulesTemplate, toml_file};

/// Where a case is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kept {
    /// It was saved, with this input file.
    New(PathBuf),
    /// This input file already held it, so nothing was saved.
    Already(PathBuf),
}

impl Problem {
    /// Saves a case as `PREFIX-N`, with the least `N` that is free.
    pub fn keep_case(
        &self,
        prefix: &str,
        input: &[u8],
        answer: Option<&[u8]>,
    ) -> Result<Kept, Error> {
        let cases = self.cases()?;
        let holds_input = |path: &Path| {
            fs::read(path).is_ok_and(|saved| text::clean(&saved) == text::clean(input))
        };
        if let Some(case) = cases.iter().find(|case| holds_input(&case.input)) {
            return Ok(Kept::Already(case.input.clone()));
        }
        let mut names = (1..).map(|number| format!("{prefix}-{number}"));
        let name = names
            .find(|name| cases.iter().all(|case| case.name != *name))
            .expect("numbers do not run out");
        self.add_case(&name, input, answer).map(Kept::New)
    }

    /// Saves a case under a `name` that is free, and returns its input file.
    pub fn add_case(
        &self,
        name: &str,
        input: &[u8],
        answer: Option<&[u8]>,
    ) -> Result<PathBuf, Error> {
        let dir = self.samples_dir();
        fs::create_dir_all(&dir).map_err(Error::at(&dir))?;
        let path = dir.join(format!("{name}.in"));
        create(&path, input)?;
        if let Some(answer) = answer {
            create(&path.with_extension("out"), answer)
                .inspect_err(|_| _ = fs::remove_file(&path))?;
        }
        Ok(path)
    }

    /// Writes a working template of a program that is missing, and makes it a cargo target.
    pub fn add_template(&self, role: Role) -> Result<PathBuf, Error> {
        self.add_program(role, &template(role))
    }

    /// Whether this program is still the template, whatever an editor did to its whitespace.
    pub fn has_template(&self, role: Role) -> bool {
        let visible = |source: &[u8]| {
            let mut source = text::clean(source).into_owned();
            source.retain(|byte| !byte.is_ascii_whitespace());
            source
        };
        fs::read(self.path_of(role))
            .is_ok_and(|saved| visible(&saved) == visible(template(role).as_bytes()))
    }

    /// Writes a program that is missing, and makes it a cargo target.
    pub fn add_program(&self, role: Role, source: &str) -> Result<PathBuf, Error> {
        let (path, manifest_path) = (self.path_of(role), self.manifest_path());
        let manifest = fs::read_to_string(&manifest_path).map_err(Error::at(&manifest_path))?;
        let extended = self.with_target(&manifest, role)?;
        create(&path, source.as_bytes())?;
        if let Some(extended) = extended {
            replace(&manifest_path, extended.as_bytes())?;
        }
        Ok(path)
    }

    /// The manifest with a target for `role` at its end, unless it has one.
    fn with_target(&self, manifest: &str, role: Role) -> Result<Option<String>, Error> {
        let bad = |reason| Error::Manifest {
            dir: self.dir.clone(),
            reason,
        };
        let (table, name) = (
            toml_file::parse::<toml::Table>(manifest).map_err(bad)?,
            role.target_name(&self.id),
        );
        let mut targets = ["bench", "example"]
            .into_iter()
            .filter_map(|kind| table.get(kind)?.as_array())
            .flatten();
        if targets.any(|target| target.get("name").and_then(toml::Value::as_str) == Some(&name)) {
            return Ok(None);
        }
        let entry = format!("\n\n{}", role.manifest_entry(&self.id));
        let extended = manifest.trim_end().to_owned() + &with_line_ends_of(manifest, entry);
        toml_file::parse::<toml::Table>(&extended).map_err(bad)?;
        Ok(Some(extended))
    }
}

fn template(role: Role) -> String {
    match role {
        Role::Generator => include_str!("../templates/gen.rs").into(),
        Role::Brute => include_str!("../templates/brute.rs").into(),
        Role::Checker => include_str!("../templates/checker.rs").into(),
        Role::Interactor => include_str!("../templates/interactor.rs").into(),
        Role::Rules => RulesTemplate::default().source_in(RulesForm::Plain),
    }
}
