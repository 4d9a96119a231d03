//! All printing. Results go to stdout, and notes and progress to stderr.
//!
//! Styles are dropped where the stream is not a terminal or `NO_COLOR` is set, and progress is
//! drawn only on a terminal. Nothing here panics on a closed pipe, as `println!` does.

use std::fmt::{self, Display};
use std::io::{self, BufWriter, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use anstyle::{AnsiColor, Style};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

pub(crate) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(crate) const BAD: Style = AnsiColor::Red.on_default().bold();
pub(crate) const CAUTION: Style = AnsiColor::Yellow.on_default().bold();
pub(crate) const STRONG: Style = Style::new().bold();
pub(crate) const FAINT: Style = Style::new().dimmed();

static READER_HAS_LEFT: AtomicBool = AtomicBool::new(false);

/// `text` in a style. A width in the format string applies to the text alone.
pub(crate) fn paint(style: Style, text: impl Display) -> impl Display {
    Painted { style, text }
}

struct Painted<T> {
    style: Style,
    text: T,
}

impl<T: Display> Display for Painted<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.style)?;
        self.text.fmt(f)?;
        write!(f, "{:#}", self.style)
    }
}

/// Prints styled text to stdout. If the reader has left, the command goes on to its exit code.
pub(crate) fn print(text: impl Display) {
    let mut out = anstream::stdout().lock();
    if write!(out, "{text}").and_then(|()| out.flush()).is_err() {
        READER_HAS_LEFT.store(true, Ordering::Relaxed);
    }
}

/// Whether [`print()`] has found that nobody reads stdout any more.
pub(crate) fn reader_has_left() -> bool {
    READER_HAS_LEFT.load(Ordering::Relaxed)
}

/// Buffered stdout for data, which passes byte for byte. Flush it at the end, and pass its errors
/// up with `?`: a closed pipe then ends the command quietly.
pub(crate) fn stdout() -> impl Write {
    BufWriter::new(io::stdout().lock())
}

/// Prints a line to stderr.
pub(crate) fn note(text: impl Display) {
    _ = writeln!(anstream::stderr(), "{text}");
}

pub(crate) fn warn(text: impl Display) {
    note(format_args!("{} {text}", paint(CAUTION, "warning:")));
}

pub(crate) fn error(error: &anyhow::Error) {
    note(format_args!("{} {error:#}", paint(BAD, "error:")));
}

pub(crate) fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let kind = error.downcast_ref::<io::Error>().map(io::Error::kind);
    kind.or_else(|| error.downcast_ref::<serde_json::Error>()?.io_error_kind())
        == Some(io::ErrorKind::BrokenPipe)
}

/// A bar of `steps` steps, or with `None` a spinner, and a message. It is erased when dropped.
pub(crate) fn progress(steps: Option<u64>) -> ProgressBar {
    let (bar, template) = match steps {
        Some(steps) => (ProgressBar::new(steps), "{bar:30} {pos}/{len} {wide_msg}"),
        None => (ProgressBar::new_spinner(), "{spinner} {wide_msg}"),
    };
    let style = ProgressStyle::with_template(template).expect("the template is valid");
    bar.with_style(style).with_finish(ProgressFinish::AndClear)
}

/// Lines of left-aligned columns under a header. Cells may be styled, and hold wide letters.
pub(crate) fn table<const N: usize>(
    header: [String; N],
    rows: impl IntoIterator<Item = [String; N]>,
) -> String {
    let width = |cell: &str| {
        unicode_width::UnicodeWidthStr::width(&*anstream::adapter::strip_str(cell).to_string())
    };
    let header = header.map(|title| paint(STRONG, title).to_string());
    let rows: Vec<_> = [header].into_iter().chain(rows).collect();
    let widths: [usize; N] = std::array::from_fn(|column| {
        rows.iter()
            .map(|row| width(&row[column]))
            .max()
            .unwrap_or(0)
    });
    let line = |row: &[String; N]| {
        let padded = row
            .iter()
            .zip(widths)
            .map(|(cell, full)| format!("{cell}{}", " ".repeat(full + 2 - width(cell))));
        format!("{}\n", padded.collect::<String>().trim_end())
    };
    rows.iter().map(line).collect()
}
