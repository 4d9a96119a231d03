//! Random expressions of type `u32`.

use super::Generator;
use super::module::{FUNCTIONS, METHODS};

/// Where an expression stands.
#[derive(Clone)]
pub(super) struct Site {
    /// What the library is called there.
    pub(super) root: &'static str,
    pub(super) edition: u16,
    pub(super) functions: Vec<&'static str>,
    /// How many more blocks may nest.
    pub(super) depth: u8,
}

/// Code that means something else in another edition, each with the last edition that takes it.
const OF_THEIR_EDITION: [(&str, u16); 7] = [
    (
        "std::mem::size_of_val(&[1u8].into_iter().next().unwrap()) as u32",
        2024,
    ),
    (
        "{ let b: Box<[u8]> = Box::new([1]); let n = std::mem::size_of_val(&b.into_iter().next().unwrap()); n as u32 }",
        2024,
    ),
    (
        "{ macro_rules! kind { ($e:expr) => { 1 }; (_) => { 2 }; } kind!(_) * 10 + kind!(0) }",
        2024,
    ),
    (
        "{ let c = std::cell::RefCell::new(None); let n = if let Some(n) = *c.borrow() { n } else { c.try_borrow_mut().is_ok() as u32 }; n }",
        2024,
    ),
    (
        "{ fn all(v: &[u32]) -> impl Iterator<Item = usize> { 0..v.len() } let mut v = [1, 2]; for j in all(&v) { v[j] += 1 } v[1] }",
        2021,
    ),
    ("{ let gen = 3; gen }", 2021),
    ("match 4 { 0...5 => 1, _ => 2 }", 2018),
];

impl Generator {
    pub(super) fn expression(&mut self, site: &Site) -> String {
        let constant = self.random.u32(..1000).to_string();
        if self.modules.is_empty() {
            return constant;
        }
        let (root, tag, i) = (site.root, self.tag, self.random.usize(..self.modules.len()));
        let path = format!("{root}::{}", self.modules[i].path);
        let function = self.pick(&self.public_functions(i));
        let method = format!("{}{tag}", self.pick(&METHODS));
        match self.random.usize(..24) {
            0..=3 if !site.functions.is_empty() => format!("{}()", self.pick(&site.functions)),
            4 => format!("{path}::{function}()"),
            5 => format!("{{ use {path}::*; {function}() + S{i}.{method}() }}"),
            6 => format!("{{ use {path}::{{self as here, T{i} as _}}; here::S{i}.{method}() }}"),
            7 => format!("{path}::T{i}::{method}(&{path}::S{i})"),
            8 => format!(
                "{{ fn bound(x: impl {path}::T{i}) -> u32 {{ x.{method}() }} bound({path}::S{i}) }}"
            ),
            9 => format!("(&{path}::S{i} as &dyn {path}::T{i}).{method}()"),
            10 => format!("{root}::m{tag}_{i}!({})", self.pick(&["", function])),
            11 => format!(
                "{{ use {path}::T{i}; let call = |x: {path}::S{i}| x.{method}(); call({path}::S{i}) }}"
            ),
            12 => self.writing(&format!("{path}::W{i}")),
            13 => format!(
                "{{ use {path}::*; format!(\"{{K}}\").len() as u32 + matches!(10, K) as u32 }}"
            ),
            14 => match self.pick(&OF_THEIR_EDITION) {
                (code, last) if site.edition <= last => code.to_owned(),
                _ => constant,
            },
            15..=20 if site.depth > 0 => self.block(site, &path, i),
            _ => constant,
        }
    }

    /// `write!` calls whichever `write_fmt` is nearest.
    fn writing(&mut self, writer: &str) -> String {
        let (import, name) = self.pick(&[
            ("", "write"),
            ("", "writeln"),
            ("", "std::write"),
            ("use std::write as put;", "put"),
        ]);
        format!(
            "{{ use std::fmt::Write; {import} let mut w = {writer}(0); let _ = {name}!(w, \"x\"); w.0 }}"
        )
    }

    /// A block that gives a function's name a new meaning, with module `i` at `path` to draw on.
    fn block(&mut self, site: &Site, path: &str, i: usize) -> String {
        let mut inner = Site {
            depth: site.depth - 1,
            ..site.clone()
        };
        let (name, offered) = (self.pick(&FUNCTIONS), self.public_functions(i));
        let (opening, names) = match self.random.usize(..6) {
            0 | 1 => (format!("use {path}::*;"), offered),
            2 => (
                format!("use {path}::{} as {name};", self.pick(&offered)),
                vec![name],
            ),
            3 => (
                format!("fn {name}() -> u32 {{ {} }}", self.random.u32(..1000)),
                vec![name],
            ),
            4 => (
                format!("let {name} = || -> u32 {{ {} }};", self.expression(&inner)),
                vec![name],
            ),
            _ => (
                format!("let {name} = {path}::{};", self.pick(&offered)),
                vec![name],
            ),
        };
        let call = self.pick(&names);
        inner.functions.extend(names);
        let (before, after) = self.pick(&[("", ""), ("", ""), ("(|| ", ")()"), ("vec![", "][0]")]);
        format!(
            "{before}{{ {opening} {call}() * 3 + ({}) }}{after}",
            self.expression(&inner)
        )
    }
}
