//! The `submit-command` that a user has set for a judge.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use problem::{Problem, Profile};

/// A program and its arguments, with every `{name}` filled in. No shell is involved.
pub(super) struct SubmitCommand {
    program: OsString,
    args: Vec<OsString>,
}

impl SubmitCommand {
    /// The command that submits `file`, if `profile` has one.
    pub(super) fn of(profile: &Profile, problem: &Problem, file: &Path) -> Result<Option<Self>> {
        let Some((program, args)) = profile.submit_command.split_first() else {
            return Ok(None);
        };
        let fill = || {
            let has_file = args.iter().any(|word| word.contains("{file}"));
            ensure!(has_file, "one of its arguments must hold {{file}}");
            let args = args.iter().map(|word| filled(word, problem, file));
            Ok(Some(Self {
                program: program.into(),
                args: args.collect::<Result<_>>()?,
            }))
        };
        fill().with_context(|| format!("judges.toml: the submit-command of {}", profile.name))
    }

    /// Runs it in `root` on the user's terminal, where it may ask for a password.
    pub(super) fn run(&self, root: &Path) -> Result<()> {
        let (program, shown) = (Path::new(&self.program), self.program.display());
        // Systems differ on which folder a relative path starts from.
        let is_path = program.components().count() > 1;
        let mut command = Command::new(if is_path {
            root.join(program)
        } else {
            program.into()
        });
        let status = command.args(&self.args).current_dir(root).status();
        let status = status.with_context(|| format!("cannot start the submit command {shown}"))?;
        ensure!(
            status.success(),
            "the submit command {shown} failed ({status})"
        );
        Ok(())
    }
}

/// In one pass, so that braces in a value stay text. So do those that hold no lower-case word.
fn filled(word: &str, problem: &Problem, file: &Path) -> Result<OsString> {
    let mut pieces = word.split('{');
    let mut text = OsString::from(pieces.next().unwrap_or_default());
    let is_name = |name: &str| !name.is_empty() && name.bytes().all(|c| c.is_ascii_lowercase());
    for piece in pieces {
        match piece.split_once('}').filter(|(name, _)| is_name(name)) {
            Some((name, rest)) => text.extend([value(name, problem, file)?, rest.into()]),
            None => text.push(format!("{{{piece}")),
        }
    }
    Ok(text)
}

fn value(name: &str, problem: &Problem, file: &Path) -> Result<OsString> {
    let url = || {
        let lack = || format!("it needs {{{name}}}, and {} has no `url`", problem.id);
        let url = problem.settings.url.as_deref().with_context(lack)?;
        super::ensure_web_page(url).map(|()| url)
    };
    Ok(match name {
        "file" => file.into(),
        "id" => (&problem.id).into(),
        "url" => url()?.into(),
        "problem" => {
            let page = url()?.split(['?', '#']).next().unwrap_or_default();
            page.trim_end_matches('/')
                .rsplit('/')
                .next()
                .unwrap_or_default()
                .into()
        }
        _ => bail!("{{{name}}} is none of {{file}}, {{url}}, {{problem}} and {{id}}"),
    })
}
