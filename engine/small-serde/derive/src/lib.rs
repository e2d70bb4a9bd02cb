//! The derives of `small_serde`. serde's own parser reads the attributes, and one that is not carried
//! out here fails the build.

mod read;
mod write;

use proc_macro::TokenStream;
use proc_macro2::TokenStream as Tokens;
use quote::{format_ident, quote};
use serde_derive_internals::ast::{Container, Data, Field, Style};
use serde_derive_internals::{Ctxt, Derive};
use syn::{DeriveInput, Generics, WherePredicate, parse_quote};

const ATTRIBUTES: &str = "bound default deny_unknown_fields flatten from into other rename \
    rename_all skip skip_serializing_if tag transparent try_from untagged";

#[proc_macro_derive(Serialize, attributes(serde))]
pub fn serialize(input: TokenStream) -> TokenStream {
    derive(input, Derive::Serialize, write::implement)
}

#[proc_macro_derive(Deserialize, attributes(serde))]
pub fn deserialize(input: TokenStream) -> TokenStream {
    derive(input, Derive::Deserialize, read::implement)
}

fn derive(input: TokenStream, which: Derive, implement: fn(&Container) -> Tokens) -> TokenStream {
    let expand = || {
        let input: DeriveInput = syn::parse(input)?;
        let faults = Ctxt::new();
        let item = Container::from_ast(&faults, &input, which, &format_ident!("__private"));
        faults.check()?;
        item.iter().try_for_each(check_attributes)?;
        Ok(item.as_ref().map(implement).unwrap_or_default())
    };
    expand().unwrap_or_else(syn::Error::into_compile_error).into()
}

fn check_attributes(item: &Container) -> syn::Result<()> {
    let mut attributes: Vec<_> = item.original.attrs.iter().collect();
    attributes.extend(item.data.all_fields().flat_map(|field| &field.original.attrs));
    if let Data::Enum(variants) = &item.data {
        attributes.extend(variants.iter().flat_map(|variant| &variant.original.attrs));
        if variants.iter().any(|it| it.attrs.untagged() || it.attrs.skip_serializing()) {
            let reason = "small_serde has no `skip` or `untagged` for one variant";
            return Err(syn::Error::new_spanned(&item.ident, reason));
        }
    }
    for attribute in attributes.iter().filter(|attribute| attribute.path().is_ident("serde")) {
        attribute.parse_nested_meta(|meta| {
            if !ATTRIBUTES.split(' ').any(|known| meta.path.is_ident(known)) {
                return Err(meta.error("small_serde does not carry out this attribute"));
            }
            meta.value().ok().map(|value| value.parse::<syn::Expr>()).transpose().map(drop)
        })?;
    }
    Ok(())
}

/// The type's generics, with the bounds that it states, or else with `bound` on every field.
fn bounded(item: &Container, stated: Option<&[WherePredicate]>, bound: Tokens) -> Generics {
    let mut generics = item.generics.clone();
    let predicates = &mut generics.make_where_clause().predicates;
    if let Some(stated) = stated {
        predicates.extend(stated.iter().cloned());
    } else if item.generics.type_params().next().is_some() {
        for Field { ty, .. } in item.data.all_fields() {
            predicates.push(parse_quote!(#ty: #bound));
        }
    }
    generics
}

/// A name for the value of each field.
fn bindings(fields: &[Field]) -> Vec<syn::Ident> {
    (0..fields.len()).map(|at| format_ident!("field_{at}")).collect()
}

/// The fields with those names, as a pattern or to build from.
fn braces(fields: &[Field]) -> Tokens {
    let (members, bindings) = (fields.iter().map(|field| &field.member), bindings(fields));
    quote!({ #(#members: #bindings),* })
}

fn style_of(item: &Container, declared: Style) -> Style {
    if item.attrs.transparent() { Style::Newtype } else { declared }
}
