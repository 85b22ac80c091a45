//! The types that a generated function can take and give.

use super::{Module, Node, Value, Wgsl, node};
use crate::lanes::{F, I, Lanes, M, Texel};

macro_rules! primitive_value {
    ($($type:ident $name:literal, |$word:ident| $from:expr, |$value:ident| $words:expr;)*) => {$(
        impl Value for $type<Wgsl> {
            fn declare(_: &mut Module) -> String {
                $name.into()
            }
            fn of(expression: Node) -> Self {
                Self(expression)
            }
            fn expression(&self) -> Node {
                self.0
            }
            fn from_words($word: &mut dyn FnMut() -> I<Wgsl>) -> Self {
                $from
            }
            fn words(&self) -> Vec<I<Wgsl>> {
                let $value = *self;
                $words.into()
            }
        }
    )*};
}

primitive_value! {
    F "f32", |next| next().as_float(), |value| [value.bits()];
    I "i32", |next| next(), |value| [value];
    M "bool", |next| next().gt(0), |value| [I::splat(1).when(value, 0)];
    Texel "vec4i", |next| Self(node("vec4i(@, @, @, @)", &[(); 4].map(|()| next().0))), |value| Wgsl::channels(value.0).map(I);
}

/// A bundle's name in WGSL, which has the small vectors built in.
pub(crate) fn type_name(bundle: &str) -> String {
    bundle.strip_prefix('V').filter(|count| count.len() == 1).map_or(bundle.into(), |count| format!("vec{count}f"))
}

macro_rules! bundle_value {
    ($name:ident { $($field:ident: $type:ident,)* }) => {
        const _: () = {
            use $crate::lanes::wgsl::{Module, Node, Value, Wgsl, field, node, type_name};
            impl Value for $name<Wgsl> {
                fn declare(module: &mut Module) -> String {
                    let fields = [$(format!("{}: {},", stringify!($field), $type::<Wgsl>::declare(module)),)*];
                    module.structure(&type_name(stringify!($name)), &fields)
                }
                fn of(expression: Node) -> Self {
                    Self { $($field: Value::of(field(expression, stringify!($field))),)* }
                }
                fn expression(&self) -> Node {
                    let fields = [$(self.$field.expression(),)*];
                    node(format!("{}({})", type_name(stringify!($name)), fields.map(|_| "@").join(", ")), &fields)
                }
                fn from_words(next: &mut dyn FnMut() -> $crate::lanes::I<Wgsl>) -> Self {
                    Self { $($field: Value::from_words(next),)* }
                }
                fn words(&self) -> Vec<$crate::lanes::I<Wgsl>> {
                    [$(self.$field.words(),)*].concat()
                }
            }
        };
    };
}
pub(crate) use bundle_value;
