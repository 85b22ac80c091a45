//! A PLY file's header.

use crate::error::{Error, Result};
use crate::io::loose::text::{excerpt, keyword, lines, on_line, unquoted};
use crate::io::text::{decode, number};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Encoding {
    Text,
    LittleEndian,
    BigEndian,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Signed,
    Unsigned,
    Float,
}

#[derive(Clone, Copy)]
pub(super) struct Type {
    pub(super) kind: Kind,
    pub(super) bytes: usize,
}

pub(super) struct Property {
    /// In lower case.
    pub(super) name: String,
    /// The type of a list's length.
    pub(super) length: Option<Type>,
    pub(super) value: Type,
}

pub(super) struct Element {
    pub(super) name: String,
    pub(super) count: u64,
    pub(super) properties: Vec<Property>,
}

pub(super) struct Header {
    pub(super) encoding: Encoding,
    pub(super) elements: Vec<Element>,
    /// The images that MeshLab's `TextureFile` comments name.
    pub(super) textures: Vec<String>,
}

impl Type {
    fn new(name: &str) -> Result<Self> {
        let (kind, bytes) = match name {
            "char" | "int8" => (Kind::Signed, 1),
            "uchar" | "uint8" => (Kind::Unsigned, 1),
            "short" | "int16" => (Kind::Signed, 2),
            "ushort" | "uint16" => (Kind::Unsigned, 2),
            "int" | "int32" => (Kind::Signed, 4),
            "uint" | "uint32" => (Kind::Unsigned, 4),
            "int64" => (Kind::Signed, 8),
            "uint64" => (Kind::Unsigned, 8),
            "float" | "float32" => (Kind::Float, 4),
            "double" | "float64" => (Kind::Float, 8),
            _ => return Err(Error::invalid(format!("the type {} is unknown", excerpt(name)))),
        };
        Ok(Self { kind, bytes })
    }
}

impl Header {
    /// The header, and the bytes from the end of its last word on.
    pub(super) fn read(bytes: &[u8]) -> Result<(Self, &[u8])> {
        const END: &[u8] = b"end_header";
        let ends_header = |at: &usize| {
            bytes[*at..].get(..END.len()).is_some_and(|word| word.eq_ignore_ascii_case(END))
                && bytes[..*at].iter().rfind(|byte| !b" \t".contains(byte)).is_some_and(|byte| b"\r\n".contains(byte))
        };
        let end = (0..bytes.len()).find(ends_header);
        let text = decode(&bytes[..end.unwrap_or(bytes.len().min(64))]);
        if lines(&text).next().is_none_or(|(_, line)| !line.eq_ignore_ascii_case("ply")) {
            return Err(Error::invalid("the file is not PLY: it does not begin with \"ply\""));
        }
        let end = end.ok_or_else(|| Error::invalid("the file is cut off: it has no end_header"))?;
        let mut header = Self { encoding: Encoding::Text, elements: Vec::new(), textures: Vec::new() };
        for (number, line) in lines(&text) {
            header.read_line(line).map_err(on_line(number))?;
        }
        Ok((header, &bytes[end + END.len()..]))
    }

    fn read_line(&mut self, line: &str) -> Result<()> {
        let lower = line.to_ascii_lowercase();
        let property = |length: Option<&str>, value: &str, name: &[&str]| {
            Ok(Property { name: name.join(" "), length: length.map(Type::new).transpose()?, value: Type::new(value)? })
        };
        match (&lower.split_whitespace().collect::<Vec<_>>()[..], self.elements.last_mut()) {
            (["format", "ascii", ..], _) => self.encoding = Encoding::Text,
            (["format", "binary_little_endian", ..], _) => self.encoding = Encoding::LittleEndian,
            (["format", "binary_big_endian", ..], _) => self.encoding = Encoding::BigEndian,
            (["comment", "texturefile", _, ..], _) => {
                self.textures.push(unquoted(keyword(keyword(line).1).1).to_owned())
            }
            (["element", name, count], _) => {
                let whole = number(count).filter(|count| *count >= 0.0 && count.fract() == 0.0);
                let count = whole.ok_or_else(|| Error::invalid(format!("{} is not a count", excerpt(count))))? as u64;
                self.elements.push(Element { name: (*name).to_owned(), count, properties: Vec::new() });
            }
            (["property", "list", length, value, name @ ..], Some(last)) => {
                last.properties.push(property(Some(length), value, name)?)
            }
            (["property", value, name @ ..], Some(last)) => last.properties.push(property(None, value, name)?),
            (["format" | "element" | "property", ..], _) => {
                return Err(Error::invalid(format!("{} is not understood", excerpt(line))));
            }
            _ => {}
        }
        Ok(())
    }
}
