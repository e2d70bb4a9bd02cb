use proc_macro2::TokenStream as Tokens;
use quote::quote;
use serde_derive_internals::ast::{Container, Data, Field, Style, Variant};
use serde_derive_internals::attr::TagType;

use crate::{bindings, bounded, braces, style_of};

/// How a struct or a variant is written.
enum Form {
    /// As this other value.
    Like(Tokens),
    /// As an object, by these statements.
    Object(Tokens),
}

pub fn implement(item: &Container) -> Tokens {
    let forms = match (item.attrs.type_into(), &item.data) {
        (Some(other), _) => {
            vec![(quote!(_), Form::Like(quote!(&Into::<#other>::into(Clone::clone(self)))))]
        }
        (None, Data::Struct(style, fields)) => {
            let (pattern, style) = (braces(fields), style_of(item, *style));
            vec![(quote!(Self #pattern), contents(style, fields))]
        }
        (None, Data::Enum(variants)) => {
            variants.iter().map(|it| variant(item.attrs.tag(), it)).collect()
        }
    };
    let (mut likes, mut objects) = (Vec::new(), Vec::new());
    for (pattern, form) in forms {
        match form {
            Form::Like(value) => {
                likes.push(quote!(#pattern => ::small_serde::Serialize::serialize(#value, to),));
            }
            Form::Object(statements) => objects.push(quote!(#pattern => { #statements })),
        }
    }
    let name = &item.ident;
    let generics = bounded(item, item.attrs.ser_bound(), quote!(::small_serde::Serialize));
    let (parameters, arguments, bounds) = generics.split_for_impl();
    quote! {
        #[automatically_derived]
        #[allow(unreachable_patterns, unused_variables)]
        impl #parameters ::small_serde::write::Write for #name #arguments #bounds {
            fn write(&self, object: &mut ::small_serde::write::Object) {
                match self { #(#objects)* _ => {} }
            }
        }

        #[automatically_derived]
        #[allow(unreachable_patterns, unused_variables)]
        impl #parameters ::small_serde::Serialize for #name #arguments #bounds {
            fn serialize<To: ::small_serde::Serializer>(&self, to: To)
                -> ::core::result::Result<To::Ok, To::Error>
            {
                match self { #(#likes)* _ => ::small_serde::write::serialize(self, to) }
            }
        }
    }
}

fn variant(tag: &TagType, variant: &Variant) -> (Tokens, Form) {
    let (ident, name) = (&variant.ident, variant.attrs.name().serialize_name());
    let form = match (tag, variant.style, contents(variant.style, &variant.fields)) {
        (TagType::None, _, contents) => contents,
        (TagType::Internal { tag }, style, contents) => {
            let rest = match (style, contents) {
                (Style::Unit, _) => quote!(),
                (_, Form::Like(value)) => quote!(object.flatten(#value);),
                (_, Form::Object(statements)) => statements,
            };
            Form::Object(quote!(object.field(#tag, #name); #rest))
        }
        (_, Style::Unit, _) => Form::Like(quote!(#name)),
        (_, _, Form::Like(value)) => Form::Object(quote!(object.field(#name, #value);)),
        (_, _, Form::Object(fields)) => {
            Form::Object(quote!(object.nest(#name, |object| { #fields });))
        }
    };
    let pattern = braces(&variant.fields);
    (quote!(Self::#ident #pattern), form)
}

fn contents(style: Style, fields: &[Field]) -> Form {
    let values = bindings(fields);
    match style {
        Style::Struct => Form::Object(fields.iter().zip(&values).map(field).collect()),
        Style::Newtype => Form::Like(quote!(#(#values)*)),
        Style::Tuple | Style::Unit => Form::Like(quote!(&(#(#values),*))),
    }
}

fn field((field, value): (&Field, &syn::Ident)) -> Tokens {
    let name = field.attrs.name().serialize_name();
    let write = if field.attrs.skip_serializing() {
        quote!()
    } else if field.attrs.flatten() {
        quote!(object.flatten(#value);)
    } else {
        quote!(object.field(#name, #value);)
    };
    match field.attrs.skip_serializing_if() {
        Some(is_skipped) => quote!(if !#is_skipped(#value) { #write }),
        None => write,
    }
}
