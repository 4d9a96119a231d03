//! What each edition changed, by the lint that finds it.

use std::ops::Range;

use cargo_metadata::diagnostic::Applicability::{MachineApplicable, MaybeIncorrect};

use crate::compile::Diagnostic;
use crate::target::{Edition, Release};
use crate::text::Text;

const BARE_TRAIT: &str = "bare_trait_objects";
pub(super) const DROP_ORDER: &str = "tail_expr_drop_order";
/// From 2024 on, `$e:expr` matches `_` and `const {}` too.
pub(super) const EXPR_FRAGMENT: &str = "edition_2024_expr_fragment_specifier";
pub(super) const IF_LET_SCOPE: &str = "if_let_rescope";
const OVERCAPTURE: &str = "impl_trait_overcaptures";
/// It merely became an error by default.
pub(super) const STATIC_MUT_REFS: &str = "static_mut_refs";

/// A stretch of a program, and what takes its place.
type Edit = (Range<usize>, String);

pub(super) struct Change {
    pub(super) lint: &'static str,
    pub(super) edition: Edition,
    /// The first release that accepts the fix, if it takes new syntax.
    fix_needs: Option<Release>,
}

pub(super) const CHANGES: &[Change] = &[
    in_2021("array_into_iter"),
    in_2021(BARE_TRAIT),
    in_2021("ellipsis_inclusive_range_patterns"),
    in_2021("non_fmt_panics"),
    in_2021("rust_2021_incompatible_closure_captures"),
    in_2021("rust_2021_prefixes_incompatible_syntax"),
    in_2021("rust_2021_prelude_collisions"),
    in_2024("boxed_slice_into_iter", None),
    in_2024("dependency_on_unit_never_type_fallback", None),
    in_2024("deprecated_safe_2024", None),
    in_2024(IF_LET_SCOPE, None),
    in_2024("keyword_idents_2024", None),
    in_2024("missing_unsafe_on_extern", Some(Release(82))),
    in_2024("never_type_fallback_flowing_into_unsafe", None),
    in_2024("rust_2024_guarded_string_incompatible_syntax", None),
    in_2024("rust_2024_incompatible_pat", None),
    in_2024("rust_2024_prelude_collisions", None),
    in_2024("unsafe_attr_outside_unsafe", Some(Release(82))),
    in_2024(DROP_ORDER, None),
    WIDER_EXPR,
    in_2024(OVERCAPTURE, Some(Release(82))),
    in_2024(STATIC_MUT_REFS, None),
];

pub(super) const WIDER_EXPR: Change = in_2024(EXPR_FRAGMENT, Some(Release(83)));

const fn in_2021(lint: &'static str) -> Change {
    Change {
        lint,
        edition: Edition::E2021,
        fix_needs: None,
    }
}

const fn in_2024(lint: &'static str, fix_needs: Option<Release>) -> Change {
    Change {
        lint,
        edition: Edition::E2024,
        fix_needs,
    }
}

impl Change {
    pub(super) fn found_by(diagnostic: &Diagnostic) -> Option<&'static Self> {
        CHANGES
            .iter()
            .find(|change| diagnostic.code() == Some(change.lint))
    }

    /// Whether a judge accepts the fix, going by its Rust, or else by the oldest edition in use.
    pub(super) fn is_fix_accepted(&self, rust: Option<Release>, oldest: Edition) -> bool {
        let is_available = |needed| needed <= oldest.first_release() || Some(needed) <= rust;
        self.fix_needs.is_none_or(is_available)
    }

    /// Whether code that lacks the fix is an error in the new edition, if it differs there at all.
    pub(super) fn is_error_unless_fixed(&self) -> bool {
        self.fix_needs.is_some() && self.lint != EXPR_FRAGMENT
    }

    /// The edits to `program` that keep the old meaning; none if there is no way.
    pub(super) fn fix(&self, found: &Diagnostic, program: &Text) -> Vec<Edit> {
        let offered = found.fix(match self.lint {
            // The doubt is that naming an `impl Trait` parameter breaks a caller's turbofish.
            OVERCAPTURE => &[MachineApplicable, MaybeIncorrect],
            _ => &[MachineApplicable],
        });
        // The compiler offers no fix for what a macro's variable stands for.
        match found.range() {
            Some(bare) if offered.is_empty() && self.lint == BARE_TRAIT => {
                let written = format!("(dyn {})", &program.as_str()[bare.clone()]);
                vec![(bare, written)]
            }
            _ => offered,
        }
    }
}

/// `edits` for a compiler that lacks their syntax; none if there is no other spelling.
///
/// An `impl Trait` that outlives `'static` holds no borrow, just like one that captures nothing.
pub(super) fn in_old_syntax(edits: Vec<Edit>) -> Vec<Edit> {
    if !edits.iter().any(|(_, text)| text.contains("use<>")) {
        return Vec::new();
    }
    let respell = |(range, text): Edit| (range, text.replace("use<>", "'static"));
    edits.into_iter().map(respell).collect()
}
