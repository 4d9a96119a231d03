//! What the commands that make a bundle have in common: the request, the samples and the report.

mod report;
pub(crate) mod samples;
pub(crate) mod toolchain;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use bundler::{Bundle, Compiler, Edition, ProvidedCrate, Remark, Request, Target, Toolchains};
use judge::Bytes;
use problem::{Judges, Problem, Profile, SourceLimit, Workspace};

pub(crate) use report::{size, unchecked_warning};

use crate::{judging, terminal};

/// Which judge a bundle is for.
#[derive(clap::Args, Default)]
#[group(skip)]
pub(crate) struct JudgeArgs {
    /// The judge to bundle for [default: the problem's, else portable]
    #[arg(long, value_name = "NAME")]
    judge: Option<String>,
    /// The compiler that checks the bundle [default: the judge's version, else the newest older one, else rustc]
    #[arg(long, value_name = "PATH")]
    pub(crate) rustc: Option<PathBuf>,
}

impl JudgeArgs {
    pub(crate) fn profile<'a>(
        &self,
        judges: &'a Judges,
        problem: Option<&Problem>,
    ) -> Result<&'a Profile> {
        Ok(match (&self.judge, problem) {
            (Some(name), _) => judges.named(name)?,
            (None, Some(problem)) => judges.of(problem)?,
            (None, None) => judges.portable(),
        })
    }

    /// A checked bundle of `manifest`, as the judge of `profile` wants it.
    pub(crate) fn submission<'a>(
        &self,
        manifest: &Path,
        profile: &'a Profile,
    ) -> Result<Submission<'a>> {
        let best = || Toolchains::installed().best_for(toolchain::release(profile));
        let named = self.rustc.as_deref().map(Compiler::at);
        Ok(Submission {
            is_compiler_named: named.is_some(),
            request: Request {
                compiler: named.or_else(|| Some(best()?.1)),
                ..Request::new(manifest, target(profile)?)
            },
            profile,
        })
    }
}

fn target(profile: &Profile) -> Result<Target> {
    let provided = |(name, provided): (&String, &problem::Crate)| {
        let complaint = || {
            format!(
                "the judge {} needs a whole version of {name}, such as \"1.0.0\"",
                profile.name
            )
        };
        let version = provided.version.parse().with_context(complaint)?;
        Ok(ProvidedCrate {
            name: name.clone(),
            version,
            features: provided.features.clone(),
        })
    };
    // A character takes at least a byte, so counting bytes is on the safe side.
    let (SourceLimit::Bytes(Bytes(limit)) | SourceLimit::Characters(limit)) = profile.source_limit;
    Ok(Target {
        editions: profile
            .editions
            .iter()
            .map(|year| year.parse().map(Edition))
            .collect::<Result<_, _>>()?,
        rust: Some(toolchain::release(profile)),
        flags: profile.flags.clone(),
        size_limit: usize::try_from(limit).ok(),
        crates: profile.crates.iter().map(provided).collect::<Result<_>>()?,
    })
}

/// A bundle that is still to be made.
pub(crate) struct Submission<'a> {
    pub(crate) request: Request,
    profile: &'a Profile,
    /// Whether the user chose the compiler.
    is_compiler_named: bool,
}

impl Submission<'_> {
    /// Makes and checks the bundle.
    ///
    /// Only the judge's own release can show that code is too new for the judge. So if an older
    /// compiler objects, or any that was not asked for cannot do its work, the default one decides.
    pub(crate) fn bundle(&self) -> Result<Bundle, bundler::Error> {
        let outcome = bundler::bundle(&self.request);
        let picked = self
            .request
            .compiler
            .as_ref()
            .filter(|_| !self.is_compiler_named);
        let (Err(error), Some(picked)) = (&outcome, picked) else {
            return outcome;
        };
        let release = picked.release()?;
        let is_older = release < toolchain::release(self.profile);
        let trouble = match error {
            _ if Compiler::default().release().ok() == Some(release) => return outcome,
            bundler::Error::Rejected { .. } if is_older => None,
            bundler::Error::Setup(complaint) => Some(complaint),
            _ => return outcome,
        };
        let mut bundle = bundler::bundle(&Request {
            compiler: None,
            ..self.request.clone()
        })?;
        let unused = format!("Rust {release} is installed, but could not be used");
        let note = trouble.map(|complaint| Remark::new(format!("{unused}: {complaint}")));
        bundle.notes.extend(note);
        Ok(bundle)
    }

    /// Makes and checks the bundle, runs the samples of `problem` on it, and reports how that went.
    /// `None` if the program is at fault.
    pub(crate) fn bundle_and_report(
        &self,
        problem: Option<(&Workspace, &Problem)>,
    ) -> Result<Option<Bundle>> {
        let mut bundle = match judging::while_building("the bundle", || self.bundle()) {
            Ok(bundle) => bundle,
            Err(error) if error.is_programs_fault() => {
                let is_rejected = matches!(error, bundler::Error::Rejected { .. });
                terminal::error(&error.into());
                if is_rejected {
                    self.note_older_compiler();
                }
                return Ok(None);
            }
            Err(error) => {
                let bad_folder = match (&error, problem) {
                    (bundler::Error::Setup(said), Some((workspace, _))) => {
                        workspace.bad_folder(said)
                    }
                    _ => None,
                };
                return Err(bad_folder.map_or_else(|| error.into(), Into::into));
            }
        };
        let passed = match problem.filter(|_| self.request.check) {
            Some((workspace, problem)) => {
                samples::run(&mut bundle, workspace, problem, self.profile)?
            }
            None => Some(0),
        };
        bundle.notes.iter().for_each(terminal::warn);
        Ok(passed.map(|passed| {
            report::print(&bundle, self.profile, passed);
            bundle
        }))
    }

    fn note_older_compiler(&self) {
        let (name, judges) = (&self.profile.name, toolchain::release(self.profile));
        let named = self
            .request
            .compiler
            .as_ref()
            .filter(|_| self.is_compiler_named);
        if named.is_some_and(|compiler| compiler.release().is_ok_and(|release| release < judges)) {
            terminal::note(format_args!(
                "\n{name} has Rust {judges}, which may accept what this older compiler does not: try without --rustc"
            ));
        }
    }
}
