pub(crate) const TEXEL_ONE: i32 = 255 << 7;
