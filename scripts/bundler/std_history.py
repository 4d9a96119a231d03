#!/usr/bin/env python3
"""Prints src/compile/too_new/std_history.txt: what the standard library has gained since Rust 1.73.

    ./std_history.py BASELINE DOCS... > src/compile/too_new/std_history.txt

Each argument is the `share/doc/rust/html` folder of a toolchain with the rust-docs component.
BASELINE is that of Rust 1.73. Give the newest release as DOCS, and an earlier one too if a type
has been renamed since.
"""

import html
import re
import sys
from collections import defaultdict
from pathlib import Path

BASELINE = 73
PRIMITIVES = {"slice": "[]", "array": "[;]", "tuple": "()", "pointer": "*"}

# A re-export shows the version of the original. The script stops at any new one that is not here.
REEXPORTS = {
    "hash::DefaultHasher": 76,
    "hash::RandomState": 76,
}
PRELUDE = {
    80: ["align_of", "align_of_val", "size_of", "size_of_val"],
    85: ["AsyncFn", "AsyncFnMut", "AsyncFnOnce"],
}
# The docs show the impls for all tuples as one.
TUPLE_IMPLS = {
    79: ["std::iter::FromIterator<_> for (_, _)"],
    85: [
        f"std::iter::{trait}<_> for ({', '.join('_' * length)})"
        for trait in ("Extend", "FromIterator")
        for length in range(3, 13)
    ],
}


def versions(text):
    """The minor versions since which an item is stable, and const; None where none is shown."""
    title = re.search(r'class="since[^"]*" title="([^"]*)"', text)
    found = (re.search(words + r" 1\.(\d+)", title[1] if title else "") for words in ("version", "[Cc]onst since"))
    return [version and int(version[1]) for version in found]


def pages(docs):
    """The kind, path, versions and text of each stable item's page."""
    for crate in ("std", "core", "alloc"):
        stable_modules = {()}
        for file in sorted(Path(docs, crate).rglob("*.html"), key=lambda f: (len(f.parts), f.name != "index.html")):
            module = file.parent.relative_to(docs).parts
            kind, name = ("mod", None) if file.stem == "index" else file.stem.partition(".")[::2]
            # The vector intrinsics are thousands, and come with target features, which are checked.
            if kind in ("all", "keyword", "attr", "attribute") or module[1:2] in (("arch",), ("os",), ("prelude",), ("intrinsics",)):
                continue
            text = file.read_text(encoding="utf-8")
            heading = re.search(r'class="main-heading".*?</h1>.*?</div>', text, re.S)
            if not heading or (module[:-1] if kind == "mod" else module) not in stable_modules:
                continue
            since, const_since = versions(heading[0])
            if since is None and kind != "primitive":
                continue
            if kind == "mod":
                stable_modules.add(module)
            yield kind, module + ((name,) if name else ()), since or 0, const_since, text[heading.end():]


def sections(text, kinds):
    """The id and the text of each stable section whose id starts with one of `kinds`."""
    unstable = '(?:</summary>)?<span class="item-info">(?:<div class="stab (?!unstable)[^>]*>(?:(?!</div>).)*</div>)*<div class="stab unstable'
    found = re.findall(rf'<section id="(?:{kinds})([^"]*)"(.*?)</section>({unstable})?', text, re.S)
    return [(name, section) for name, section, is_unstable in found if not is_unstable]


def pattern(header):
    """`impl<T> From<[T; 1]> for Vec<T>` as `std::convert::From<[_; 1]> for std::vec::Vec<_>`."""
    header = header.split('<div class="where">')[0]
    header = re.sub(r'(?:\w+::)*<a class="(?!primitive)[^>]*title="\w+ (?:std|core|alloc)(::[^"]*)">[^<]*</a>', r"std\1", header)
    header = html.unescape(re.sub(r"<[^>]*>", "", header)).removeprefix("impl")
    depth = end = 0
    while depth or header[end] != " ":
        depth += (header[end] == "<") - (header[end] == ">" and header[end - 1] != "-")
        end += 1
    header = re.sub(r"<'\w+>|'\w+(, | )", "", header[end + 1:])
    return re.sub(r"(?<![:\w])[A-Z]\w*", "_", header)


def history(docs):
    """Each (kind, name, owner) with its version."""
    for kind, path, since, const_since, text in pages(docs):
        *module, name = path
        owner = PRIMITIVES.get(name, name) if kind == "primitive" else "::".join(("std", *path[1:]))
        if module and kind != "primitive":
            yield ("name", name, "::".join(module)), max(since, REEXPORTS.get("::".join(path[1:]), 0))
        if kind == "fn" and const_since and const_since > since:
            yield ("const", name, owner.rpartition("::")[0]), const_since
        if kind not in ("struct", "enum", "union", "trait", "primitive"):
            continue
        own = re.split(r'<h2 id="(?:deref-methods|trait-impl|synthetic-impl|blanket-impl|foreign-impls|implementors)', text)[0]
        for member, section in sections(own, r"method\.|tymethod\.|associatedconstant\.|variant\."):
            member, (member_since, const_since) = member.split("-")[0], versions(section)
            # What came with its type is refused with it.
            yield ("member", member, owner), member_since if (member_since or 0) > since else 0
            if const_since and const_since > (member_since or since):
                yield ("const", member, owner), const_since
        for _, section in sections(text, "impl-") if kind == "trait" and path[0] == "std" else ():
            impl = pattern(re.search(r'<h3 class="code-header">(.*)</h3>', section, re.S)[1])
            if versions(section)[0] is not None and not re.search("…|^!|core_arch|::os::", impl):
                yield ("impl", impl, ""), versions(section)[0]


def main(baseline, *all_docs):
    earliest = {}
    for docs in all_docs:
        for key, since in history(docs):
            earliest[key] = min(since, earliest.get(key, since))
    old = {key for key, _ in history(baseline)}
    is_old_module = lambda module: "::" not in module or ("name", *module.rsplit("::", 1)[::-1]) in old
    names = [key for key, since in earliest.items() if key[0] == "name" and since <= BASELINE]
    undated = [key for key in names if key not in old and is_old_module(key[2])]
    if undated:
        sys.exit("add to REEXPORTS: " + ", ".join(f"{module}::{name}" for _, name, module in undated))
    earliest |= {("name", name, "std::prelude"): since for since, names in PRELUDE.items() for name in names}
    earliest |= {("impl", impl, ""): since for since, impls in TUPLE_IMPLS.items() for impl in impls}

    rows = defaultdict(list)
    for (kind, name, owner), since in earliest.items():
        # The impls of a new type or trait add nothing: it is refused itself.
        parts = re.findall(r"(std[\w:]*)::(\w+)", name)
        if since > max([BASELINE] + [earliest.get(("name", part, module), 0) for module, part in parts]):
            rows[kind, since, name].append(owner)
    newest = max(since for _, since, _ in rows)
    print(f"# Made by scripts/bundler/std_history.py, from the docs of Rust 1.{newest}. Do not edit.")
    for (kind, since, name), owners in sorted(rows.items()):
        print(" ".join([kind, f"1.{since}", name, *sorted(owners)]).rstrip())


if __name__ == "__main__":
    main(*sys.argv[1:]) if len(sys.argv) > 2 else sys.exit(__doc__)
