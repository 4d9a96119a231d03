//! Running build scripts as they would run on the judge's Rust, and taking in what they say.

use cargo_build::{BuildScript, Outcome};

use crate::compile::{Compiler, Rustc, too_new};
use crate::error::{Error, Result};
use crate::package::{CrateId, Graph, Supply};
use crate::relay::{Compilers, Relay};
use crate::target::Target;

/// Many judges set it without saying so.
const ON_ANY_JUDGE: &str = "ONLINE_JUDGE";

/// What all the build scripts of one binary said.
pub(crate) struct BuildScripts {
    reports: Vec<BuildScript>,
    /// What cargo said, which explains a script that is missing.
    complaint: String,
}

impl BuildScripts {
    /// `at_hand` is the judge's compiler, or the nearest to it.
    pub(crate) fn run(graph: &Graph, target: &Target, at_hand: Option<&Compiler>) -> Result<Self> {
        // The scripts themselves may be written in a newer Rust than the judge's.
        let own = Compiler::default();
        let probed = at_hand.unwrap_or(&own);
        let probed_release = probed.release()?;
        let judge = target.rust.filter(|&judge| judge < probed_release);
        let compilers = Compilers {
            builder: (own.path(), own.version()?),
            probed: (probed.path(), probed.version()?),
            passes_for: judge.map(|release| format!("{release}.0")),
        };
        let rustc = Rustc {
            graph,
            target,
            judges_compiler: at_hand,
        };
        let relay = Relay::open(graph, compilers)?;
        let mut check = graph.cargo("check");
        relay.direct(check.args(["--keep-going", "--ignore-rust-version"]))?;
        loop {
            let Outcome {
                messages, stderr, ..
            } = cargo_build::build(&mut check, graph.workspace_root())?;
            if !relay.fail_probes(|source| too_new::refuses_library(&rustc, source))? {
                let mut reports = messages.build_scripts;
                // Another script, or a procedural macro, may have a copy of its own.
                reports.sort_by_key(|report| !relay.is_for_program(&report.out_dir));
                return Ok(Self {
                    reports,
                    complaint: stderr,
                });
            }
        }
    }

    /// Gives the crate `id` what its script said, after which it is bundled like any other.
    pub(crate) fn apply_to(&self, graph: &mut Graph, id: CrateId, target: &Target) -> Result<()> {
        let krate = &mut graph.crates[id];
        let is_own = |report: &&BuildScript| report.package_id == krate.package_id.repr;
        let report = self.reports.iter().find(is_own).ok_or_else(|| {
            Error::Setup(format!(
                "the build script of {} did not finish:\n{}",
                krate.package, self.complaint
            ))
        })?;
        krate
            .options
            .add_scripted(&report.cfgs, &set_by_judge(&target.flags));
        krate.environment.extend(report.env.iter().cloned());
        krate.generated_in = Some(report.out_dir.clone());
        krate.native_libraries.clone_from(&report.linked_libs);
        krate.supply = Supply::Inlined;
        Ok(())
    }
}

/// What follows each `--cfg`.
pub(crate) fn set_by_judge(flags: &[String]) -> Vec<&str> {
    let apart = flags.windows(2).filter(|pair| pair[0] == "--cfg");
    let joined = flags.iter().filter_map(|flag| flag.strip_prefix("--cfg="));
    let options = apart.map(|pair| pair[1].as_str()).chain(joined);
    options.chain([ON_ANY_JUDGE]).collect()
}
