//! Typed elements in a buffer: packed or interleaved, plain or sparse, of any component type.
//!
//! Opening an accessor proves that the file holds all its bytes, so reading cannot fail and a count in the JSON
//! alone allocates nothing.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use super::Source;
use super::schema::{self, Whole};
use crate::error::{Error, Result, require};

/// An accessor with no buffer view is all zeros, which take no room in the file. It may have this many elements, or
/// one for each byte of the file's buffers.
const FREE_ZEROS: usize = 1 << 16;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Component {
    I8,
    U8,
    I16,
    U16,
    I32,
    U32,
    F32,
}

impl Component {
    fn new(code: Whole) -> Result<Self> {
        Ok(match code.0 {
            5120 => Self::I8,
            5121 => Self::U8,
            5122 => Self::I16,
            5123 => Self::U16,
            5124 => Self::I32,
            5125 => Self::U32,
            5126 => Self::F32,
            _ => return Err(Error::invalid(format!("componentType {code} is unknown"))),
        })
    }

    pub(super) fn bytes(self) -> usize {
        match self {
            Self::I8 | Self::U8 => 1,
            Self::I16 | Self::U16 => 2,
            Self::I32 | Self::U32 | Self::F32 => 4,
        }
    }

    /// Indices should be unsigned, but a signed type has the same bits.
    fn check_integer(self) -> Result<()> {
        (self != Self::F32).then_some(()).ok_or_else(|| Error::invalid("indices must have an integer componentType"))
    }

    /// The bits of the component that `bytes` begins with.
    fn bits(self, bytes: &[u8]) -> u32 {
        match self.bytes() {
            1 => bytes[0].into(),
            2 => u16::from_le_bytes([bytes[0], bytes[1]]).into(),
            _ => u32::from_le_bytes([bytes[0], bytes[1], bytes[2], bytes[3]]),
        }
    }

    fn number(self, bytes: &[u8], normalized: bool) -> f32 {
        let bits = self.bits(bytes);
        let (value, one) = match self {
            Self::F32 => return f32::from_bits(bits),
            Self::I8 => (f32::from(bits as i8), 127.0),
            Self::U8 => (bits as f32, 255.0),
            Self::I16 => (f32::from(bits as i16), 32_767.0),
            Self::U16 => (bits as f32, 65_535.0),
            Self::I32 => (bits as i32 as f32, i32::MAX as f32),
            Self::U32 => (bits as f32, u32::MAX as f32),
        };
        if normalized { (value / one).max(-1.0) } else { value }
    }
}

/// Elements a fixed count of bytes apart.
#[derive(Clone, Copy)]
struct Strided<'a> {
    bytes: &'a [u8],
    stride: usize,
}

impl<'a> Strided<'a> {
    const ZEROS: Self = Self { bytes: &[0; 64], stride: 0 };

    fn new(source: &'a Source, view: Whole, offset: Whole, count: Whole, element_bytes: usize) -> Result<Self> {
        let (bytes, stride) = source.view(view)?;
        let stride = stride.unwrap_or(element_bytes);
        require(stride >= element_bytes, "byteStride", stride, format_args!("at least {element_bytes}"))?;
        let len = count.0.checked_sub(1).map_or(0, |last| last.saturating_mul(stride).saturating_add(element_bytes));
        let end = offset.0.saturating_add(len);
        let found = bytes.len();
        let bytes = bytes.get(offset.0..end).ok_or_else(|| {
            Error::invalid(format!("a count of {count} needs {end} bytes, but bufferViews[{view}] has {found}"))
        })?;
        Ok(Self { bytes, stride })
    }

    fn at(self, element: usize) -> &'a [u8] {
        &self.bytes[element * self.stride..]
    }
}

/// Elements that a decoder has laid end to end.
pub(super) struct Unpacked {
    pub(super) bytes: Vec<u8>,
    pub(super) count: usize,
    pub(super) width: usize,
    pub(super) component: Component,
}

const TYPES: [(&str, usize); 5] = [("SCALAR", 1), ("VEC2", 2), ("VEC3", 3), ("VEC4", 4), ("MAT4", 16)];

/// An accessor whose bytes are all there.
pub(super) struct Accessor<'a> {
    pub(super) count: usize,
    pub(super) width: usize,
    component: Component,
    normalized: bool,
    base: Strided<'a>,
    /// The elements that a sparse accessor replaces.
    replaced: HashMap<usize, &'a [u8]>,
}

impl<'a> Accessor<'a> {
    /// Opens an accessor whose elements must have one of these `widths`, in components.
    pub(super) fn open(source: &'a Source, index: Whole, widths: RangeInclusive<usize>) -> Result<Self> {
        let entry = index.of(&source.document.accessors, "accessors")?;
        let opened = Self::dense(source, entry, widths).and_then(|dense| dense.with_changes(source, entry));
        opened.map_err(|error| error.within(format_args!("accessors[{index}]")))
    }

    /// An accessor's count, if the file holds that many elements. It takes no time or memory for any of them.
    pub(super) fn count(source: &'a Source, index: Whole) -> Option<usize> {
        Self::dense(source, source.document.accessors.get(index.0)?, 1..=16).ok().map(|dense| dense.count)
    }

    /// An accessor's last number, which for a track's times is its end.
    pub(super) fn last(source: &'a Source, index: Whole) -> Option<f32> {
        let dense = Self::dense(source, source.document.accessors.get(index.0)?, 1..=1).ok()?;
        Some(dense.get::<1>(dense.count.checked_sub(1)?)[0])
    }

    /// Opens an accessor whose elements a decoder has given.
    pub(super) fn over(
        data: &'a Unpacked,
        source: &Source,
        index: Whole,
        widths: RangeInclusive<usize>,
    ) -> Result<Self> {
        let Unpacked { count, width, component, .. } = *data;
        let entry = index.of(&source.document.accessors, "accessors")?;
        require(widths.contains(&width), "the count of components", width, format_args!("within {widths:?}"))?;
        let base = Strided { bytes: &data.bytes, stride: width * component.bytes() };
        Ok(Self { count, width, component, normalized: entry.normalized, base, replaced: HashMap::new() })
    }

    fn dense(source: &'a Source, entry: &schema::Accessor, widths: RangeInclusive<usize>) -> Result<Self> {
        let allowed = || TYPES.into_iter().filter(|(_, width)| widths.contains(width));
        let width = allowed().find(|&(name, _)| name.eq_ignore_ascii_case(&entry.r#type)).map_or(0, |(_, width)| width);
        require(width > 0, "type", &entry.r#type, allowed().map(|(name, _)| name).collect::<Vec<_>>().join(" or "))?;
        let component = Component::new(entry.component_type)?;
        let (count, element_bytes) = (entry.count.0, width * component.bytes());

        let base = match entry.buffer_view {
            Some(view) => Strided::new(source, view, entry.byte_offset, entry.count, element_bytes)?,
            None if count <= source.buffers.total_bytes().max(FREE_ZEROS) => Strided::ZEROS,
            None => return Err(Error::limit(format!("a count of {count} is too large to have no bufferView"))),
        };
        Ok(Self { count, width, component, normalized: entry.normalized, base, replaced: HashMap::new() })
    }

    fn with_changes(mut self, source: &'a Source, entry: &schema::Accessor) -> Result<Self> {
        let (count, element_bytes) = (self.count, self.width * self.component.bytes());
        if let Some(schema::Sparse { count: changes, indices, values }) = &entry.sparse {
            let kind = Component::new(indices.component_type)?;
            kind.check_integer()?;
            let indices = Strided::new(source, indices.buffer_view, indices.byte_offset, *changes, kind.bytes())?;
            let values = Strided::new(source, values.buffer_view, values.byte_offset, *changes, element_bytes)?;
            source.context.spend(changes.0 as u64 * size_of::<(usize, &[u8])>() as u64)?;
            for change in 0..changes.0 {
                let element = kind.bits(indices.at(change)) as usize;
                require(element < count, "a sparse index", element, format_args!("below the count, {count}"))?;
                self.replaced.insert(element, values.at(change));
            }
        }
        Ok(self)
    }

    /// This accessor with its integers read as fractions, for data that can be nothing else.
    pub(super) fn normalized(self) -> Self {
        Self { normalized: true, ..self }
    }

    fn bytes(&self, element: usize) -> &'a [u8] {
        self.replaced.get(&element).copied().unwrap_or_else(|| self.base.at(element))
    }

    /// An element below `count`. Components that the file lacks are 1, as the alpha of a colour is.
    pub(super) fn get<const N: usize>(&self, element: usize) -> [f32; N] {
        let (bytes, size) = (self.bytes(element), self.component.bytes());
        let number = |k: usize| self.component.number(&bytes[k * size..], self.normalized);
        std::array::from_fn(|k| if k < self.width { number(k) } else { 1.0 })
    }

    /// The only elements that are not zero, if the accessor is nothing but its sparse changes.
    pub(super) fn changed(&self) -> Option<impl Iterator<Item = usize>> {
        (self.base.stride == 0).then(|| self.replaced.keys().copied())
    }

    /// Every element, as an index.
    pub(super) fn indices(&self) -> Result<Vec<u32>> {
        self.component.check_integer()?;
        Ok((0..self.count).map(|element| self.component.bits(self.bytes(element))).collect())
    }
}
