//! `comprehensions!`: checks each definition with the model, and hands its text to the engine of the `linalg` dialect.

use proc_macro2::{Delimiter, Group, Spacing, Span, TokenStream, TokenTree};
use quote::{format_ident, quote};
use regiolect_model::did_you_mean;
use regiolect_model::opdsl::{CANONICALIZER, CONTRACTION, CONVOLUTION, Comprehension, FILL, LinalgOpDef, OperandKind};
use syn::ext::IdentExt;
use syn::parse::{ParseStream, Parser};
use syn::{Ident, LitStr, Path, Token, Visibility};

use crate::{Errors, common, op, options};

const OPTIONS: &[&str] = &["handle = MyOp", "implements(Contraction)", "defines(Canonicalizer)"];
const INTERFACES: &[(&str, &str)] = &[("Contraction", CONTRACTION), ("Convolution", CONVOLUTION), ("Fill", FILL)];
const DEFINITIONS: &[(&str, &str)] = &[("Canonicalizer", CANONICALIZER)];

/// `pub fn name(..) -> .. { .. }`, with its attributes.
struct Item {
    attributes: Vec<syn::Attribute>,
    vis: Visibility,
    name: Ident,
    rest: TokenStream,
}

pub fn expand(tokens: TokenStream, errors: &mut Errors) -> syn::Result<TokenStream> {
    let read = |input: ParseStream| {
        let engine = input.parse::<Group>()?.stream();
        let start = input.span();
        if !input.parse::<Ident>().is_ok_and(|word| word == "dialect") {
            return Err(syn::Error::new(start, "start with `dialect = MyDialect;`"));
        }
        let (_, dialect, _): (Token![=], Path, Token![;]) = (input.parse()?, input.parse()?, input.parse()?);
        let mut expanded = TokenStream::new();
        while !input.is_empty() {
            expanded.extend(expand_item(read_item(input)?, &engine, &dialect, errors));
        }
        Ok(expanded)
    };
    read.parse2(tokens)
}

fn read_item(input: ParseStream) -> syn::Result<Item> {
    let (attributes, vis, _) = (input.call(syn::Attribute::parse_outer)?, input.parse()?, input.parse::<Token![fn]>()?);
    let (name, mut rest) = (input.call(Ident::parse_any)?, TokenStream::new());
    while !input.is_empty() {
        let is_body = input.peek(syn::token::Brace);
        rest.extend([input.parse::<TokenTree>()?]);
        if is_body {
            break;
        }
    }
    Ok(Item { attributes, vis, name, rest })
}

/// Tokens as text, with the offset and span of each.
#[derive(Default)]
struct Text {
    text: String,
    spans: Vec<(usize, Span)>,
}

impl Text {
    fn push(&mut self, word: &str, span: Span) {
        self.spans.push((self.text.len(), span));
        self.text.push_str(word);
    }

    fn write(&mut self, tokens: TokenStream) {
        for tree in tokens {
            match &tree {
                TokenTree::Group(group) => {
                    let (open, close) = match group.delimiter() {
                        Delimiter::Parenthesis => ("(", ")"),
                        Delimiter::Bracket => ("[", "]"),
                        Delimiter::Brace => ("{", "}"),
                        Delimiter::None => ("", ""),
                    };
                    self.push(open, group.span_open());
                    self.write(group.stream());
                    self.push(close, group.span_close());
                }
                TokenTree::Punct(mark) if mark.spacing() == Spacing::Joint => self.push(&mark.to_string(), mark.span()),
                _ => self.push(&format!("{tree} "), tree.span()),
            }
        }
    }
}

fn look_up(names: Vec<Ident>, known: &[(&str, &str)]) -> syn::Result<Vec<String>> {
    let look_up = |name: Ident| match known.iter().find(|(short, _)| name == short) {
        Some((_, long)) => Ok(String::from(*long)),
        None => {
            let all: Vec<_> = known.iter().map(|(short, _)| *short).collect();
            let close = did_you_mean(&name.to_string(), all.iter().copied());
            let advice =
                close.map_or(format!("use `{}`", all.join("`, `")), |close| format!("did you mean `{close}`?"));
            Err(syn::Error::new(name.span(), format!("unknown name `{name}`; {advice}")))
        }
    };
    names.into_iter().map(look_up).collect()
}

fn expand_item(mut item: Item, engine: &TokenStream, dialect: &Path, errors: &mut Errors) -> TokenStream {
    let name = LitStr::new(&item.name.unraw().to_string(), item.name.span());
    let mut def = LinalgOpDef::new(&name.value());
    let class = def.metadata.cpp_class_name.strip_suffix("Op").unwrap_or_default();
    let mut ident = syn::parse_str(class).unwrap_or(item.name.clone());
    ident.set_span(item.name.span());
    options::read(options::of(&item.attributes, "op", errors), OPTIONS, errors, |option, setting| {
        match option {
            "handle" => ident = setting.value()?,
            "implements" => def.metadata.implements = look_up(setting.list()?, INTERFACES)?,
            _ => def.metadata.defines = look_up(setting.list()?, DEFINITIONS)?,
        }
        Ok(())
    });
    item.attributes.retain(|attribute| !attribute.path().is_ident("op"));
    let (Item { attributes, vis, .. }, mut source) = (&item, Text::default());
    source.write(item.rest.clone());
    let checked = def.parse(&source.text).map_err(|mistake| {
        let span = source.spans.iter().rfind(|(offset, _)| *offset <= mistake.offset).filter(|_| mistake.offset > 0);
        syn::Error::new(span.map_or(item.name.span(), |(_, span)| *span), mistake.message)
    });
    let Some(checked) = errors.keep(checked) else {
        let (handle, deref) = (op::handle(&quote!(#vis), &ident, &quote!(false)), op::deref_to_op(&ident, errors));
        return quote!(#handle #deref);
    };
    let test = quote!(op.is_defined_by(ir, <Self as ::regiolect::define::Registered>::def()));
    let (handle, deref) = (op::handle(&quote!(#(#attributes)* #vis), &ident, &test), op::deref_to_op(&ident, errors));
    let (docs, origin, text) = (common::docs(attributes), common::origin(&item.name), &source.text);
    let (implements, defines, class) = (&checked.metadata.implements, &checked.metadata.defines, format!("{ident}Op"));
    let (fields, methods) = attributes_and_methods(&checked, engine);
    let (dialect_def, registration) =
        (common::dialect_def(Some(dialect)), common::register("Op", "op", Some(dialect), &name));
    quote! {
        #handle
        #deref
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

            impl ::regiolect::define::Registered for #ident {
                #[inline]
                fn def() -> &'static ::regiolect::define::OpDef { &__DEF }
            }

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
                    (format_ident!("{}", default.kind().enum_name()), format!("{:?}", default.kind()));
                let function = format_ident!("{function}");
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
        methods.push(quote! {
            /// As `build`, with a value for each attribute.
            #[track_caller]
            pub fn build_with(#signature #(#parameters),*) -> Self {
                let attributes = [#(#settings),*];
                Self { op: engine::build(#builder, &__DEF, &[#(#values),*], &attributes) }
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
