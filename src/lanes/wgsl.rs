//! Lanes that record what is done to them, and so write a rule out as a WGSL function.
//!
//! Float arithmetic becomes calls of `add`, `mul` and the like, which the kernels define so that no driver can fuse or
//! reorder them. This is built only for the test that keeps `kernels/rules.wgsl` current.

use std::cell::RefCell;
use std::collections::HashMap;

use super::{F, I, Lanes, M, Texel, operations};

/// An expression is written in place if it is used once and is no longer than this. Others get a name.
const INLINE_LENGTH: usize = 72;
const LINE_LENGTH: usize = 116;

#[derive(Clone, Copy)]
pub(crate) struct Wgsl;

/// An expression's place on the tape.
pub(crate) type Node = usize;

/// Each expression's text, with `@` for each operand, and its operands.
type Tape = Vec<(String, Vec<Node>)>;

thread_local!(static TAPE: RefCell<Tape> = RefCell::default());

pub(crate) fn node(text: impl Into<String>, operands: &[Node]) -> Node {
    let entry = (text.into(), operands.to_vec());
    TAPE.with_borrow_mut(|tape| {
        tape.iter().position(|known| *known == entry).unwrap_or_else(|| {
            tape.push(entry);
            tape.len() - 1
        })
    })
}

impl Lanes for Wgsl {
    type Float = Node;
    type Int = Node;
    type Mask = Node;
    type Texel = Node;

    operations! {
        float(value: f32) -> Node = node(format!("{value:?}f"), &[]);
        add(a: Node, b: Node) -> Node = node("add(@, @)", &[a, b]);
        sub(a: Node, b: Node) -> Node = node("sub(@, @)", &[a, b]);
        mul(a: Node, b: Node) -> Node = node("mul(@, @)", &[a, b]);
        div(a: Node, b: Node) -> Node = node("div(@, @)", &[a, b]);
        recip(a: Node) -> Node = node("recip(@)", &[a]);
        sqrt(a: Node) -> Node = node("square_root(@)", &[a]);
        min(a: Node, b: Node) -> Node = node("min(@, @)", &[a, b]);
        max(a: Node, b: Node) -> Node = node("max(@, @)", &[a, b]);
        floor(a: Node) -> Node = node("floor(@)", &[a]);
        lt(a: Node, b: Node) -> Node = node("(@ < @)", &[a, b]);
        le(a: Node, b: Node) -> Node = node("(@ <= @)", &[a, b]);
        eq(a: Node, b: Node) -> Node = node("(@ == @)", &[a, b]);
        select(mask: Node, a: Node, b: Node) -> Node = node("select(@, @, @)", &[b, a, mask]);

        int(value: i32) -> Node = node(if value == i32::MIN { format!("i32({value})") } else { format!("{value}i") }, &[]);
        int_add(a: Node, b: Node) -> Node = node("(@ + @)", &[a, b]);
        int_sub(a: Node, b: Node) -> Node = node("(@ - @)", &[a, b]);
        int_mul(a: Node, b: Node) -> Node = node("(@ * @)", &[a, b]);
        int_and(a: Node, b: Node) -> Node = node("(@ & @)", &[a, b]);
        int_or(a: Node, b: Node) -> Node = node("(@ | @)", &[a, b]);
        int_xor(a: Node, b: Node) -> Node = node("(@ ^ @)", &[a, b]);
        int_min(a: Node, b: Node) -> Node = Self::min(a, b);
        int_max(a: Node, b: Node) -> Node = Self::max(a, b);
        shl(a: Node, bits: u32) -> Node = node(format!("(@ << {bits}u)"), &[a]);
        shr(a: Node, bits: u32) -> Node = node(format!("(@ >> {bits}u)"), &[a]);
        int_lt(a: Node, b: Node) -> Node = Self::lt(a, b);
        int_eq(a: Node, b: Node) -> Node = Self::eq(a, b);
        int_select(mask: Node, a: Node, b: Node) -> Node = Self::select(mask, a, b);

        to_float(a: Node) -> Node = node("f32(@)", &[a]);
        truncate(a: Node) -> Node = node("i32(@)", &[a]);
        round(a: Node) -> Node = node("i32(round(@))", &[a]);
        to_bits(a: Node) -> Node = node("bitcast<i32>(@)", &[a]);
        from_bits(a: Node) -> Node = node("bitcast<f32>(@)", &[a]);

        and(a: Node, b: Node) -> Node = Self::int_and(a, b);
        or(a: Node, b: Node) -> Node = Self::int_or(a, b);
        not(a: Node) -> Node = node("!@", &[a]);

        texel(rb: Node, ga: Node) -> Node = node("vec4i(@ & 0xffff, @ & 0xffff, @ >> 16u, @ >> 16u)", &[rb, ga, rb, ga]);
        texel_mix(a: Node, b: Node, weight: Node) -> Node = node("(@ + (((@ - @) * @ + 16384) >> vec4u(15u)))", &[a, b, a, weight]);
        channels(texel: Node) -> [Node; 4] = ["@.x", "@.y", "@.z", "@.w"].map(|field| node(field, &[texel]));
    }
}

/// What a WGSL function can take or give.
pub(crate) trait Value: Sized {
    /// The type's name, having declared it in `module` if it needs that.
    fn declare(module: &mut Module) -> String;
    /// The value that the expression `path` has.
    fn named(path: &str) -> Self;
    fn expression(&self) -> Node;
    /// The value whose 32-bit words `next` gives.
    fn from_words(next: &mut dyn FnMut() -> I<Wgsl>) -> Self;
    fn words(&self) -> Vec<I<Wgsl>>;
}

macro_rules! primitive_value {
    ($($type:ident $name:literal, |$word:ident| $from:expr, |$value:ident| $words:expr;)*) => {$(
        impl Value for $type<Wgsl> {
            fn declare(_: &mut Module) -> String {
                $name.into()
            }
            fn named(path: &str) -> Self {
                Self(node(path, &[]))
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
            use $crate::lanes::wgsl::{Module, Node, Value, Wgsl, node, type_name};
            impl Value for $name<Wgsl> {
                fn declare(module: &mut Module) -> String {
                    let fields = [$(format!("{}: {},", stringify!($field), $type::<Wgsl>::declare(module)),)*];
                    module.structure(&type_name(stringify!($name)), &fields)
                }
                fn named(path: &str) -> Self {
                    Self { $($field: Value::named(&format!("{path}.{}", stringify!($field))),)* }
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

/// A WGSL file in the making.
#[derive(Default)]
pub(crate) struct Module {
    pub(crate) text: String,
    parameters: Vec<String>,
}

impl Module {
    pub(crate) fn structure(&mut self, name: &str, fields: &[String]) -> String {
        let opening = format!("struct {name} {{\n");
        if !name.starts_with("vec") && !self.text.contains(&opening) {
            self.text += &format!("\n{opening}    {}\n}}\n", fields.join("\n    "));
        }
        name.into()
    }

    /// The next parameter of the function that is being written.
    pub(crate) fn parameter<T: Value>(&mut self, name: &str) -> T {
        let declaration = format!("{name}: {}", T::declare(self));
        self.parameters.push(declaration);
        T::named(name)
    }

    /// Ends the function that gives `result`.
    pub(crate) fn function<T: Value>(&mut self, name: &str, result: T) {
        let returns = format!(" -> {}", T::declare(self));
        self.finish(name, &returns, &[node("return @", &[result.expression()])]);
    }

    /// Writes `fn name(at) -> T`, which reads whole quads of words with `read(at)`.
    pub(crate) fn loader<T: Value>(&mut self, name: &str, read: &str) {
        let at: I<Wgsl> = self.parameter("at");
        let mut words = (0..).flat_map(|quad| {
            Wgsl::channels(node(format!("{read}(@)"), &[if quad == 0 { at } else { at + quad }.0])).map(I)
        });
        self.function(name, T::from_words(&mut || words.next().expect("there is no last quad")));
    }

    /// Writes `fn name(at, value: T)`, which writes whole quads of words with `write(at, quad)`.
    pub(crate) fn storer<T: Value>(&mut self, name: &str, write: &str) {
        let (at, value): (I<Wgsl>, T) = (self.parameter("at"), self.parameter("value"));
        let mut words = value.words();
        words.resize(words.len().next_multiple_of(4), I::zero());
        let store = |(words, quad): (&[I<Wgsl>], i32)| {
            node(
                format!("{write}(@, vec4i(@, @, @, @))"),
                &[at + quad, words[0], words[1], words[2], words[3]].map(|word| word.0),
            )
        };
        let statements: Vec<Node> = words.chunks(4).zip(0..).map(store).collect();
        self.finish(name, "", &statements);
    }

    fn finish(&mut self, name: &str, returns: &str, statements: &[Node]) {
        let tape = TAPE.take();
        let mut uses = vec![0; tape.len()];
        statements.iter().for_each(|&statement| uses[statement] += 1);
        for (index, (_, operands)) in tape.iter().enumerate().rev() {
            let is_live = usize::from(uses[index] > 0);
            operands.iter().for_each(|&operand| uses[operand] += is_live);
        }
        let signature = format!("fn {name}({}){returns} {{", std::mem::take(&mut self.parameters).join(", "));
        self.text += &format!("\n{}\n", wrapped("", &signature));
        let (mut texts, mut named) = (HashMap::new(), 0);
        for (index, (text, operands)) in tape.iter().enumerate().filter(|&(index, _)| uses[index] > 0) {
            let mut text = operands.iter().fold(text.clone(), |text, operand| {
                text.replacen('@', texts.get(operand).map_or("", String::as_str), 1)
            });
            if statements.contains(&index) {
                self.text += &format!("{};\n", wrapped("    ", &text));
            } else if !operands.is_empty() && (uses[index] > 1 || text.len() > INLINE_LENGTH) {
                self.text += &format!("{};\n", wrapped("    ", &format!("let t{named} = {text}")));
                (text, named) = (format!("t{named}"), named + 1);
            }
            texts.insert(index, text);
        }
        self.text += "}\n";
    }
}

/// `line`, broken after commas where it is too long.
fn wrapped(indent: &str, line: &str) -> String {
    let mut lines = vec![indent.to_string()];
    for piece in line.split_inclusive(", ") {
        match lines.last_mut() {
            Some(last) if last.len() + piece.len() <= LINE_LENGTH || last.trim().is_empty() => *last += piece,
            _ => lines.push(format!("{indent}    {piece}")),
        }
    }
    lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
}
