//! Every item of every crate, and which names lead to it.

mod bodies;
mod collect;
mod expand;
mod imports;
mod lookup;
mod node;
mod resolve;

use std::collections::{BTreeMap, HashMap};
use std::ops::{Index, Range};

pub(crate) use imports::{Import, Imported};
pub(crate) use lookup::{Def, Namespace};
pub(crate) use node::{Keep, Kind, MacroDefinition, Node, NodeId, SelfType, UseItem};
pub(crate) use resolve::{Origin, Resolution};

use crate::error::{Error, Result};
use crate::package::{Crate, CrateId, Graph, Supply};
use crate::text::Text;
use crate::tokens::{Token, lex};

/// An index into the scopes of a [`Tree`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct ScopeId(usize);

/// A module, an enum's variants, or all the blocks of one item taken together.
pub(crate) struct Scope {
    pub(crate) krate: CrateId,
    pub(crate) owner: NodeId,
    pub(crate) outer: Option<ScopeId>,
    pub(crate) is_block: bool,
    pub(crate) bindings: BTreeMap<String, Vec<Binding>>,
    pub(crate) globs: Vec<Binding>,
}

/// A name's tie to an item or an import.
#[derive(Clone, Copy)]
pub(crate) struct Binding {
    pub(crate) node: NodeId,
    /// Ignored for an import, which binds wherever its path leads to something.
    namespaces: &'static [Namespace],
    /// The module outside which it cannot be seen.
    private_to: Option<ScopeId>,
}

/// A crate that code can name.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Extern {
    InTree(CrateId),
    /// One that comes with the compiler or that the judge has, by its own name.
    Installed(String),
}

/// The top of a crate.
pub(crate) struct Root {
    pub(crate) scope: ScopeId,
    /// Its source in the text, without the braces around it.
    pub(crate) range: Range<usize>,
    /// The crates that all its modules can name.
    externs: BTreeMap<String, Extern>,
    /// The crates whose macros all its modules can name, by `#[macro_use] extern crate`.
    macro_use: Vec<CrateId>,
}

/// A `macro_rules!` and the stretch of text in which its bare name can be used.
pub(crate) struct TextualMacro {
    pub(crate) node: NodeId,
    pub(crate) reach: Range<usize>,
    /// Whether it surely hides earlier macros of its name in all that stretch.
    is_firm: bool,
}

pub(crate) struct Tree<'a> {
    pub(crate) graph: &'a Graph,
    pub(crate) text: &'a Text,
    pub(crate) roots: Vec<Root>,
    pub(crate) textual_macros: HashMap<String, Vec<TextualMacro>>,
    nodes: Vec<Node>,
    scopes: Vec<Scope>,
}

impl<'a> Tree<'a> {
    /// The tree of `text`, which holds each crate of `graph` in braces.
    pub(crate) fn new(graph: &'a Graph, text: &'a Text) -> Result<Self> {
        let mut tree = Self {
            graph,
            text,
            roots: Vec::new(),
            textual_macros: HashMap::new(),
            nodes: Vec::new(),
            scopes: Vec::new(),
        };
        let sources: Vec<_> = lex(text)?.into_iter().collect();
        for source in &sources {
            tree.add_root(source.range());
        }
        for (krate, source) in sources.iter().filter_map(Token::group).enumerate() {
            let file =
                syn::parse2(source.stream()).map_err(|error| match error.span().byte_range() {
                    span if span.is_empty() => Error::invalid(
                        text,
                        tree.roots[krate].range.end,
                        format!("syntax error: {error}"),
                    ),
                    _ => Error::syntax(text, &error),
                })?;
            tree.collect_crate(krate, file);
        }
        tree.resolve_and_expand()?;
        tree.keep_hosts_of_impls();
        Ok(tree)
    }

    pub(crate) fn node_ids(&self) -> impl Iterator<Item = NodeId> + use<> {
        (0..self.nodes.len()).map(NodeId)
    }

    pub(crate) fn root_node(&self, krate: CrateId) -> NodeId {
        self[self.roots[krate].scope].owner
    }

    /// The crate that `node` belongs to. What a macro defines belongs to the caller.
    pub(crate) fn crate_id(&self, node: NodeId) -> CrateId {
        self[self[node].scope].krate
    }

    pub(crate) fn crate_of(&self, node: NodeId) -> &'a Crate {
        &self.graph.crates[self.crate_id(node)]
    }

    /// The crate in whose source `offset` lies.
    pub(crate) fn crate_at(&self, offset: usize) -> CrateId {
        self.roots
            .partition_point(|root| root.range.start <= offset)
            .saturating_sub(1)
    }

    /// The smallest node whose text holds `offset`.
    pub(crate) fn node_at(&self, offset: usize) -> Option<NodeId> {
        let holds = |&node: &NodeId| {
            self[node]
                .range
                .as_ref()
                .is_some_and(|range| range.contains(&offset))
        };
        self.node_ids().filter(holds).last()
    }

    /// `node` and the nodes around it, up to the crate's root.
    pub(crate) fn lineage(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(node), |&node| self[node].parent)
    }

    /// `scope` and the scopes around it, up to the crate's root.
    pub(crate) fn outwards(&self, scope: ScopeId) -> impl Iterator<Item = ScopeId> {
        std::iter::successors(Some(scope), |&scope| self[scope].outer)
    }

    /// The scopes in which a bare name is looked for: the blocks around `scope`, then its module.
    pub(crate) fn lexical_scopes(&self, scope: ScopeId) -> impl Iterator<Item = ScopeId> {
        std::iter::successors(Some(scope), |&scope| {
            self[scope].outer.filter(|_| self[scope].is_block)
        })
    }

    pub(crate) fn module_of(&self, scope: ScopeId) -> ScopeId {
        self.lexical_scopes(scope).last().unwrap_or(scope)
    }

    /// The module around the module of `scope`.
    fn parent_module(&self, scope: ScopeId) -> Option<ScopeId> {
        self[self.module_of(scope)]
            .outer
            .map(|outer| self.module_of(outer))
    }

    fn add_root(&mut self, braces: Range<usize>) {
        let krate = self.roots.len();
        let scope = self.add_scope(krate, NodeId(self.nodes.len()), None, false);
        self.nodes.push(Node::root(scope, &braces));
        let installed = |name: &str| (name.to_owned(), Extern::Installed(name.to_owned()));
        let mut externs = BTreeMap::from(["core", "std"].map(installed));
        for (name, &id) in &self.graph.crates[krate].dependencies {
            let dependency = &self.graph.crates[id];
            let is_installed = matches!(dependency.supply, Supply::Provided(_));
            externs.insert(
                name.clone(),
                if is_installed {
                    installed(&dependency.name).1
                } else {
                    Extern::InTree(id)
                },
            );
        }
        self.roots.push(Root {
            scope,
            range: braces.start + 1..braces.end - 1,
            externs,
            macro_use: Vec::new(),
        });
    }

    fn add_scope(
        &mut self,
        krate: CrateId,
        owner: NodeId,
        outer: Option<ScopeId>,
        is_block: bool,
    ) -> ScopeId {
        self.scopes.push(Scope {
            krate,
            owner,
            outer,
            is_block,
            bindings: BTreeMap::new(),
            globs: Vec::new(),
        });
        ScopeId(self.scopes.len() - 1)
    }
}

impl Index<NodeId> for Tree<'_> {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[id.0]
    }
}

impl Index<ScopeId> for Tree<'_> {
    type Output = Scope;

    fn index(&self, id: ScopeId) -> &Scope {
        &self.scopes[id.0]
    }
}
