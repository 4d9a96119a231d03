//! Why there is no bundle.

use std::fmt;
use std::path::PathBuf;

use crate::text::{Place, Text};

/// Why there is no bundle.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The source is not valid Rust: a syntax error, a missing module, an `include!` loop.
    #[error("{0}")]
    Invalid(Box<Remark>),
    /// The source uses something that cannot stand in one file.
    #[error("{0}")]
    Unsupported(Box<Remark>),
    /// The compiler rejects the bundle.
    #[error("{compiler} rejects the bundle as edition {edition}\n\n{}", paragraphs(.errors))]
    Rejected {
        /// The compiler's name and version.
        compiler: String,
        /// The edition that failed.
        edition: crate::Edition,
        /// Its errors, each traced back to the original file.
        errors: Vec<Remark>,
    },
    /// It compiles here, but uses what the judge's Rust does not have yet.
    #[error("the bundle is too new for the judge, which has Rust {judge}\n\n{}", paragraphs(.faults))]
    TooNew {
        /// The judge's release.
        judge: crate::Release,
        /// Each thing that is newer, traced back to the original file.
        faults: Vec<Remark>,
    },
    /// Even minified, the bundle is larger than the judge allows.
    #[error("the bundle has {size} bytes when minified, with two for each line break as a browser sends it, and the limit is {limit}. What takes the room:{}", shares(.files))]
    TooLarge {
        /// The bundle's size in bytes, as a browser sends it.
        size: usize,
        /// The judge's limit in bytes.
        limit: usize,
        /// The bytes that each source file accounts for, largest first.
        files: Vec<(PathBuf, usize)>,
    },
    /// Cargo, the compiler or the file system could not do its part.
    #[error("{0}")]
    Setup(String),
}

impl Error {
    /// Whether the program being bundled is at fault, rather than the tools or their limits.
    pub fn is_programs_fault(&self) -> bool {
        matches!(
            self,
            Self::Invalid(_) | Self::Rejected { .. } | Self::TooNew { .. } | Self::TooLarge { .. }
        )
    }

    /// The same complaint, followed by `advice` that may mend it.
    pub(crate) fn with(mut self, advice: &[Remark]) -> Self {
        let lines = advice.iter().map(|remark| remark.message.clone());
        match &mut self {
            Self::Invalid(remark) | Self::Unsupported(remark) => remark.details.extend(lines),
            Self::Rejected { errors, .. } | Self::TooNew { faults: errors, .. } => {
                errors.extend_from_slice(advice);
            }
            Self::Setup(message) => message.extend(lines.map(|line| format!("\n{line}"))),
            Self::TooLarge { .. } if advice.is_empty() => {}
            Self::TooLarge { .. } => {
                return Self::Invalid(Box::new(Remark::new(self.to_string()))).with(advice);
            }
        }
        self
    }

    pub(crate) fn invalid(text: &Text, offset: usize, message: impl Into<String>) -> Self {
        Self::Invalid(Box::new(Remark::at(text, offset, message)))
    }

    pub(crate) fn unsupported(text: &Text, offset: usize, message: impl Into<String>) -> Self {
        Self::Unsupported(Box::new(Remark::at(text, offset, message)))
    }

    pub(crate) fn syntax(text: &Text, error: &syn::Error) -> Self {
        Self::invalid(
            text,
            error.span().byte_range().start,
            format!("syntax error: {error}"),
        )
    }
}

impl From<cargo_build::Error> for Error {
    fn from(error: cargo_build::Error) -> Self {
        Self::Setup(error.to_string())
    }
}

pub(crate) type Result<T> = std::result::Result<T, Error>;

/// Something to say about the source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    /// What is the matter.
    pub message: String,
    /// Where, if it is about one place.
    pub place: Option<Place>,
    /// Further lines of explanation.
    pub details: Vec<String>,
}

impl Remark {
    /// One that has no place in the source.
    pub fn new(message: impl Into<String>) -> Self {
        Self {
            message: message.into(),
            place: None,
            details: Vec::new(),
        }
    }

    pub(crate) fn at(text: &Text, offset: usize, message: impl Into<String>) -> Self {
        Self {
            place: text.place(offset),
            ..Self::new(message)
        }
    }
}

/// A longer line of source is not quoted.
const LONGEST_EXCERPT: usize = 200;

impl fmt::Display for Remark {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}", self.message)?;
        if let Some(place) = &self.place {
            write!(formatter, "\n  --> {place}")?;
            if place.excerpt.len() <= LONGEST_EXCERPT {
                write!(formatter, "\n   | {}", place.excerpt.trim())?;
            }
        }
        self.details
            .iter()
            .try_for_each(|detail| write!(formatter, "\n   = {detail}"))
    }
}

fn paragraphs(remarks: &[Remark]) -> String {
    remarks
        .iter()
        .map(Remark::to_string)
        .collect::<Vec<_>>()
        .join("\n\n")
}

fn shares(files: &[(PathBuf, usize)]) -> String {
    const SHOWN: usize = 12;
    let row = |(path, bytes): &(PathBuf, usize)| format!("\n{bytes:>9}  {}", path.display());
    let mut rows: String = files.iter().take(SHOWN).map(row).collect();
    if files.len() > SHOWN {
        let rest = files[SHOWN..].iter().map(|(_, bytes)| bytes).sum();
        rows += &row(&(format!("{} more files", files.len() - SHOWN).into(), rest));
    }
    rows
}
