//! Changes to an input that mostly leave its syntax whole, so that they reach what lies behind a parser.

const NUMBERS: &str = "0 1 2 3 4 5 -1 -0 0.5 16 255 256 5120 5121 5123 5125 5126 32001 65535 65536 2000000000 2147483648 \
                       4294967295 4294967296 18446744073709551615 1e-45 1e-320 1e-9 1e15 1e19 3e38 -3e38 1e308 -1e308 nan";
const WORDS: [u32; 8] = [0, 1, 2_000_000_000, u32::MAX, 0x7f7f_ffff, 0xff7f_ffff, 0x7fc0_0000, 0x0080_0000];

/// `bytes` with one change, which `seed` decides.
pub fn mutated(bytes: &[u8], mut seed: u64) -> Vec<u8> {
    let mut below = |end: usize| {
        seed = (seed ^ seed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9).wrapping_add(0x9e37_79b9_7f4a_7c15);
        (seed >> 32) as usize % end.max(1)
    };
    let (at, other) = (below(bytes.len()), below(bytes.len()));
    let next =
        |from: usize, holds: fn(&u8) -> bool| from + bytes[from..].iter().take_while(|byte| !holds(byte)).count();
    // From one separator up to the next: a line, a key with its value, or an element of a list.
    let item = |from: usize| {
        let start = next(from, |byte| b"\n,".contains(byte));
        start..next((start + 1).min(bytes.len()), |byte| b"\n,}]".contains(byte))
    };
    let (range, new) = match below(10) {
        0 => (at..bytes.len(), Vec::new()),
        1 => (item(at), Vec::new()),
        2 => (item(at).start..item(at).start, bytes[item(other)].repeat(1 + below(3))),
        3 => (at..(at + 1).min(bytes.len()), vec![below(256) as u8]),
        4 => (at..(at + 4).min(bytes.len()), WORDS[below(WORDS.len())].to_le_bytes().into()),
        _ => {
            let (start, numbers) = (next(at, u8::is_ascii_digit), NUMBERS.split(' '));
            let number = numbers.clone().nth(below(numbers.count())).unwrap_or_default();
            (start..next(start, |byte| !b"0123456789.".contains(byte)), number.into())
        }
    };
    [&bytes[..range.start], &new, &bytes[range.end..]].concat()
}
