//! Reads XYZ: a point on each line. No header says what follows x, y and z, so the first rows do.

use glam::DVec3;

use super::piece::{Piece, decode_colors, plain_scene};
use super::text::lines;
use crate::error::{Error, Result};
use crate::io::context::Context;
use crate::io::text::{decode, number};
use crate::scene::{Scene, Topology};

const MOST_COLUMNS: usize = 12;
/// The rows that the columns are told by.
const SURVEYED: usize = 1000;

/// A column that is missing, or is no number, is NaN.
type Row = [f64; MOST_COLUMNS];

/// Commas part the columns only where nothing else does, since they may be decimal points.
fn row(line: &str) -> Row {
    fn fill<'a>(words: impl Iterator<Item = &'a str>) -> (Row, usize) {
        let (mut row, mut count) = ([f64::NAN; _], 0);
        for (value, word) in row.iter_mut().zip(words) {
            (*value, count) = (number(word.trim().trim_matches('"')).unwrap_or(f64::NAN), count + 1);
        }
        (row, count)
    }
    match fill(line.split(|c: char| c.is_whitespace() || c == ';').filter(|word| !matches!(*word, "" | ","))) {
        (row, 3..) => row,
        _ => fill(line.split(',')).0,
    }
}

fn triple(row: &Row, first: usize) -> DVec3 {
    DVec3::from_slice(&row[first..])
}

/// The first columns of the normal and of the colour. A normal is three columns of unit length. A colour is three others that
/// could be channels; where there are four, an intensity comes first unless the last never changes, as an alpha.
fn survey(rows: &[Row]) -> (Option<usize>, Option<usize>) {
    let is_mostly = |first: usize, holds: &dyn Fn(DVec3) -> bool| {
        10 * rows.iter().filter(|row| holds(triple(row, first))).count() >= 9 * rows.len()
    };
    let is_whole = |v: DVec3| v == v.round();
    let starts = 3..=MOST_COLUMNS - 3;
    let normal = starts.clone().rev().find(|&first| {
        is_mostly(first, &|v| (v.length() - 1.0).abs() < 0.02 || v == DVec3::ZERO)
            && !is_mostly(first, &|v| v == DVec3::ZERO)
    });
    let is_color = |&first: &usize| {
        let are_channels = |v: DVec3| {
            v.is_finite() && v.min_element() >= 0.0 && v.max_element() <= if is_whole(v) { 65_535.0 } else { 1.0 }
        };
        normal.is_none_or(|normal| normal.abs_diff(first) >= 3) && is_mostly(first, &are_channels)
    };
    let color = starts.clone().find(is_color).map(|first| {
        let follows = starts.contains(&(first + 1)) && is_color(&(first + 1));
        first + usize::from(follows && rows.iter().any(|row| row[first + 3] != rows[0][first + 3]))
    });
    (normal, color)
}

fn cloud(text: &str) -> Result<Piece> {
    let filled = lines(text).filter(|(_, line)| !line.starts_with(['#', '/', '%']));
    // Names of columns, or a count, may come first.
    let rows = filled.map(|(_, line)| row(line)).skip_while(|row| !triple(row, 0).is_finite());
    let (mut rows, mut piece) = (rows, Piece { topology: Topology::Points, ..Piece::default() });
    let first: Vec<_> = rows.by_ref().take(SURVEYED).collect();
    if first.is_empty() {
        return Err(Error::invalid("no line begins with three numbers, so the file may not be a cloud of points"));
    }
    let (normal, color) = survey(&first);
    for row in first.into_iter().chain(rows) {
        piece.positions.push(triple(&row, 0));
        piece.normals.extend(normal.map(|first| triple(&row, first).as_vec3().to_array()));
        piece.colors.extend(color.map(|first| triple(&row, first).as_vec3().extend(-1.0).to_array()));
    }
    decode_colors(&mut piece.colors);
    Ok(piece)
}

pub(in crate::io) fn read(bytes: Vec<u8>, context: &Context) -> Result<Scene> {
    let piece = cloud(&decode(&bytes))?;
    drop(bytes);
    plain_scene(vec![piece], context)
}
