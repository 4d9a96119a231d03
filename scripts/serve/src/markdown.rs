//! Markdown as a tree that the page turns into elements. No HTML is ever made, so text stays text.

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag};
use serde::Serialize;

/// Anything nested deeper is flattened, as writing the tree out recurses.
const MOST_NESTED: usize = 32;

#[derive(Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub(crate) enum Node {
    Text(String),
    Element(Element),
}

#[derive(Debug, Default, PartialEq, Serialize)]
pub(crate) struct Element {
    /// A tag of HTML, or `picture` for the SVG in `detail`.
    tag: &'static str,
    /// The address of a link, the language of a block of code, or the first number of a list.
    #[serde(skip_serializing_if = "Option::is_none")]
    detail: Option<String>,
    children: Vec<Node>,
}

/// The tree of `text`, which is a file in `folder`. `picture` gives the SVG file at a path.
pub(crate) fn tree(
    text: &str,
    folder: &str,
    picture: impl Fn(&str) -> Option<String>,
) -> Vec<Node> {
    let (mut open, mut flattened) = (vec![Element::default()], 0);
    for event in Parser::new_ext(text, Options::ENABLE_TABLES) {
        let node = match event {
            Event::Start(_) if open.len() > MOST_NESTED => {
                flattened += 1;
                continue;
            }
            Event::End(_) if flattened > 0 => {
                flattened -= 1;
                continue;
            }
            Event::Start(tag) => {
                let parent = open.last().map_or("", |parent| parent.tag);
                open.push(element(tag, parent, folder, &picture));
                continue;
            }
            Event::End(_) => Node::Element(open.pop().expect("it was started")),
            Event::Code(code) => leaf("code", vec![Node::Text(code.into_string())]),
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => {
                Node::Text(text.into_string())
            }
            Event::HardBreak => leaf("br", Vec::new()),
            Event::Rule => leaf("hr", Vec::new()),
            _ => Node::Text(" ".to_owned()),
        };
        open.last_mut().expect("the root stays").children.push(node);
    }
    open.swap_remove(0).children
}

fn leaf(tag: &'static str, children: Vec<Node>) -> Node {
    Node::Element(Element {
        tag,
        detail: None,
        children,
    })
}

fn element(
    tag: Tag,
    parent: &str,
    folder: &str,
    picture: impl Fn(&str) -> Option<String>,
) -> Element {
    let if_some =
        |tag, detail: Option<String>| (if detail.is_some() { tag } else { "span" }, detail);
    let (tag, detail) = match tag {
        Tag::Heading { level, .. } => (
            ["h1", "h2", "h3", "h4", "h5", "h6"][level as usize - 1],
            None,
        ),
        Tag::Paragraph | Tag::HtmlBlock => ("p", None),
        Tag::BlockQuote(_) => ("blockquote", None),
        Tag::CodeBlock(CodeBlockKind::Fenced(language)) => ("pre", Some(language.into_string())),
        Tag::CodeBlock(CodeBlockKind::Indented) => ("pre", None),
        Tag::List(None) => ("ul", None),
        Tag::List(Some(first)) => ("ol", Some(first.to_string())),
        Tag::Item => ("li", None),
        Tag::Table(_) => ("table", None),
        Tag::TableHead => ("thead", None),
        Tag::TableRow => ("tr", None),
        Tag::TableCell => (if parent == "thead" { "th" } else { "td" }, None),
        Tag::Emphasis => ("em", None),
        Tag::Strong => ("strong", None),
        Tag::Link { dest_url, .. } => if_some("a", address(&dest_url, folder)),
        Tag::Image { dest_url, .. } if dest_url.ends_with(".svg") => {
            if_some("picture", picture(&resolved(&dest_url, folder).join("/")))
        }
        _ => ("span", None),
    };
    Element {
        tag,
        detail,
        children: Vec::new(),
    }
}

/// `url` if it is one of the web. Any other scheme, such as `javascript:`, could run code.
pub(crate) fn web_address(url: &str) -> Option<&str> {
    (url.starts_with("https://") || url.starts_with("http://")).then_some(url)
}

/// Where a link leads on the page, if anywhere.
fn address(link: &str, folder: &str) -> Option<String> {
    if let Some(url) = web_address(link) {
        return Some(url.to_owned());
    }
    let (path, heading) = link.split_once('#').unwrap_or((link, ""));
    let screen = match resolved(path.strip_suffix(".md")?, folder)[..] {
        ["problems", id, "README"] => format!("problem/{id}"),
        ["docs", "lessons", .., topic] => format!("lesson/{topic}"),
        ["docs", name] => format!("manual/{name}"),
        _ => return None,
    };
    Some(match heading {
        "" => format!("#/{screen}"),
        _ => format!("#/{screen}?at={heading}"),
    })
}

fn resolved<'a>(path: &'a str, folder: &'a str) -> Vec<&'a str> {
    let mut names = Vec::new();
    for name in folder.split('/').chain(path.split('/')) {
        match name {
            ".." => _ = names.pop(),
            "." => {}
            _ => names.push(name),
        }
    }
    names
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::{address, tree};

    #[test]
    fn html_and_scripts_stay_text() {
        let nodes = tree(
            "<b>[x](javascript:alert(1)) ![y](http://example.org/y.png)",
            "docs",
            |_| None,
        );
        let span = |text| json!({ "tag": "span", "children": [text] });
        assert_eq!(
            json!(nodes),
            json!([{ "tag": "p", "children": ["<b>", span("x"), " ", span("y")] }])
        );
    }

    #[test]
    fn links_lead_to_screens() {
        for (link, folder, screen) in [
            ("grundy.md", "docs/lessons/ko", Some("#/lesson/grundy")),
            (
                "../solve.md#sums",
                "docs/lessons",
                Some("#/manual/solve?at=sums"),
            ),
            (
                "../../problems/boj-4342/README.md",
                "docs/lessons",
                Some("#/problem/boj-4342"),
            ),
            ("../../src/lib.rs", "docs/lessons", None),
        ] {
            assert_eq!(address(link, folder).as_deref(), screen);
        }
    }

    #[test]
    fn deep_nesting_is_flattened() {
        let json = json!(tree(&(">".repeat(50_000) + " deep"), "docs", |_| None)).to_string();
        assert_eq!(json.matches("blockquote").count(), super::MOST_NESTED);
        assert!(json.contains("deep"));
    }
}
