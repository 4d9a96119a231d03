//! Traits and impls, whose members are nodes of their own.

use std::mem::take;

use quote::ToTokens;
use syn::visit_mut::VisitMut;
use syn::{GenericArgument, ImplItem, PathArguments, TraitItem, Type};

use super::{Position, nested};
use crate::mention::Path;
use crate::tokens::name_of;
use crate::tree::{Keep, Kind, Namespace, SelfType, Tree};

impl Tree<'_> {
    pub(super) fn trait_item(
        &mut self,
        mut item: syn::ItemTrait,
        position: Position,
    ) -> Option<()> {
        let members = take(&mut item.items);
        let node = self.add(Kind::Trait, item.to_token_stream(), position)?;
        self.declare(
            node,
            &item.ident,
            &[Namespace::Type],
            &item.vis,
            position.scope,
        );
        for mut member in members {
            let nested = nested::take_items(|visitor| visitor.visit_trait_item_mut(&mut member));
            let (name, is_optional) = match &member {
                TraitItem::Const(member) => (Some(&member.ident), false),
                TraitItem::Fn(member) => (Some(&member.sig.ident), member.default.is_some()),
                TraitItem::Type(member) => (Some(&member.ident), false),
                _ => (None, false),
            };
            self.member(
                &member,
                name,
                is_optional,
                nested,
                self.within(node, position),
            );
        }
        Some(())
    }

    pub(super) fn impl_item(&mut self, mut item: syn::ItemImpl, position: Position) -> Option<()> {
        let members = take(&mut item.items);
        let trait_path = item
            .trait_
            .as_ref()
            .and_then(|(path, _)| Path::of_syntax(path));
        let is_inherent = trait_path.is_none();
        let kind = Kind::Impl {
            trait_path,
            self_type: self_type(&item.self_ty, &item.generics),
            arguments: type_arguments(&item),
        };
        let node = self.add(kind, item.to_token_stream(), position)?;
        for mut member in members {
            let nested = nested::take_items(|visitor| visitor.visit_impl_item_mut(&mut member));
            let name = match &member {
                ImplItem::Const(member) => Some(&member.ident),
                ImplItem::Fn(member) => Some(&member.sig.ident),
                ImplItem::Type(member) => Some(&member.ident),
                _ => None,
            };
            self.member(
                &member,
                name,
                is_inherent,
                nested,
                self.within(node, position),
            );
        }
        Some(())
    }

    fn member(
        &mut self,
        member: &impl ToTokens,
        name: Option<&syn::Ident>,
        is_optional: bool,
        nested: Vec<syn::Item>,
        position: Position,
    ) {
        let Some(node) = self.add(
            Kind::Member(name.map(name_of)),
            member.to_token_stream(),
            position,
        ) else {
            return;
        };
        if !is_optional && self[node].keep == Keep::WhenNeeded {
            self.nodes[node.0].keep = Keep::WithParent;
        }
        self.nested_items(node, nested, position);
    }
}

fn arguments_of(path: &syn::Path) -> Option<impl Iterator<Item = &GenericArgument>> {
    match &path.segments.last()?.arguments {
        PathArguments::AngleBracketed(list) => Some(list.args.iter()),
        _ => None,
    }
}

fn type_arguments(item: &syn::ItemImpl) -> Vec<Path> {
    // A literal may choose among the impls of a generic trait, so dropping one could go unnoticed.
    // But no literal chooses an impl whose trait has a type of the tree as its only argument.
    let of_trait = item
        .trait_
        .as_ref()
        .and_then(|(path, _)| arguments_of(path));
    let arguments: Vec<_> = match (of_trait.map(Vec::from_iter), &*item.self_ty) {
        (Some(only), _) if only.len() == 1 => only,
        (None, Type::Path(named)) => arguments_of(&named.path).into_iter().flatten().collect(),
        _ => Vec::new(),
    };
    let named = arguments.into_iter().filter_map(|argument| match argument {
        GenericArgument::Type(written) => match self_type(written, &item.generics) {
            SelfType::Named(path) => Some(path),
            _ => None,
        },
        _ => None,
    });
    named.collect()
}

pub(super) fn self_type(written: &Type, generics: &syn::Generics) -> SelfType {
    match written {
        Type::Group(inner) => self_type(&inner.elem, generics),
        Type::Paren(inner) => self_type(&inner.elem, generics),
        Type::Reference(inner) => self_type(&inner.elem, generics),
        Type::Path(named)
            if generics
                .type_params()
                .any(|parameter| named.path.is_ident(&parameter.ident)) =>
        {
            SelfType::Unnamed
        }
        Type::Path(named) if named.qself.is_none() => {
            Path::of_syntax(&named.path).map_or(SelfType::Unknown, SelfType::Named)
        }
        Type::Path(_) | Type::Macro(_) | Type::Verbatim(_) => SelfType::Unknown,
        _ => SelfType::Unnamed,
    }
}
