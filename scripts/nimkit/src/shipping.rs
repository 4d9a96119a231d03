//! What the commands that make a bundle have in common: the request, and the report.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use bundler::{Bundle, Compiler, Edition, ProvidedCrate, Request, Target};
use judge::{Bytes, Case, Judge, Program, Report, Verdict};
use problem::{Judges, Problem, Profile, Role, RustVersion, SourceLimit, Workspace};

use crate::{judging, locate, terminal};

/// Which judge a bundle is for.
#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct JudgeArgs {
    /// The judge to bundle for [default: the problem's, else portable]
    #[arg(long, value_name = "NAME")]
    judge: Option<String>,
    /// The compiler that checks the bundle [default: the judge's version if rustup has it, else rustc]
    #[arg(long, value_name = "PATH")]
    rustc: Option<PathBuf>,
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

    /// A request for a checked bundle of `manifest`, as the judge of `profile` wants it.
    pub(crate) fn request(&self, manifest: &Path, profile: &Profile) -> Result<Request> {
        let installed = || Compiler::installed(&profile.rustc.to_string());
        let compiler = self.rustc.as_deref().map(Compiler::at).or_else(installed);
        Ok(Request {
            compiler,
            ..Request::new(manifest, target(profile)?)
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
        rust: Some(format!("{}.0", profile.rustc).parse()?),
        flags: profile.flags.clone(),
        size_limit: usize::try_from(limit).ok(),
        crates: profile.crates.iter().map(provided).collect::<Result<_>>()?,
    })
}

/// A bundle to be made, and the problem whose samples it must pass.
pub(crate) struct Order<'a> {
    pub(crate) request: Request,
    pub(crate) profile: &'a Profile,
    pub(crate) problem: Option<(&'a Workspace, &'a Problem)>,
}

impl Order<'_> {
    /// Makes and checks the bundle, and says how that went. `None` if the program is at fault.
    pub(crate) fn fill_aloud(&self) -> Result<Option<Bundle>> {
        let bundle = match judging::while_building("the bundle", || bundler::bundle(&self.request))
        {
            Ok(bundle) => bundle,
            Err(error) if error.is_programs_fault() => {
                terminal::error(&error.into());
                return Ok(None);
            }
            Err(error) => {
                let bad_folder = match (&error, self.problem) {
                    (bundler::Error::Setup(said), Some((workspace, _))) => {
                        workspace.bad_folder(said)
                    }
                    _ => None,
                };
                return Err(bad_folder.map_or_else(|| error.into(), Into::into));
            }
        };
        let mut cases = Vec::new();
        if let Some((workspace, problem)) = self.problem.filter(|_| self.request.check) {
            cases = problem.cases()?;
            let judge = if problem.has(Role::Checker) || problem.has(Role::Interactor) {
                let Some(build) = judging::build(workspace, problem)? else {
                    return Ok(None);
                };
                build.judge(self.profile)?
            } else {
                problem.judge(self.profile)
            };
            if let Some((case, report)) = first_failure(&bundle, &judge, &cases)? {
                terminal::note(judging::failure(
                    &locate::relative(&case.input).to_string(),
                    &report,
                ));
                ensure!(
                    report.verdict != Verdict::Broken,
                    "case {} could not be judged: {}",
                    case.name,
                    report.reason
                );
                terminal::error(&anyhow!(
                    "the bundle fails a sample, so it is not handed over"
                ));
                return Ok(None);
            }
        }
        describe(&bundle, self.profile, cases.len());
        Ok(Some(bundle))
    }
}

/// The first of `cases` that the checked bundle fails.
pub(crate) fn first_failure<'a>(
    bundle: &Bundle,
    judge: &Judge,
    cases: &'a [Case],
) -> Result<Option<(&'a Case, Report)>> {
    let Some(checked) = &bundle.checked else {
        return Ok(None);
    };
    let program = Program::new(checked.program());
    for case in cases {
        let report = judge.case(&program, case)?;
        if !report.passed() {
            return Ok(Some((case, report)));
        }
    }
    Ok(None)
}

/// Such as `13.2KB` or `12.1KB minified`.
pub(crate) fn size(bundle: &Bundle) -> String {
    format!(
        "{}{}",
        Bytes(bundle.source.len() as u64),
        if bundle.is_minified { " minified" } else { "" }
    )
}

/// Says what is in `bundle`, and what was checked.
fn describe(bundle: &Bundle, profile: &Profile, cases_passed: usize) {
    bundle.notes.iter().for_each(terminal::warn);
    let with = if bundle.packages.is_empty() {
        String::new()
    } else {
        format!(", with {}", bundle.packages.join(", "))
    };
    let (name, limit, bytes) = (&profile.name, profile.source_limit, bundle.source.len());
    terminal::note(format_args!(
        "bundled for {name}: {} ({bytes} bytes, limit {limit}){with}",
        size(bundle)
    ));
    let Some(checked) = &bundle.checked else {
        return terminal::note("not checked");
    };
    let each = checked
        .compilations
        .iter()
        .map(|(edition, version)| format!("edition {edition} by rustc {version}"));
    let cases = match cases_passed {
        0 => "no samples were run".to_owned(),
        1 => "1 sample passed".to_owned(),
        count => format!("{count} samples passed"),
    };
    terminal::note(format_args!(
        "compiled as {}; {cases}",
        each.collect::<Vec<_>>().join(" and ")
    ));
    let is_judges =
        |(_, version): &(Edition, String)| version.parse::<RustVersion>() == Ok(profile.rustc);
    if !checked.compilations.iter().any(is_judges) {
        let wanted = profile.rustc;
        terminal::note(format_args!(
            "{name} has Rust {wanted}; to check with that: rustup toolchain install {wanted}"
        ));
    }
}
