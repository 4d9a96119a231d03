//! Saying what is in a bundle, and what was checked.

use bundler::{Assurance, Bundle};
use judge::Bytes;
use problem::Profile;

use super::toolchain;
use crate::terminal;

/// Such as `13.2KB` or `12.1KB minified`.
pub(crate) fn size(bundle: &Bundle) -> String {
    let layout = if bundle.is_minified { " minified" } else { "" };
    format!("{}{layout}", Bytes(bundle.source.len() as u64))
}

pub(super) fn print(bundle: &Bundle, profile: &Profile, cases_passed: usize) {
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
    let (Some(checked), Some(assurance)) = (&bundle.checked, &bundle.assurance) else {
        return terminal::note("not checked");
    };
    let each = checked
        .compilations
        .iter()
        .map(|(edition, version)| format!("edition {edition} by rustc {version}"));
    let proof = if bundle.is_proved {
        "shaking proved harmless"
    } else {
        "shaking NOT proved harmless"
    };
    let cases = match cases_passed {
        0 => "no samples were run".to_owned(),
        1 => "1 sample passed".to_owned(),
        count => format!("{count} samples passed"),
    };
    terminal::note(format_args!(
        "compiled as {}; {cases}; {proof}",
        each.collect::<Vec<_>>().join(" and ")
    ));
    terminal::note(what_stands_behind(assurance, profile));
}

/// The warning that nothing has looked for code that is too new, if that is so.
pub(crate) fn unchecked_warning(bundle: &Bundle, profile: &Profile) -> Option<String> {
    let assurance = bundle.assurance.as_ref()?;
    matches!(assurance, Assurance::Nothing(_)).then(|| what_stands_behind(assurance, profile))
}

/// The last line: whether a real compiler has shown that the judge's Rust accepts the bundle.
fn what_stands_behind(assurance: &Assurance, profile: &Profile) -> String {
    let (name, judges) = (&profile.name, toolchain::release(profile));
    let not_own = format!(
        "not by {name}'s own compiler, Rust {judges} (`nimkit doctor --fix {name}` installs it)"
    );
    match assurance {
        Assurance::Compiled(release) if *release == judges => {
            format!("checked by {name}'s own compiler, Rust {judges}")
        }
        Assurance::Compiled(release) if *release < judges => {
            format!("checked by Rust {release}, which is older than {name}'s Rust {judges}")
        }
        Assurance::Compiled(release) => {
            format!("checked by Rust {release}, the first that has this edition")
        }
        Assurance::VersionCheck { knows_only: None } => {
            format!("checked only by nimkit's version check, {not_own}")
        }
        Assurance::VersionCheck {
            knows_only: Some(known),
        } => format!(
            "checked only by nimkit's version check, which knows just Rust {} to {}, and {not_own}",
            known.start(),
            known.end()
        ),
        Assurance::Nothing(reason) => {
            format!(
                "NOT checked for code that is too new: not by nimkit's version check ({reason}), and {not_own}"
            )
        }
    }
}
