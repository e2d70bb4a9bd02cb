use proc_macro2::TokenStream as Tokens;
use quote::quote;
use serde_derive_internals::ast::{Container, Data, Field, Style, Variant};
use serde_derive_internals::attr::{Default, TagType};
use syn::{Type, parse_quote};

use crate::{bindings, bounded, braces, style_of};

pub fn implement(item: &Container) -> Tokens {
    let name = &item.ident;
    let body = match (item.attrs.type_from().or(item.attrs.type_try_from()), &item.data) {
        (Some(other), _) => quote! {
            <Self as TryFrom<#other>>::try_from(read::whole(json)?)
                .map_err(::small_serde::de::Error::custom)
        },
        (None, Data::Struct(style, fields)) => {
            let expected = format!("struct {name}");
            contents(item, quote!(Self), Some(&expected), style_of(item, *style), fields)
        }
        (None, Data::Enum(variants)) => choice(item, variants),
    };
    let generics =
        bounded(item, item.attrs.de_bound(), quote!(::small_serde::de::DeserializeOwned));
    let (parameters, arguments, bounds) = generics.split_for_impl();
    let mut with_lifetime = generics.clone();
    with_lifetime.params.insert(0, parse_quote!('de));
    let (with_lifetime, ..) = with_lifetime.split_for_impl();
    quote! {
        #[automatically_derived]
        impl #parameters ::small_serde::read::Read for #name #arguments #bounds {
            fn read(json: &mut ::small_serde::read::Value) -> ::small_serde::read::Result<Self> {
                use ::small_serde::read;
                #body
            }
        }

        #[automatically_derived]
        impl #with_lifetime ::small_serde::Deserialize<'de> for #name #arguments #bounds {
            fn deserialize<Source: ::small_serde::Deserializer<'de>>(from: Source)
                -> ::core::result::Result<Self, Source::Error>
            {
                ::small_serde::read::deserialize(from)
            }
        }
    }
}

fn choice(item: &Container, variants: &[Variant]) -> Tokens {
    let tag = match item.attrs.tag() {
        TagType::External => None,
        TagType::Internal { tag } => Some(tag),
        _ => return quote!(compile_error!("small_serde cannot read an untagged enum")),
    };
    let expected = tag.is_none().then_some("struct variant");
    let arms = variants.iter().enumerate().map(|(at, Variant { ident, style, fields, .. })| {
        let contents = contents(item, quote!(Self::#ident), expected, *style, fields);
        let pattern = if at + 1 < variants.len() { quote!(#at) } else { quote!(_) };
        quote!(#pattern => { #contents })
    });
    let names = variants.iter().map(|variant| variant.attrs.name().deserialize_name());
    let (tag, other) = (option(tag), option(variants.iter().position(|it| it.attrs.other())));
    quote! {
        let variants = const { &read::Variants { names: &[#(#names),*], tag: #tag, other: #other } };
        match variants.choose(json)? { #(#arms)* }
    }
}

/// With nothing `expected`, the JSON is already known to be an object.
fn contents(
    item: &Container,
    path: Tokens,
    expected: Option<&str>,
    style: Style,
    fields: &[Field],
) -> Tokens {
    let (values, braces) = (bindings(fields), braces(fields));
    let statements = match style {
        Style::Unit => quote!(),
        Style::Newtype => quote!(let #(#values)* = read::whole(json)?;),
        Style::Tuple => quote!(let (#(#values),*) = read::whole(json)?;),
        Style::Struct => object(item, expected, fields),
    };
    quote!(#statements Ok(#path #braces))
}

fn object(item: &Container, expected: Option<&str>, fields: &[Field]) -> Tokens {
    let names = fields.iter().map(|field| field.attrs.name().deserialize_name());
    let only = item.attrs.deny_unknown_fields().then(|| quote!(&[#(#names),*]));
    let mut statements = quote!();
    if expected.is_some() || only.is_some() {
        let (expected, only) = (expected.unwrap_or_default(), option(only));
        statements.extend(quote!(read::object(json, #expected, #only)?;));
    }
    statements.extend(default(item.attrs.default()).map(|it| quote!(let default: Self = #it;)));

    let (flat, own): (Vec<_>, Vec<_>) =
        fields.iter().zip(bindings(fields)).partition(|(field, _)| field.attrs.flatten());
    for (field, value) in own {
        let read = own_field(item, field);
        statements.extend(quote!(let #value = #read;));
    }
    // Each takes its own fields, and the last is given all that are left.
    for (at, (_, value)) in flat.iter().enumerate() {
        let read = if at + 1 < flat.len() { quote!(Read::read) } else { quote!(whole) };
        statements.extend(quote!(let #value = read::#read(json)?;));
    }
    statements
}

fn own_field(item: &Container, Field { attrs, member, ty, .. }: &Field) -> Tokens {
    let name = attrs.name().deserialize_name();
    let inherited = default(item.attrs.default()).map(|_| quote!(default.#member));
    match default(attrs.default()).or(inherited) {
        Some(default) if attrs.skip_deserializing() => default,
        Some(_) if matches!(attrs.default(), Default::Default) => {
            quote!(read::or_default(json, #name)?)
        }
        Some(default) => quote!(read::or_else(json, #name, #default)?),
        None if is_option(ty) => quote!(read::or_default(json, #name)?),
        None => quote!(read::required(json, #name)?),
    }
}

fn default(attribute: &Default) -> Option<Tokens> {
    match attribute {
        Default::None => None,
        Default::Default => Some(quote!(::core::default::Default::default())),
        Default::Path(function) => Some(quote!(#function())),
    }
}

fn is_option(ty: &Type) -> bool {
    matches!(ty, Type::Path(ty) if ty.path.segments.last().is_some_and(|it| it.ident == "Option"))
}

fn option(value: Option<impl quote::ToTokens>) -> Tokens {
    value.map_or(quote!(None), |value| quote!(Some(#value)))
}
