//! Files that look like a limit or a validator, and that no reader has taken.

use std::path::Path;

use super::files::files_below;
use super::terms::Terms;

/// Parts of the names of programs that judge a solution's output.
const JUDGING: &str =
    "check chk compare grader interact judge scorer spj testing_tool validat verif";
/// Parts of the names of programs that check the tests themselves.
const CHECKING_INPUT: [&str; 3] = [
    "input_format_validators",
    "input_validators",
    "verifier.cpp",
];
const PROGRAMS: &str = "c cc cpp ctd exe go jar java js kt pas py py3 rb rs sh viva";
/// The stems of files that hold settings, beside any with `limit` in them.
const SETTINGS: &str = "conf config info init meta metadata problem settings task testdata tests";
const SETTING_KINDS: &str = "cfg conf ini json properties toml xml yaml yml";

/// Names each such file below `root`.
pub(super) fn name_all(root: &Path, terms: &mut Terms) {
    for path in files_below(root) {
        let within = path.strip_prefix(root).unwrap_or(&path);
        if let Some(reason) = resemblance(&within.to_string_lossy().to_lowercase())
            && !terms.seen.contains(&path)
        {
            terms.leave_out(&path, reason);
        }
    }
}

/// What the file at `path`, in lower case, looks like.
pub(super) fn resemblance(path: &str) -> Option<&'static str> {
    let name = path.rsplit(['/', '\\']).next()?;
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
    let is_among = |list: &str, word| list.split(' ').any(|known| known == word);
    let mentions_judging = |text: &str| JUDGING.split(' ').any(|word| text.contains(word));
    let is_program = is_among(PROGRAMS, extension);
    let is_setting = is_among(SETTING_KINDS, extension);
    if is_program && CHECKING_INPUT.iter().any(|part| path.contains(part)) {
        Some("it checks the inputs, not your output")
    } else if is_program && mentions_judging(path) || extension.is_empty() && mentions_judging(stem)
    {
        Some("it looks like a validator. If it judges the output, set `checker` or `interactor`")
    } else if is_setting && is_among(SETTINGS, stem)
        || stem.contains("limit") && (is_setting || matches!(extension, "" | "txt"))
    {
        Some("it may hold limits, in a format that nimkit does not read")
    } else {
        None
    }
}
