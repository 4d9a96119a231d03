//! The files of the page, which are inside the binary. Nothing else is ever served.

macro_rules! embedded {
    ($($name:literal,)*) => {
        &[$(($name, include_str!(concat!("../page/", $name))),)*]
    };
}

const FILES: &[(&str, &str)] = embedded![
    "activity.js",
    "address.js",
    "boards/cakes.js",
    "boards/graph.js",
    "boards/heaps.js",
    "boards/index.js",
    "boards/layout.js",
    "boards/squares.js",
    "dom.js",
    "icon.svg",
    "index.html",
    "main.js",
    "match/bonus.js",
    "match/match.js",
    "match/moves.js",
    "match/pointer.js",
    "match/setup.js",
    "match/surface.js",
    "prose.js",
    "screens/automaton.js",
    "screens/course.js",
    "screens/drills.js",
    "screens/games.js",
    "screens/lab.js",
    "screens/lesson.js",
    "screens/play.js",
    "screens/problem.js",
    "screens/table.js",
    "server.js",
    "styles/base.css",
    "styles/boards.css",
    "styles/controls.css",
    "styles/graph.css",
    "styles/heaps.css",
    "styles/match.css",
    "styles/prose.css",
    "styles/screens.css",
    "styles/squares.css",
    "words/en.js",
    "words/games.js",
    "words/index.js",
    "words/ko.js",
    "words/translation.js",
];

pub(crate) struct Asset {
    pub media_type: &'static str,
    pub text: &'static str,
}

/// The file whose address is just `path`.
pub(crate) fn at(path: &str) -> Option<Asset> {
    let wanted = match path.strip_prefix('/')? {
        "" => "index.html",
        name => name,
    };
    let &(name, text) = FILES.iter().find(|(name, _)| *name == wanted)?;
    let media_type = match name.rsplit_once('.')?.1 {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "svg" => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    Some(Asset { media_type, text })
}
