//! What a bundle is made for.

use std::fmt;

use cargo_metadata::semver::Version;

/// A Rust edition.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Edition(pub u16);

impl Edition {
    pub(crate) const E2015: Self = Self(2015);
    pub(crate) const E2018: Self = Self(2018);
    pub(crate) const E2021: Self = Self(2021);
    pub(crate) const E2024: Self = Self(2024);

    /// The first release that has it.
    pub(crate) fn first_release(self) -> Release {
        Release(match self.0 {
            ..=2018 => 31,
            2019..=2021 => 56,
            _ => 85,
        })
    }
}

impl fmt::Display for Edition {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// A release of Rust, by the number after `1.`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Release(pub u32);

impl Release {
    /// That of a version such as `1.73` or `1.97.0-nightly`.
    pub(crate) fn of(version: &str) -> Option<Self> {
        let minor = version.strip_prefix("1.")?.split('.').next()?;
        minor.parse().ok().map(Self)
    }
}

impl fmt::Display for Release {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "1.{}", self.0)
    }
}

/// How a judge compiles what it is sent.
#[derive(Clone, Debug)]
pub struct Target {
    /// The editions that the file must be valid in. At least one.
    pub editions: Vec<Edition>,
    /// The release of the judge's compiler, if it is known.
    pub rust: Option<Release>,
    /// The judge's flags for `rustc`, other than the edition.
    pub flags: Vec<String>,
    /// The largest file that it takes, in bytes.
    pub size_limit: Option<usize>,
    /// The crates that it has. They stay outside the file where they fit the manifest.
    pub crates: Vec<ProvidedCrate>,
}

impl Default for Target {
    /// `rustc -O`, as edition 2021 or 2024.
    fn default() -> Self {
        Self {
            editions: vec![Edition::E2021, Edition::E2024],
            rust: None,
            flags: vec!["-O".to_owned()],
            size_limit: None,
            crates: Vec::new(),
        }
    }
}

/// A crate that a judge has.
#[derive(Clone, Debug)]
pub struct ProvidedCrate {
    /// Its name in the registry.
    pub name: String,
    /// Its exact version.
    pub version: Version,
    /// The features that it has beyond its default ones.
    pub features: Vec<String>,
}
