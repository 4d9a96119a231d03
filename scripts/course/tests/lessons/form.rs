//! What every lesson has in common, which `nimkit serve` and `nimkit init` rely on.

use course::TOPICS;
use problem::Workspace;

use crate::markdown::{Block, blocks, figures, read, root};

/// The topics whose lessons are in Korean too.
const TRANSLATED: &[&str] = TOPICS.split_at(5).0;

/// The words that give a lesson its form.
struct Language {
    folder: &'static str,
    topics: &'static [&'static str],
    question: &'static str,
    answer: &'static str,
    problems: &'static str,
}

const LANGUAGES: [Language; 2] = [
    Language {
        folder: "lessons",
        topics: &TOPICS,
        question: "> **Check yourself.**",
        answer: "> **Answer.**",
        problems: "## Problems",
    },
    Language {
        folder: "lessons/ko",
        topics: TRANSLATED,
        question: "> **확인 문제.**",
        answer: "> **답.**",
        problems: "## 문제",
    },
];

#[test]
fn each_lesson_has_a_title_and_answers_its_questions() {
    let index = read("course");
    for language in LANGUAGES {
        for topic in language.topics {
            let page = format!("{}/{topic}", language.folder);
            assert!(index.contains(&format!("]({page}.md)")), "list {page}");
            let text = read(&page);
            assert!(text.starts_with("# "), "{page} has no title");
            let places = |start| {
                let paragraphs = text.split("\n\n").enumerate();
                paragraphs.filter_map(move |(at, text)| text.starts_with(start).then_some(at))
            };
            let after_questions = Vec::from_iter(places(language.question).map(|at| at + 1));
            assert!(!after_questions.is_empty(), "{page} asks nothing");
            assert!(places(language.answer).eq(after_questions), "{page}");
        }
    }
}

#[test]
fn each_lesson_ends_with_its_problems_in_learning_order() {
    let models = course::in_learning_order(&Workspace::around(&root()).unwrap()).unwrap();
    for model in &models {
        assert!(course::topic_of(model).is_some(), "{}", model.id);
        for file in ["README.md", "gen.rs", "brute.rs"] {
            assert!(model.dir.join(file).exists(), "{} has no {file}", model.id);
        }
    }
    for language in LANGUAGES {
        let up = "../".repeat(1 + language.folder.split('/').count());
        for &topic in language.topics {
            let own = models.iter().filter(|m| course::topic_of(m) == Some(topic));
            let rows = Vec::from_iter(own.map(|model| {
                let (id, title) = (&model.id, model.settings.title.as_ref().unwrap());
                let difficulty = model.settings.difficulty.unwrap();
                format!("| [{id}]({up}problems/{id}/README.md) | {title} | {difficulty} |")
            }));
            let text = read(&format!("{}/{topic}", language.folder));
            let last_section = &text[text.rfind("## ").unwrap()..];
            assert_eq!(last_section.lines().next(), Some(language.problems));
            let listed = last_section.lines().filter(|row| row.starts_with("| ["));
            assert_eq!(Vec::from_iter(listed), rows, "{}/{topic}", language.folder);
        }
    }
}

#[test]
fn a_korean_lesson_has_the_figures_and_code_of_the_english_one() {
    for topic in TRANSLATED {
        let english = read(&format!("lessons/{topic}"));
        // English says "a power of two" with no digit.
        let korean = read(&format!("lessons/ko/{topic}")).replace("2의 거듭제곱", "거듭제곱");
        let (english, korean) = (blocks(&english), blocks(&korean));
        for (english, korean) in english.iter().zip(&korean) {
            assert_eq!(untranslated(english), untranslated(korean), "{korean:?}");
        }
        assert_eq!(english.len(), korean.len(), "{topic}");
    }
}

/// What a translation keeps of a block. Within a paragraph, it may change the order.
fn untranslated<'a>(block: &Block<'a>) -> Vec<Vec<&'a str>> {
    match block {
        Block::Heading(text) => vec![Vec::from_iter(text.split(' ').next())],
        Block::Code { language, text } => vec![vec![language, text]],
        Block::Table(rows) => rows.iter().flatten().map(|cell| figures(cell)).collect(),
        Block::Prose(text) => {
            let code = text.split('`').skip(1).step_by(2);
            let in_brackets = text.split('(').skip(1).filter_map(|t| t.split(')').next());
            let positions = in_brackets.filter(|inside| inside.starts_with(char::is_numeric));
            let mut kept = figures(text);
            kept.extend(code.chain(positions));
            kept.sort_unstable();
            vec![kept]
        }
    }
}
