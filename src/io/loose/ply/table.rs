//! A PLY file's data, as a column of numbers for each property that is wanted.

use super::header::{Element, Encoding, Kind, Property, Type};
use crate::error::{Error, Result, require};
use crate::io::text::number;

pub(super) struct Column {
    name: String,
    pub(super) kind: Type,
    values: Vec<f64>,
    /// Those of single numbers that lose nothing in half the memory, if it `is_narrow`.
    narrow: Vec<f32>,
    is_narrow: bool,
    /// Of a list: where each row's values end.
    ends: Vec<usize>,
}

impl Column {
    /// A row's values, of a list.
    pub(super) fn row(&self, row: usize) -> &[f64] {
        &self.values[row.checked_sub(1).map_or(0, |before| self.ends[before])..self.ends[row]]
    }

    /// A row's single number.
    #[inline]
    pub(super) fn at(&self, row: usize) -> f64 {
        if self.is_narrow { self.narrow[row].into() } else { self.values[row] }
    }
}

#[derive(Default)]
pub(super) struct Table {
    pub(super) rows: usize,
    columns: Vec<Column>,
}

impl Table {
    /// The list with one of these names.
    pub(super) fn list(&self, names: &[&str]) -> Option<&Column> {
        self.columns.iter().find(|column| names.contains(&&*column.name) && column.ends.len() == self.rows)
    }

    /// The columns of single numbers with the first set of names that the table has all of.
    pub(super) fn scalars<const N: usize>(&self, choices: &[[&str; N]]) -> Option<[&Column; N]> {
        let find = |name: &&str| self.columns.iter().find(|column| column.name == *name && column.ends.is_empty());
        choices.iter().find_map(|names| names.iter().filter_map(find).collect::<Vec<_>>().try_into().ok())
    }
}

/// The data that has not been read yet.
#[derive(Clone, Copy)]
pub(super) struct Body<'a> {
    bytes: &'a [u8],
    encoding: Encoding,
}

fn cut_off() -> Error {
    Error::invalid("the file is cut off")
}

impl<'a> Body<'a> {
    /// Binary data begins after the end of the header's last line, and may itself begin with any byte.
    pub(super) fn new(after_header: &'a [u8], encoding: Encoding, has_line_feeds: bool) -> Self {
        let last = if has_line_feeds { b'\n' } else { b'\r' };
        let blank = after_header.iter().take_while(|&&byte| byte != last && byte.is_ascii_whitespace()).count();
        let mut bytes = after_header.get(blank + 1..).unwrap_or_default();
        while let (Encoding::Text, [rest @ .., 0 | 0x1a]) = (encoding, bytes) {
            bytes = rest;
        }
        Self { bytes, encoding }
    }

    fn is_empty(&self) -> bool {
        if self.encoding == Encoding::Text { self.bytes.trim_ascii().is_empty() } else { self.bytes.is_empty() }
    }

    /// Passes over a row, and gives whether all its numbers are finite, and whether any is not zero.
    fn survey_row(&mut self, element: &Element) -> Option<(bool, bool)> {
        let (mut are_finite, mut has_any) = (true, false);
        self.visit_row(element, |_, value| {
            are_finite &= value.is_none_or(f64::is_finite);
            has_any |= value.is_some_and(|value| value != 0.0);
        })
        .ok()?;
        Some((are_finite, has_any))
    }

    /// The count of rows of an `element` that the rest is, if it is exactly whole rows, finite and not all zero.
    fn rows_to_the_end(mut self, element: &Element) -> Option<u64> {
        let (mut rows, mut has_any) = (0, false);
        while !self.is_empty() {
            (rows, has_any) = (rows + 1, has_any | self.survey_row(element).filter(|row| row.0)?.1);
        }
        has_any.then_some(rows)
    }

    /// In text, the count of lines from here on that are each one row of an `element`, and not one of the `next`.
    fn lines_of(self, element: &Element, next: &Element) -> u64 {
        let is_one_row = |bytes, element| {
            let mut line = Self { bytes, ..self };
            line.survey_row(element).is_some_and(|row| row.0) && line.is_empty()
        };
        let lines = self.bytes.split(|byte| b"\r\n".contains(byte)).filter(|line| !line.trim_ascii().is_empty());
        lines.take_while(|line| is_one_row(line, element) && !is_one_row(line, next)).count() as u64
    }

    /// The rows of an `element` that follow those which the header counts. The `later` elements come after it.
    fn uncounted_rows(self, element: &Element, later: &[Element]) -> u64 {
        let mut later = later.iter().filter(|next| !next.properties.is_empty());
        match (later.clone().find(|next| next.count > 0), later.next()) {
            _ if element.properties.is_empty() => 0,
            (None, Some(next)) if self.rows_to_the_end(next).is_some() => 0,
            (None, _) => self.rows_to_the_end(element).unwrap_or(0),
            (Some(next), _) if self.encoding == Encoding::Text => self.lines_of(element, next),
            _ => 0,
        }
    }

    fn next_word(&mut self) -> Result<f64> {
        let text = self.bytes.trim_ascii_start();
        let word;
        (word, self.bytes) = text.split_at(text.iter().position(u8::is_ascii_whitespace).unwrap_or(text.len()));
        if word.is_empty() {
            Err(cut_off())
        } else {
            Ok(str::from_utf8(word).ok().and_then(number).unwrap_or(f64::NAN))
        }
    }

    #[inline]
    fn next(&mut self, Type { kind, bytes }: Type) -> Result<f64> {
        if self.encoding == Encoding::Text {
            return self.next_word();
        }
        let stored = self.bytes.split_off(..bytes).ok_or_else(cut_off)?;
        let push = |bits: u64, &byte: &u8| bits << 8 | u64::from(byte);
        let bits = if self.encoding == Encoding::BigEndian {
            stored.iter().fold(0, push)
        } else {
            stored.iter().rfold(0, push)
        };
        let spare = 64 - 8 * bytes;
        Ok(match kind {
            Kind::Unsigned => bits as f64,
            Kind::Signed => ((bits << spare) as i64 >> spare) as f64,
            Kind::Float if bytes == 4 => f32::from_bits(bits as u32).into(),
            Kind::Float => f64::from_bits(bits),
        })
    }

    /// Reads an element's rows, and keeps the properties that are `wanted`. Memory grows only as numbers are read.
    pub(super) fn read(
        &mut self,
        element: &Element,
        later: &[Element],
        wanted: impl Fn(&str) -> bool,
    ) -> Result<Table> {
        let column = |&Property { ref name, length, value: kind }: &Property| {
            let is_single = kind.kind == Kind::Float && kind.bytes == 4 && self.encoding != Encoding::Text;
            let (is_narrow, (values, narrow, ends)) =
                (length.is_none() && (is_single || kind.bytes <= 2), Default::default());
            Column { name: name.clone(), kind, values, narrow, is_narrow, ends }
        };
        let mut columns: Vec<_> =
            element.properties.iter().map(|property| wanted(&property.name).then(|| column(property))).collect();
        let mut read_rows = |body: &mut Self, rows: u64| {
            (0..rows)
                .try_for_each(|row| {
                    let read = body.visit_row(element, |property, value| match (&mut columns[property], value) {
                        (Some(column), Some(value)) if column.is_narrow => column.narrow.push(value as f32),
                        (Some(column), Some(value)) => column.values.push(value),
                        (Some(column), None) => column.ends.push(column.values.len()),
                        (None, _) => {}
                    });
                    read.map_err(|error| error.within(format_args!("{} {row} of {}", element.name, element.count)))
                })
                .map(|()| rows)
        };
        let counted = read_rows(self, if element.properties.is_empty() { 0 } else { element.count })?;
        let uncounted = self.uncounted_rows(element, later);
        Ok(Table {
            rows: (counted + read_rows(self, uncounted)?) as usize,
            columns: columns.into_iter().flatten().collect(),
        })
    }

    /// Shows `each` every number of a row with its property's place, and none at the end of a list.
    #[inline]
    fn visit_row(&mut self, element: &Element, mut each: impl FnMut(usize, Option<f64>)) -> Result<()> {
        for (place, property) in element.properties.iter().enumerate() {
            let Some(kind) = property.length else {
                each(place, Some(self.next(property.value)?));
                continue;
            };
            let length = self.next(kind)?;
            require(length == length as u64 as f64, "a list's length", length, "a whole number from 0 up")?;
            for _ in 0..length as u64 {
                each(place, Some(self.next(property.value)?));
            }
            each(place, None);
        }
        Ok(())
    }

    /// The bytes that are left, unless they are only padding.
    pub(super) fn leftover(&self) -> Option<usize> {
        self.bytes.iter().any(|&byte| byte > b' ' && byte != b'0').then_some(self.bytes.len())
    }
}
