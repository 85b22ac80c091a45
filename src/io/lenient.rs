//! Reads a schema from a tree of JSON, in which a value of a neighbouring type will do.

use std::cell::RefCell;
use std::fmt::{self, Write};

use serde::de::value::{MapDeserializer, SeqDeserializer};
use serde::de::{DeserializeOwned, Deserializer, IntoDeserializer, Visitor};
use serde_json::Value;

use super::text::number;

/// Some writers give -1 for one of these that is absent.
const INDICES: [&str; 11] = [
    "bufferView",
    "camera",
    "indices",
    "magFilter",
    "material",
    "mesh",
    "minFilter",
    "sampler",
    "scene",
    "skin",
    "source",
];

/// An error says where in the `tree` it is.
pub(super) fn read<T: DeserializeOwned>(tree: &Value) -> Result<T, String> {
    let path = RefCell::default();
    T::deserialize(Lenient { value: tree, path: &path, length: 0 }).map_err(|error| match path.take() {
        path if path.is_empty() => error.to_string(),
        path => format!("{}: {error}", path.strip_prefix('.').unwrap_or(&path)),
    })
}

/// A value that gives itself as the type that is asked for, where there is only one way to.
#[derive(Clone, Copy)]
struct Lenient<'a> {
    value: &'a Value,
    /// The way to the value that is being read, such as `.nodes[2].mesh`. An error leaves it at the value that is wrong.
    path: &'a RefCell<String>,
    /// How much of that leads to this one.
    length: usize,
}

// These are boxed, since every type of a schema would else compile them anew.
impl<'a> Lenient<'a> {
    /// Takes the path by a `step` to a `value` within this one.
    fn enter(self, step: fmt::Arguments, value: &'a Value) -> Self {
        let mut path = self.path.borrow_mut();
        path.truncate(self.length);
        path.write_fmt(step).expect("a string takes any text");
        Self { value, length: path.len(), ..self }
    }

    /// Takes it back here, when there is no more within.
    fn leave<T>(self) -> Option<T> {
        self.path.borrow_mut().truncate(self.length);
        None
    }

    fn items(self, items: &'a [Value]) -> Box<dyn Iterator<Item = Self> + 'a> {
        let mut items = items.iter().enumerate();
        Box::new(std::iter::from_fn(move || {
            let (index, item) = items.next().or_else(|| self.leave())?;
            Some(self.enter(format_args!("[{index}]"), item))
        }))
    }

    fn entries(self) -> serde_json::Result<Box<dyn Iterator<Item = (&'a str, Self)> + 'a>> {
        // PHP and Lua cannot tell an empty object from an empty list.
        if !self.value.is_object() && self.value.as_array().is_none_or(|items| !items.is_empty()) {
            return Err(serde::de::Error::custom("expected an object"));
        }
        let is_absent =
            |(key, value): &(&String, &Value)| value.is_null() || (**value == -1 && INDICES.contains(&key.as_str()));
        let mut entries = self.value.as_object().into_iter().flatten().filter(move |entry| !is_absent(entry));
        Ok(Box::new(std::iter::from_fn(move || {
            let (key, value) = entries.next().or_else(|| self.leave())?;
            Some((key.as_str(), self.enter(format_args!(".{key}"), value)))
        })))
    }
}

impl<'a> IntoDeserializer<'a, serde_json::Error> for Lenient<'a> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'a> Deserializer<'a> for Lenient<'a> {
    type Error = serde_json::Error;

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> serde_json::Result<V::Value> {
        match self.value {
            Value::Array(items) => SeqDeserializer::new(self.items(items)).deserialize_any(visitor),
            Value::Object(_) => self.deserialize_map(visitor),
            // Handing these to the value itself would compile every schema once more, for its lists and objects.
            Value::Null => visitor.visit_unit(),
            Value::Bool(truth) => visitor.visit_bool(*truth),
            Value::Number(number) => number.deserialize_any(visitor),
            Value::String(text) => visitor.visit_borrowed_str(text),
        }
    }

    fn deserialize_map<V: Visitor<'a>>(self, visitor: V) -> serde_json::Result<V::Value> {
        MapDeserializer::new(self.entries()?).deserialize_any(visitor)
    }

    fn deserialize_struct<V: Visitor<'a>>(self, _: &str, _: &[&str], visitor: V) -> serde_json::Result<V::Value> {
        self.deserialize_map(visitor)
    }

    /// JavaScript writes `null` for a number that is not finite.
    fn deserialize_f64<V: Visitor<'a>>(self, visitor: V) -> serde_json::Result<V::Value> {
        match (self.value, self.value.as_str().and_then(|word| number(word.trim()))) {
            (Value::Null, _) => visitor.visit_f64(f64::NAN),
            (_, Some(number)) => visitor.visit_f64(number),
            (other, _) => other.deserialize_f64(visitor),
        }
    }

    fn deserialize_f32<V: Visitor<'a>>(self, visitor: V) -> serde_json::Result<V::Value> {
        self.deserialize_f64(visitor)
    }

    fn deserialize_bool<V: Visitor<'a>>(self, visitor: V) -> serde_json::Result<V::Value> {
        match self.value.to_string().to_lowercase().trim_matches('"') {
            "1" | "true" => visitor.visit_bool(true),
            "0" | "false" => visitor.visit_bool(false),
            _ => self.value.deserialize_bool(visitor),
        }
    }

    fn deserialize_string<V: Visitor<'a>>(self, visitor: V) -> serde_json::Result<V::Value> {
        if self.value.is_number() {
            visitor.visit_string(self.value.to_string())
        } else {
            self.value.deserialize_string(visitor)
        }
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> serde_json::Result<V::Value> {
        if self.value.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_ignored_any<V: Visitor<'a>>(self, visitor: V) -> serde_json::Result<V::Value> {
        visitor.visit_unit()
    }

    serde::forward_to_deserialize_any! {
        <V: Visitor<'a>> i8 i16 i32 i64 u8 u16 u32 u64 char str bytes byte_buf unit unit_struct newtype_struct seq tuple
        tuple_struct enum identifier
    }
}
