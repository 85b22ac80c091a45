//! A generated file: its structs and functions.

use std::collections::HashMap;

use super::tape::{self, statement, wrapped};
use super::{Node, Rounds, Wgsl, node};
use crate::lanes::{I, Lanes};

/// What a WGSL function can take or give.
pub(crate) trait Value: Sized {
    /// The type's name, having declared it in `module` if it needs that.
    fn declare(module: &mut Module) -> String;
    /// The value that an expression has.
    fn of(expression: Node) -> Self;
    fn expression(&self) -> Node;
    /// The value whose 32-bit words `next` gives.
    fn from_words(next: &mut dyn FnMut() -> I<Wgsl>) -> Self;
    fn words(&self) -> Vec<I<Wgsl>>;
}

/// A WGSL file in the making.
#[derive(Default)]
pub(crate) struct Module {
    pub(crate) text: String,
    parameters: Vec<String>,
    /// The name and the type of each field of each struct.
    structures: HashMap<String, Vec<(String, String)>>,
}

impl Module {
    pub(crate) fn structure(&mut self, name: &str, fields: &[String]) -> String {
        let opening = format!("struct {name} {{\n");
        if !name.starts_with("vec") && !self.text.contains(&opening) {
            self.text += &format!("\n{opening}    {}\n}}\n", fields.join("\n    "));
        }
        let parts = fields.iter().filter_map(|field| field.trim_end_matches(',').split_once(": "));
        self.structures.insert(name.into(), parts.map(|(field, kind)| (field.into(), kind.into())).collect());
        name.into()
    }

    fn words_in(&self, kind: &str) -> usize {
        self.structures.get(kind).map_or(1, |fields| fields.iter().map(|(_, kind)| self.words_in(kind)).sum())
    }

    /// The next parameter of the function that is being written.
    pub(crate) fn parameter<T: Value>(&mut self, name: &str) -> T {
        let declaration = format!("{name}: {}", T::declare(self));
        self.parameters.push(declaration);
        T::of(tape::name(name))
    }

    /// The same, for a type that the hand-written kernels declare.
    pub(crate) fn hand_written_parameter(&mut self, declaration: &str) {
        self.parameters.push(declaration.into());
    }

    /// Ends the function that gives `result`, and gives its loops' rounds.
    pub(crate) fn function<T: Value>(&mut self, name: &str, result: T) -> Rounds {
        let returns = format!(" -> {}", T::declare(self));
        self.finish(name, &returns, &[statement("return @;", &[result.expression()])])
    }

    /// Writes `fn name(at) -> T`, which reads whole `vec4`s of words with `read(at)`.
    pub(crate) fn loader<T: Value>(&mut self, name: &str, read: &str) {
        let at: I<Wgsl> = self.parameter("at");
        let mut words = (0..).flat_map(|vec4| {
            Wgsl::channels(node(format!("{read}(@)"), &[if vec4 == 0 { at } else { at + vec4 }.0])).map(I)
        });
        self.function(name, T::from_words(&mut || words.next().expect("there is no last vec4")));
    }

    /// Writes `fn prefix_field()` for each number in the `T` that is `at` a place in a `buffer` of `vec4`s.
    ///
    /// A driver inlines the whole of a loader before it drops the fields that are not used, so these compile much faster.
    pub(crate) fn field_loaders<T: Value>(&mut self, prefix: &str, buffer: &str, at: &str) {
        let (name, mut word) = (T::declare(self), 0);
        self.text += "\n";
        for (field, kind) in &self.structures[&name] {
            if kind == "i32" || kind == "f32" {
                let read = format!("{buffer}[{at} + {}][{}]", word / 4, word % 4);
                self.text += &format!("fn {prefix}_{field}() -> {kind} {{ return bitcast<{kind}>({read}); }}\n");
            }
            word += self.words_in(kind);
        }
    }

    /// Writes `fn name(at, value: T)`, which writes whole `vec4`s of words with `write(at, `vec4`)`.
    pub(crate) fn storer<T: Value>(&mut self, name: &str, write: &str) {
        let (at, value): (I<Wgsl>, T) = (self.parameter("at"), self.parameter("value"));
        let mut words = value.words();
        words.resize(words.len().next_multiple_of(4), I::zero());
        let store = |(words, vec4): (&[I<Wgsl>], i32)| {
            statement(
                format!("{write}(@, vec4i(@, @, @, @));"),
                &[at + vec4, words[0], words[1], words[2], words[3]].map(|word| word.0),
            )
        };
        let statements: Vec<Node> = words.chunks(4).zip(0..).map(store).collect();
        self.finish(name, "", &statements);
    }

    fn finish(&mut self, name: &str, returns: &str, statements: &[Node]) -> Rounds {
        let signature = format!("fn {name}({}){returns} {{", std::mem::take(&mut self.parameters).join(", "));
        let (body, rounds) = tape::finish(statements);
        self.text += &format!("\n{}\n{body}}}\n", wrapped("", &signature));
        rounds
    }
}
