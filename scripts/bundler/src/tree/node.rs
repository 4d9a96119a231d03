//! The smallest pieces of code that can be kept or dropped.

use std::cell::OnceCell;
use std::ops::Range;

use proc_macro2::{TokenStream, TokenTree};

use super::collect::Position;
use super::{Extern, Import, ScopeId};
use crate::cfg::Condition;
use crate::mention::{self, Arm, Mention, Path};

/// An index into the nodes of a tree. A node comes after its parent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct NodeId(pub(super) usize);

/// An item, a member of a trait or an impl, or one leaf of a `use`.
pub(crate) struct Node {
    pub(crate) kind: Kind,
    pub(crate) keep: Keep,
    pub(crate) parent: Option<NodeId>,
    pub(crate) children: Vec<NodeId>,
    /// Where its paths are resolved.
    pub(crate) scope: ScopeId,
    /// Where it stands among `macro_rules!` definitions.
    pub(crate) offset: usize,
    /// Its text. What a macro made has none, and neither has a leaf of a `use`.
    pub(crate) range: Option<Range<usize>>,
    /// What its own `cfg` attributes demand.
    pub(crate) condition: Condition,
    /// Whether it, or anything around it, depends on a condition.
    pub(crate) is_conditional: bool,
    /// Its code, without that of its children.
    pub(crate) tokens: TokenStream,
    pub(super) mentions: OnceCell<Vec<Mention>>,
    pub(super) header_mentions: OnceCell<Vec<Mention>>,
}

impl Node {
    pub(super) fn root(scope: ScopeId, braces: &Range<usize>) -> Self {
        Self {
            kind: Kind::Module {
                name: None,
                inner: scope,
                end: braces.end - 1,
            },
            keep: Keep::WhenNeeded,
            parent: None,
            children: Vec::new(),
            scope,
            offset: braces.start,
            range: None,
            condition: Condition::Known(true),
            is_conditional: false,
            tokens: TokenStream::new(),
            mentions: OnceCell::new(),
            header_mentions: OnceCell::new(),
        }
    }

    /// What it refers to. Most nodes are never asked.
    pub(crate) fn mentions(&self) -> &[Mention] {
        self.mentions.get_or_init(|| mention::in_code(&self.tokens))
    }

    /// What a function refers to outside its body.
    pub(crate) fn header_mentions(&self) -> &[Mention] {
        self.header_mentions
            .get_or_init(|| mention::in_code(&self.header().into_iter().collect()))
    }

    /// A function's tokens up to its body.
    pub(crate) fn header(&self) -> Vec<TokenTree> {
        let mut tokens: Vec<_> = self.tokens.clone().into_iter().collect();
        tokens.pop();
        tokens
    }
}

pub(crate) enum Kind {
    /// A crate's root has no name. `end` is the offset of the closing brace.
    Module {
        name: Option<String>,
        inner: ScopeId,
        end: usize,
    },
    /// A `mod name;` that a macro made, whose file was never loaded.
    UnloadedModule,
    Enum {
        variants: ScopeId,
    },
    Alias(SelfType),
    Trait,
    Impl {
        trait_path: Option<Path>,
        self_type: SelfType,
        /// The types that it is applied to: `B` in `impl A<B>`, and in `impl Trait<B> for A`.
        arguments: Vec<Path>,
    },
    /// An item of a trait or an impl. A macro call in that place has no name.
    Member(Option<String>),
    Use(UseItem),
    Import(Import),
    ExternCrate {
        target: Extern,
        name: String,
    },
    Macro(MacroDefinition),
    /// A macro call in the place of an item.
    Invocation {
        path: Path,
        arguments: TokenStream,
        position: Position,
    },
    /// A function, a struct, a constant and the like.
    Plain,
}

/// When a node must stay, other than because something refers to it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Keep {
    WhenNeeded,
    WithParent,
    /// It has an effect just by being in the crate, or it may have.
    WithCrate,
}

/// What an impl is for, or what an alias stands for.
pub(crate) enum SelfType {
    /// A type by its name, or a reference to one.
    Named(Path),
    /// A generic parameter, a tuple, a slice and the like.
    Unnamed,
    /// It takes type checking or a macro to tell.
    Unknown,
}

/// A whole `use`, whose leaves are its children.
pub(crate) struct UseItem {
    /// A plain `pub`, if it has one.
    pub(crate) public: Option<Range<usize>>,
    /// All between `use` and the semicolon.
    pub(crate) leaves: Range<usize>,
}

pub(crate) struct MacroDefinition {
    pub(crate) name: String,
    pub(crate) rules: TokenStream,
    /// Its `#[macro_export]`.
    pub(crate) export: Option<Range<usize>>,
    pub(super) arms: OnceCell<Vec<Arm>>,
}

impl MacroDefinition {
    pub(crate) fn arms(&self) -> &[Arm] {
        self.arms.get_or_init(|| mention::in_rules(&self.rules))
    }
}
