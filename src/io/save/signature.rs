//! Signs the pictures that fogbow writes, in each format's own field for the software. A camera list names photographs,
//! which must never be replaced, and drawings, which may; only the file itself can say which it is.

pub(super) const SOFTWARE: &str = "fogbow";

/// A signature lies within this many bytes of a file's start.
pub(in crate::io) const REACH: u64 = 1024;

/// A `tEXt` chunk with its checksum, a comment segment, and an attribute of the header.
const PNG: &[u8] = b"\0\0\0\x0ftEXtSoftware\0fogbow\xd5\x75\x10\x43";
const JPEG: &[u8] = b"\xff\xfe\0\x08fogbow";
const EXR: &[u8] = b"software\0string\0\x06\0\0\0fogbow";

/// The bytes before it: the magic number and `IHDR`; the start marker and `APP0`.
const PNG_PLACE: usize = 33;
const JPEG_PLACE: usize = 20;

pub(super) fn sign_png(bytes: &mut Vec<u8>) {
    bytes.splice(PNG_PLACE..PNG_PLACE, PNG.iter().copied());
}

pub(super) fn sign_jpeg(bytes: &mut Vec<u8>) {
    bytes.splice(JPEG_PLACE..JPEG_PLACE, JPEG.iter().copied());
}

/// Whether a file that begins with these bytes is signed.
pub(in crate::io) fn is_in(start: &[u8]) -> bool {
    let has = |signature: &[u8], place: usize| start.get(place..).is_some_and(|rest| rest.starts_with(signature));
    has(PNG, PNG_PLACE) || has(JPEG, JPEG_PLACE) || (0..start.len()).any(|place| has(EXR, place))
}
