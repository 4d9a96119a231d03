//! What a problem's README says, without its spoilers.

use std::path::PathBuf;

use problem::Problem;

use crate::Error;

/// The task and the hints of a problem, as Markdown.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lesson {
    /// All that comes before the first folded part. Empty if there is no README.
    pub task: String,
    /// The folded parts whose summary starts with `Hint`, the mildest first.
    pub hints: Vec<String>,
}

impl Lesson {
    /// Where the lesson of `problem` is written.
    pub fn path_of(problem: &Problem) -> PathBuf {
        problem.dir.join("README.md")
    }

    /// Reads the lesson of `problem`.
    pub fn of(problem: &Problem) -> Result<Self, Error> {
        let readme = crate::read(&Self::path_of(problem))?;
        Ok(Self::parse(&readme.unwrap_or_default()))
    }

    /// The task and the hints in the text of a README.
    pub fn parse(readme: &str) -> Self {
        let mut parts = readme.split("<details");
        let open = parts.next().unwrap_or_default();
        let hints: Vec<_> = parts.filter_map(hint).collect();
        // The last heading is that of the folded parts.
        let end = open.rfind("\n#").filter(|_| open.len() < readme.len());
        let heads_nothing = |&end: &usize| open[end..].trim().lines().count() == 1;
        let task = &open[..end.filter(heads_nothing).unwrap_or(open.len())];
        Self {
            task: task.trim().to_owned(),
            hints,
        }
    }
}

fn hint(folded: &str) -> Option<String> {
    let (summary, rest) = folded.split_once("<summary>")?.1.split_once("</summary>")?;
    let (text, _) = rest.split_once("</details>")?;
    let is_hint = summary.trim_start().starts_with("Hint");
    is_hint.then(|| text.trim().to_owned())
}

#[cfg(test)]
mod tests {
    use super::Lesson;

    #[test]
    fn nothing_that_is_folded_is_in_the_task() {
        let lesson = Lesson::parse(
            "# Nim\n\n## Task\n\nWin.\n\n## Hints\n\n\
             <details>\n<summary>Hint 1</summary>\n\nTry two\nheaps.\n\n</details>\n\n\
             <details open><summary>Hint 2</summary>Binary.</details>\n\n## Solution\n\n\
             <details>\n<summary>Why it is right</summary>\n\nXOR.\n\n</details>\n",
        );
        assert_eq!(lesson.task, "# Nim\n\n## Task\n\nWin.");
        assert_eq!(lesson.hints, ["Try two\nheaps.", "Binary."]);
    }

    #[test]
    fn a_last_section_with_text_is_kept() {
        let task = "# Nim\n\n## Task\n\nWin.";
        assert_eq!(Lesson::parse(task).task, task);
        assert_eq!(Lesson::parse(&format!("{task}\n<details>")).task, task);
    }
}
