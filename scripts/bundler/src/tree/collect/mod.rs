//! Turning items into nodes and bindings.

mod macros;
mod members;
mod nested;

use std::cell::OnceCell;
use std::mem::take;

use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use syn::Item;

use super::Namespace::{self, Type, Value};
use super::{Binding, Extern, Keep, Kind, Node, NodeId, ScopeId, Tree};
use crate::cfg::Condition;
use crate::package::CrateId;
use crate::tokens::{Attribute, Token, arguments_of, extent, name_of};

/// Attributes that give an item an effect though no code names it.
const LINKER_ATTRIBUTES: &[&str] = &[
    "export_name",
    "global_allocator",
    "link",
    "link_section",
    "no_mangle",
    "used",
];

/// Where items are being added.
#[derive(Clone, Copy)]
pub(crate) struct Position {
    pub(super) parent: NodeId,
    pub(super) scope: ScopeId,
    /// The offset of the macro call that made the items, if one did.
    pub(super) generated_at: Option<usize>,
    /// The offset up to which a macro that is defined here can be called.
    macros_end: usize,
    pub(super) is_conditional: bool,
}

impl Tree<'_> {
    pub(super) fn collect_crate(&mut self, krate: CrateId, file: syn::File) {
        let (parent, root) = (self.root_node(krate), &self.roots[krate]);
        let position = Position {
            parent,
            scope: root.scope,
            generated_at: None,
            macros_end: root.range.end,
            is_conditional: false,
        };
        self.nodes[parent.0].tokens = file
            .attrs
            .iter()
            .flat_map(ToTokens::to_token_stream)
            .collect();
        self.collect(file.items, position);
    }

    pub(super) fn collect(&mut self, items: Vec<Item>, position: Position) {
        for item in items {
            match item {
                Item::Mod(module) => self.module(module, position),
                Item::Trait(item) => self.trait_item(item, position),
                Item::Impl(item) => self.impl_item(item, position),
                Item::Use(item) => self.use_item(&item, position),
                Item::ExternCrate(item) => self.extern_crate(&item, position),
                Item::Macro(item) => self.macro_item(item, position),
                _ => self.simple_item(item, position),
            };
        }
    }

    /// Adds a node for `tokens`. `None` if its conditions rule it out, so that it binds nothing.
    pub(super) fn add(
        &mut self,
        kind: Kind,
        tokens: TokenStream,
        position: Position,
    ) -> Option<NodeId> {
        let top_level: Vec<_> = tokens.clone().into_iter().collect();
        let (attributes, rest) = Attribute::outer_run(&top_level);
        let inner = if matches!(kind, Kind::UnloadedModule) {
            Attribute::inner_run(rest.last())
        } else {
            Vec::new()
        };
        let options = &self.crate_of(position.parent).options;
        let predicates = attributes
            .iter()
            .chain(&inner)
            .filter_map(|attribute| arguments_of(&attribute.content, "cfg"));
        let condition = Condition::all(
            predicates
                .map(|predicate| Condition::settle(&predicate, options))
                .collect(),
        );
        let exists = condition != Condition::Known(false);
        let keep = if attributes
            .iter()
            .any(|attribute| speaks_to_linker(&attribute.content))
        {
            Keep::WithCrate
        } else {
            Keep::WhenNeeded
        };
        let range = extent(&top_level);
        let id = NodeId(self.nodes.len());
        self.nodes[position.parent.0].children.push(id);
        self.nodes.push(Node {
            kind: if exists { kind } else { Kind::Plain },
            keep: if exists { keep } else { Keep::WhenNeeded },
            parent: Some(position.parent),
            children: Vec::new(),
            scope: position.scope,
            offset: position.generated_at.unwrap_or(range.start),
            range: (position.generated_at.is_none() && !range.is_empty()).then_some(range),
            is_conditional: position.is_conditional || condition != Condition::Known(true),
            condition,
            // The conditions of an absent item still have to be settled in the macro that made it.
            tokens: if exists {
                tokens
            } else {
                top_level[..top_level.len() - rest.len()]
                    .iter()
                    .cloned()
                    .collect()
            },
            mentions: OnceCell::new(),
            header_mentions: OnceCell::new(),
        });
        exists.then_some(id)
    }

    /// `position`, moved into `node`.
    pub(super) fn within(&self, node: NodeId, position: Position) -> Position {
        Position {
            parent: node,
            is_conditional: self[node].is_conditional,
            ..position
        }
    }

    pub(super) fn binding(
        &self,
        node: NodeId,
        namespaces: &'static [Namespace],
        visibility: &syn::Visibility,
        scope: ScopeId,
    ) -> Binding {
        let private_to = match visibility {
            syn::Visibility::Public(_) => None,
            syn::Visibility::Restricted(within) if within.path.is_ident("super") => {
                self.parent_module(scope)
            }
            syn::Visibility::Restricted(within) if !within.path.is_ident("self") => {
                Some(self.roots[self[scope].krate].scope)
            }
            _ => Some(self.module_of(scope)),
        };
        Binding {
            node,
            namespaces,
            private_to,
        }
    }

    pub(super) fn bind(&mut self, scope: ScopeId, name: String, binding: Binding) {
        self.scopes[scope.0]
            .bindings
            .entry(name)
            .or_default()
            .push(binding);
    }

    fn declare(
        &mut self,
        node: NodeId,
        name: &syn::Ident,
        namespaces: &'static [Namespace],
        visibility: &syn::Visibility,
        scope: ScopeId,
    ) {
        self.bind(
            scope,
            name_of(name),
            self.binding(node, namespaces, visibility, scope),
        );
    }

    /// Leaves `node` with no mentions but those in its attributes and its visibility.
    pub(super) fn mention_only(
        &mut self,
        node: NodeId,
        attributes: &[syn::Attribute],
        visibility: &syn::Visibility,
    ) {
        let attributes = attributes.iter().map(ToTokens::to_token_stream);
        self.nodes[node.0].tokens = attributes.chain([visibility.to_token_stream()]).collect();
    }

    fn inner_scope(&mut self, owner: NodeId, outer: ScopeId, is_block: bool) -> ScopeId {
        self.add_scope(self[outer].krate, owner, Some(outer), is_block)
    }

    fn module(&mut self, mut module: syn::ItemMod, position: Position) -> Option<()> {
        let content = module
            .content
            .as_mut()
            .map(|(braces, items)| (braces.span.close().byte_range().start, take(items)));
        let node = self.add(Kind::UnloadedModule, module.to_token_stream(), position)?;
        // Its name would count as a use of the function of that name, as with rand's `rng`.
        self.mention_only(node, &module.attrs, &module.vis);
        self.declare(node, &module.ident, &[Type], &module.vis, position.scope);
        let (end, items) = content?;
        let inner = self.inner_scope(node, position.scope, false);
        self.nodes[node.0].kind = Kind::Module {
            name: Some(name_of(&module.ident)),
            inner,
            end,
        };
        let macros_end = match attribute(&module.attrs, "macro_use") {
            Some(_) => position.macros_end,
            None => position.generated_at.map_or(end, |call| call + 1),
        };
        self.collect(
            items,
            Position {
                scope: inner,
                macros_end,
                ..self.within(node, position)
            },
        );
        Some(())
    }

    fn extern_crate(&mut self, item: &syn::ItemExternCrate, position: Position) -> Option<()> {
        let krate = self[position.scope].krate;
        let target = match name_of(&item.ident) {
            own if own == "self" => Extern::InTree(krate),
            other => self.roots[krate]
                .externs
                .get(&other)
                .cloned()
                .unwrap_or(Extern::Installed(other)),
        };
        let ident = item
            .rename
            .as_ref()
            .map_or(&item.ident, |(_, rename)| rename);
        let kind = Kind::ExternCrate {
            target: target.clone(),
            name: name_of(ident),
        };
        let node = self.add(kind, item.to_token_stream(), position)?;
        self.declare(node, ident, &[Type], &item.vis, position.scope);
        let root = &mut self.roots[krate];
        if position.scope == root.scope {
            if let (Extern::InTree(id), Some(_)) = (&target, attribute(&item.attrs, "macro_use")) {
                root.macro_use.push(*id);
            }
            // `extern crate core as std` is for builds without std, which a bundle never is.
            root.externs.entry(name_of(ident)).or_insert(target);
        }
        Some(())
    }

    fn simple_item(&mut self, mut item: Item, position: Position) -> Option<()> {
        let nested =
            nested::take_items(|visitor| syn::visit_mut::visit_item_mut(visitor, &mut item));
        let kind = match &item {
            Item::Type(alias) => Kind::Alias(members::self_type(&alias.ty, &alias.generics)),
            _ => Kind::Plain,
        };
        let node = self.add(kind, item.to_token_stream(), position)?;
        for (name, namespaces, visibility) in names_of(&item) {
            self.declare(node, name, namespaces, visibility, position.scope);
        }
        match &item {
            Item::Enum(item) => {
                let variants = self.inner_scope(node, position.scope, false);
                self.nodes[node.0].kind = Kind::Enum { variants };
                for variant in &item.variants {
                    self.bind(
                        variants,
                        name_of(&variant.ident),
                        Binding {
                            node,
                            namespaces: &[Type, Value],
                            private_to: None,
                        },
                    );
                }
            }
            Item::Const(item)
                if item.ident == "_" && macros::may_define_items(self[node].mentions()) =>
            {
                self.nodes[node.0].keep = Keep::WithCrate;
            }
            Item::Verbatim(_) => self.nodes[node.0].keep = Keep::WithCrate,
            _ => {}
        }
        self.nested_items(node, nested, position);
        Some(())
    }
}

type Name<'a> = (&'a syn::Ident, &'static [Namespace], &'a syn::Visibility);

fn names_of(item: &Item) -> Vec<Name<'_>> {
    vec![match item {
        Item::Const(item) => (&item.ident, &[Value], &item.vis),
        Item::Enum(item) => (&item.ident, &[Type], &item.vis),
        Item::Fn(item) => (&item.sig.ident, &[Value], &item.vis),
        Item::Static(item) => (&item.ident, &[Value], &item.vis),
        Item::Struct(item) if matches!(item.fields, syn::Fields::Named(_)) => {
            (&item.ident, &[Type], &item.vis)
        }
        Item::Struct(item) => (&item.ident, &[Type, Value], &item.vis),
        Item::Type(item) => (&item.ident, &[Type], &item.vis),
        Item::Union(item) => (&item.ident, &[Type], &item.vis),
        Item::ForeignMod(block) => return block.items.iter().filter_map(foreign_name).collect(),
        _ => return Vec::new(),
    }]
}

fn foreign_name(item: &syn::ForeignItem) -> Option<Name<'_>> {
    match item {
        syn::ForeignItem::Fn(item) => Some((&item.sig.ident, &[Value], &item.vis)),
        syn::ForeignItem::Static(item) => Some((&item.ident, &[Value], &item.vis)),
        _ => None,
    }
}

fn attribute<'a>(attributes: &'a [syn::Attribute], name: &str) -> Option<&'a syn::Attribute> {
    attributes
        .iter()
        .find(|attribute| attribute.path().is_ident(name))
}

fn speaks_to_linker(meta: &[TokenTree]) -> bool {
    let wrapped = arguments_of(meta, "unsafe").or_else(|| arguments_of(meta, "cfg_attr"));
    meta.first().is_any_word(LINKER_ATTRIBUTES)
        || wrapped.is_some_and(|inner| crate::tokens::comma_separated(&inner).any(speaks_to_linker))
}
