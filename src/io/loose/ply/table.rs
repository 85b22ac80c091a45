//! A PLY file's data, as a column of numbers for each property that is wanted.

use super::header::{Element, Encoding, Kind, Type};
use crate::error::{Error, Result, require};
use crate::io::loose::text::number;

pub(super) struct Column {
    name: String,
    pub(super) kind: Type,
    pub(super) values: Vec<f64>,
    /// Of a list: where each row's values end.
    ends: Vec<usize>,
}

impl Column {
    /// A row's values.
    pub(super) fn row(&self, row: usize) -> &[f64] {
        match self.ends.get(row) {
            Some(&end) => &self.values[row.checked_sub(1).map_or(0, |before| self.ends[before])..end],
            None => &self.values[row..=row],
        }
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
        Self { bytes: after_header.get(blank + 1..).unwrap_or_default(), encoding }
    }

    fn next_word(&mut self) -> Result<f64> {
        let text = self.bytes.trim_ascii_start();
        let word;
        (word, self.bytes) = text.split_at(text.iter().position(u8::is_ascii_whitespace).unwrap_or(text.len()));
        if word.is_empty() { Err(cut_off()) } else { number(&String::from_utf8_lossy(word)) }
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
    pub(super) fn read(&mut self, element: &Element, wanted: impl Fn(&str) -> bool) -> Result<Table> {
        let column = |name: &str, kind| Column { name: name.to_owned(), kind, values: Vec::new(), ends: Vec::new() };
        let mut columns: Vec<_> = element
            .properties
            .iter()
            .map(|property| wanted(&property.name).then(|| column(&property.name, property.value)))
            .collect();
        let rows = if columns.is_empty() { 0 } else { element.count };
        for row in 0..rows {
            let read = self.read_row(element, &mut columns);
            read.map_err(|error| error.within(format_args!("{} {row} of {}", element.name, element.count)))?;
        }
        Ok(Table { rows: rows as usize, columns: columns.into_iter().flatten().collect() })
    }

    fn read_row(&mut self, element: &Element, columns: &mut [Option<Column>]) -> Result<()> {
        for (property, column) in element.properties.iter().zip(columns) {
            let length = property.length.map_or(Ok(1.0), |kind| self.next(kind))?;
            require(length == length as u64 as f64, "a list's length", length, "a whole number from 0 up")?;
            for _ in 0..length as u64 {
                let value = self.next(property.value)?;
                column.iter_mut().for_each(|column| column.values.push(value));
            }
            if let (Some(column), Some(_)) = (column, property.length) {
                column.ends.push(column.values.len());
            }
        }
        Ok(())
    }
}
