//! `comprehensions!`: checks each definition with the model, and hands its text to the engine of the `linalg` dialect.

mod source;

use proc_macro2::{Group, Span, TokenStream};
use quote::{format_ident, quote};
use regiolect_model::opdsl::{
    CANONICALIZER, CONTRACTION, CONVOLUTION, Comprehension, FILL, LinalgOpDef, Metadata, OperandKind,
};
use source::Source;
use syn::ext::IdentExt;
use syn::parse::{ParseStream, Parser};
use syn::{Ident, LitStr, Path, Token, Visibility};

use crate::{Errors, common, handle, input, options, syntax};

type Names = (&'static [&'static str], &'static [&'static str]);

const OPTIONS: &[&str] = &["like = earlier_op", "handle = MyOp", "implements(Contraction)", "defines(Canonicalizer)"];
const INTERFACES: Names = (&["Contraction", "Convolution", "Fill"], &[CONTRACTION, CONVOLUTION, FILL]);
const DEFINITIONS: Names = (&["Canonicalizer"], &[CANONICALIZER]);

/// `pub fn name(..) -> .. { .. }`, with its attributes.
struct Item {
    attributes: Vec<syn::Attribute>,
    vis: Visibility,
    name: Ident,
    source: Source,
}

/// What an op hands on to those that are `like` it.
struct Model {
    name: String,
    /// `None` if it has a mistake, which is then not repeated.
    definition: Option<(Source, Metadata)>,
}

pub fn expand(tokens: TokenStream, errors: &mut Errors) -> syn::Result<TokenStream> {
    let read = |input: ParseStream| {
        let engine = input.parse::<Group>()?.stream();
        let start = input.span();
        if !input.parse::<Ident>().is_ok_and(|word| word == "dialect") {
            return Err(syn::Error::new(start, "start with `dialect = MyDialect;`"));
        }
        let (_, dialect, _): (Token![=], Path, Token![;]) = (input.parse()?, input.parse()?, input.parse()?);
        let (mut expanded, mut earlier) = (TokenStream::new(), Vec::new());
        while !input.is_empty() {
            expanded.extend(expand_item(read_item(input)?, &engine, &dialect, &mut earlier, errors));
        }
        Ok(expanded)
    };
    read.parse2(tokens)
}

fn read_item(input: ParseStream) -> syn::Result<Item> {
    let (attributes, vis, _) = (input.call(syn::Attribute::parse_outer)?, input.parse()?, input.parse::<Token![fn]>()?);
    Ok(Item { attributes, vis, name: input.call(Ident::parse_any)?, source: input.parse()? })
}

/// What `names` stand for, given the known names and their meanings.
fn look_up(names: Vec<Ident>, (known, meanings): Names, noun: &str) -> syn::Result<Vec<String>> {
    names.iter().map(|name| Ok(meanings[options::position_among(name, known, noun)?].into())).collect()
}

fn expand_item(
    mut item: Item,
    engine: &TokenStream,
    dialect: &Path,
    earlier: &mut Vec<Model>,
    errors: &mut Errors,
) -> TokenStream {
    let name = LitStr::new(&item.name.unraw().to_string(), item.name.span());
    let mut def = LinalgOpDef::new(&name.value());
    let class = def.metadata.cpp_class_name.strip_suffix("Op").unwrap_or_default();
    let mut ident = syn::parse_str(class).unwrap_or(item.name.clone());
    ident.set_span(item.name.span());
    let (mut like, names) = (None, earlier.iter().map(|model| &*model.name).collect::<Vec<_>>());
    let broken = options::read(options::of(&item.attributes, "op", errors), OPTIONS, errors, |option, setting| {
        match option {
            "like" => like = Some(&earlier[options::position_among(&setting.value()?, &names, "earlier op")?]),
            "handle" => ident = setting.value()?,
            "implements" => def.metadata.implements = look_up(setting.list()?, INTERFACES, "interface")?,
            _ => def.metadata.defines = look_up(setting.list()?, DEFINITIONS, "definition")?,
        }
        Ok(())
    });
    item.attributes.retain(|attribute| !attribute.path().is_ident("op"));
    let Item { attributes, vis, source, .. } = &item;
    let source = match like {
        Some(model) => model.definition.as_ref().map(|(base, metadata)| {
            let Metadata { implements, defines, .. } = &mut def.metadata;
            for (own, inherited) in [(implements, &metadata.implements), (defines, &metadata.defines)] {
                own.retain(|name| !inherited.contains(name));
                own.splice(..0, inherited.iter().cloned());
            }
            source.over(base)
        }),
        None => (!broken.contains(&"like")).then(|| source.clone()),
    };
    let checked = source.as_ref().and_then(|source| errors.keep(source.check(def, item.name.span())));
    let definition = source.zip(checked.as_ref().map(|(checked, _)| checked.metadata.clone()));
    earlier.push(Model { name: name.value(), definition });
    let Some((checked, text)) = checked else {
        return handle::view(&quote!(#vis), &ident, &quote!(false), errors);
    };
    let (handle, registered) =
        (handle::of_definition(&quote!(#(#attributes)* #vis), &ident, errors), handle::registered(&ident));
    let (docs, origin) = (input::docs(attributes), common::origin(&item.name));
    let (implements, defines, class) = (&checked.metadata.implements, &checked.metadata.defines, format!("{ident}Op"));
    let (fields, methods) = attributes_and_methods(&checked, engine);
    let (dialect_def, registration) =
        (common::dialect_def(Some(dialect)), common::register("Op", "op", Some(dialect), &name));
    quote! {
        #handle
        const _: () = {
            use #engine::engine::expansion as engine;
            static __SOURCE: engine::Definition = engine::Definition::of_text(engine::Text {
                name: #name, class: #class, docs: #docs,
                implements: &[#(#implements),*], defines: &[#(#defines),*], text: #text,
            });
            const __FIELDS: &[::regiolect::define::FieldDef] = &{
                let [inputs, outputs, results, region, maps] = engine::COMMON_FIELDS;
                [inputs, outputs, results, region, maps, #(#fields),*]
            };
            static __DEF: ::regiolect::define::OpDef =
                engine::describe(#dialect_def, #name, #docs, #origin, __FIELDS, &__SOURCE);
            #registration
            #registered

            #[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
            impl #ident { #methods }
        };
    }
}

/// The descriptor of each attribute, and the op's builders and accessors.
fn attributes_and_methods(checked: &Comprehension, engine: &TokenStream) -> (Vec<TokenStream>, TokenStream) {
    let ident = |name: &str| syn::parse_str(name).unwrap_or_else(|_| format_ident!("{name}_"));
    let (builder, ir) = (Ident::new("builder", Span::mixed_site()), quote!(ir: &::regiolect::Ir));
    let values: Vec<Ident> = checked.values().iter().map(|operand| ident(&operand.name)).collect();
    let (mut fields, mut parameters, mut settings, mut methods) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for (index, attribute) in checked.attributes().iter().enumerate() {
        let (name, parameter) = (&attribute.name, ident(&attribute.name));
        let (ty, getter) = match &attribute.kind {
            OperandKind::FunctionAttr(default) => {
                let (kind, function) =
                    (format_ident!("{}", default.kind().enum_name()), syntax::variant(default.kind()));
                fields.push(quote!(engine::function_field(#name, ::regiolect::opdsl::FunctionKind::#function)));
                settings.push(quote!(#builder.attr(#parameter)));
                (quote!(#engine::#kind), quote!(function))
            }
            _ => {
                let count = attribute.bound_symbols().len();
                fields.push(quote!(engine::index_field(#name)));
                settings.push(quote!(engine::indices(#builder, &#parameter)));
                (quote!([i64; #count]), quote!(numbers))
            }
        };
        let docs = format!("The attribute `{name}`, or its default.");
        parameters.push(quote!(#parameter: #ty));
        methods
            .push(quote!(#[doc = #docs] pub fn #parameter(self, #ir) -> #ty { engine::#getter(self.op, ir, #index) }));
    }
    let signature = quote!(#builder: &mut ::regiolect::Builder<'_>, #(#values: ::regiolect::Value,)*);
    if !settings.is_empty() {
        let given = Ident::new("given", Span::mixed_site());
        methods.push(quote! {
            /// As `build`, with a value for each attribute.
            #[track_caller]
            pub fn build_with(#signature #(#parameters),*) -> Self {
                let #given = [#(#settings),*];
                Self { op: engine::build(#builder, &__DEF, &[#(#values),*], &#given) }
            }
        });
    }
    let methods = quote! {
        /// Builds the op and its body where the builder stands, and panics if the operands do not fit.
        #[track_caller]
        pub fn build(#signature) -> Self { Self { op: engine::build(#builder, &__DEF, &[#(#values),*], &[]) } }
        #(#methods)*
    };
    (fields, methods)
}
