//! Turns a cargo package into one source file that a bare compiler accepts.
//!
//! ```no_run
//! use bundler::{Request, Target};
//!
//! let bundle = bundler::bundle(&Request::new("problems/boj-4342", Target::default()))?;
//! print!("{}", bundle.source);
//! # Ok::<(), bundler::Error>(())
//! ```
//!
//! The stages, each a module: `package` asks cargo, `gather` has `load` read the source and runs
//! `build_scripts`, `tree` resolves names, `shake` finds what is reached, `link` joins the crates,
//! `edition` adjusts them to the judge's editions, `arms` finds unused macro arms, `print` lays the
//! file out, `compile` checks it, and `proof` has the compiler confirm that shaking changed nothing.

mod arms;
mod build_scripts;
mod candidate;
mod cfg;
mod compile;
mod debug_output;
mod draft;
mod edition;
mod error;
mod gather;
mod ir;
mod link;
mod load;
mod macro_rules;
mod mention;
mod nesting;
mod package;
mod print;
mod proconio;
mod proof;
mod relay;
mod shake;
mod stages;
mod target;
mod text;
mod tokens;
mod tree;

use std::path::PathBuf;

pub use compile::{Assurance, Checked, Compiler, Toolchains};
pub use error::{Error, Remark};
pub use target::{Edition, ProvidedCrate, Release, Target};
pub use text::Place;

/// What to bundle, and how.
#[derive(Clone, Debug)]
pub struct Request {
    /// A `Cargo.toml`, or its folder.
    pub manifest: PathBuf,
    /// Which binary, where there are several.
    pub bin: Option<String>,
    /// How the judge compiles.
    pub target: Target,
    /// Whether to minify the libraries even if the bundle would fit without.
    pub minify: bool,
    /// Whether to compile the bundle before it is handed over.
    pub check: bool,
    /// The judge's own compiler, if it is at hand.
    pub compiler: Option<Compiler>,
}

impl Request {
    /// A checked bundle of the only binary of `manifest`.
    pub fn new(manifest: impl Into<PathBuf>, target: Target) -> Self {
        Self {
            manifest: manifest.into(),
            bin: None,
            target,
            minify: false,
            check: true,
            compiler: None,
        }
    }
}

/// One file for the judge.
#[derive(Debug)]
pub struct Bundle {
    /// The file.
    pub source: String,
    /// Whether its libraries are minified.
    pub is_minified: bool,
    /// The packages that are inlined.
    pub packages: Vec<String>,
    /// The files that it was made from.
    pub inputs: Vec<PathBuf>,
    /// The judge's editions that it suits, oldest first. A note says why, if one is missing.
    pub editions: Vec<Edition>,
    /// Whether the compiler made the same program of it as of the unshaken source.
    pub is_proved: bool,
    /// What the user should know.
    pub notes: Vec<Remark>,
    /// The compiled file, if a check was asked for.
    pub checked: Option<Checked>,
    /// What shows that the judge's Rust accepts it, if a check was asked for.
    pub assurance: Option<Assurance>,
}

/// Whether `source` ends as a bundle does.
pub fn is_bundle(source: &str) -> bool {
    source
        .lines()
        .next_back()
        .is_some_and(|last| last.starts_with(draft::SIGNATURE))
}

/// Bundles a binary. The same source always gives the same bytes.
pub fn bundle(request: &Request) -> Result<Bundle, Error> {
    std::thread::scope(|scope| compile::result_of(nesting::spawn(scope, || stages::run(request))?))
}
