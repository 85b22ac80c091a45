//! Lanes that record what is done to them, and so write Rust's generic code out as WGSL.
//!
//! Float arithmetic becomes calls of `add`, `mul` and the like, which the kernels define so that a driver does not fuse
//! or reorder them. This is built only for the test that keeps the generated kernels current.

mod module;
mod tape;
mod value;

use std::cell::RefCell;

pub(crate) use self::module::{Module, Value};
pub(crate) use self::tape::{Node, Rounds, field, name, node};
pub(crate) use self::value::{bundle_value, type_name};
use super::{Bundle, Control, F, I, LaneMap, Lanes, M, Texel, operations};

#[derive(Clone, Copy)]
pub(crate) struct Wgsl;

/// The shortest digits for the largest number lie past it, which a strict compiler refuses.
fn literal(value: f32) -> String {
    if value.abs() == f32::MAX { format!("{:?}f", f64::from(value)) } else { format!("{value:?}f") }
}

impl Lanes for Wgsl {
    type Float = Node;
    type Int = Node;
    type Mask = Node;
    type Texel = Node;

    operations! {
        float(value: f32) -> Node = name(literal(value));
        add(a: Node, b: Node) -> Node = node("add(@, @)", &[a, b]);
        sub(a: Node, b: Node) -> Node = node("sub(@, @)", &[a, b]);
        mul(a: Node, b: Node) -> Node = node("mul(@, @)", &[a, b]);
        div(a: Node, b: Node) -> Node = node("div(@, @)", &[a, b]);
        recip(a: Node) -> Node = node("recip(@)", &[a]);
        sqrt(a: Node) -> Node = node("square_root(@)", &[a]);
        min(a: Node, b: Node) -> Node = node("min(@, @)", &[a, b]);
        max(a: Node, b: Node) -> Node = node("max(@, @)", &[a, b]);
        floor(a: Node) -> Node = node("floor(@)", &[a]);
        lt(a: Node, b: Node) -> Node = node("(@ < @)", &[a, b]);
        le(a: Node, b: Node) -> Node = node("(@ <= @)", &[a, b]);
        eq(a: Node, b: Node) -> Node = node("(@ == @)", &[a, b]);
        select(mask: Node, a: Node, b: Node) -> Node = node("select(@, @, @)", &[b, a, mask]);

        int(value: i32) -> Node = name(if value == i32::MIN { format!("i32({value})") } else { format!("{value}i") });
        int_add(a: Node, b: Node) -> Node = node("(@ + @)", &[a, b]);
        int_sub(a: Node, b: Node) -> Node = node("(@ - @)", &[a, b]);
        int_mul(a: Node, b: Node) -> Node = node("(@ * @)", &[a, b]);
        int_and(a: Node, b: Node) -> Node = node("(@ & @)", &[a, b]);
        int_or(a: Node, b: Node) -> Node = node("(@ | @)", &[a, b]);
        int_xor(a: Node, b: Node) -> Node = node("(@ ^ @)", &[a, b]);
        int_min(a: Node, b: Node) -> Node = Self::min(a, b);
        int_max(a: Node, b: Node) -> Node = Self::max(a, b);
        shl(a: Node, bits: u32) -> Node = node(format!("(@ << {bits}u)"), &[a]);
        shr(a: Node, bits: u32) -> Node = node(format!("(@ >> {bits}u)"), &[a]);
        int_lt(a: Node, b: Node) -> Node = Self::lt(a, b);
        int_eq(a: Node, b: Node) -> Node = Self::eq(a, b);
        int_select(mask: Node, a: Node, b: Node) -> Node = Self::select(mask, a, b);

        to_float(a: Node) -> Node = node("f32(@)", &[a]);
        truncate(a: Node) -> Node = node("i32(@)", &[a]);
        round(a: Node) -> Node = node("i32(round(@))", &[a]);
        to_bits(a: Node) -> Node = node("bitcast<i32>(@)", &[a]);
        from_bits(a: Node) -> Node = node("bitcast<f32>(@)", &[a]);

        and(a: Node, b: Node) -> Node = Self::int_and(a, b);
        or(a: Node, b: Node) -> Node = Self::int_or(a, b);
        not(a: Node) -> Node = node("!@", &[a]);

        texel(rb: Node, ga: Node) -> Node = node("vec4i(@ & 0xffff, @ & 0xffff, @ >> 16u, @ >> 16u)", &[rb, ga, rb, ga]);
        texel_mix(a: Node, b: Node, weight: Node) -> Node = node("(@ + (((@ - @) * @ + 16384) >> vec4u(15u)))", &[a, b, a, weight]);
        channels(texel: Node) -> [Node; 4] = ["x", "y", "z", "w"].map(|channel| field(texel, channel));
    }
}

/// Shows a function each of a bundle's fields with its type, and puts what that gives in the field's place.
struct Fields<Each>(RefCell<Each>);

impl<Each: FnMut(Node, &'static str) -> Node> LaneMap<Wgsl, Wgsl> for Fields<Each> {
    fn float(&self, from: &F<Wgsl>) -> F<Wgsl> {
        F(self.0.borrow_mut()(from.0, "f32"))
    }

    fn int(&self, from: &I<Wgsl>) -> I<Wgsl> {
        I(self.0.borrow_mut()(from.0, "i32"))
    }

    fn texel(&self, from: &Texel<Wgsl>) -> Texel<Wgsl> {
        Texel(self.0.borrow_mut()(from.0, "vec4i"))
    }
}

fn fields<T: Bundle<Lanes = Wgsl>>(bundle: &T) -> Vec<(Node, &'static str)> {
    let mut all = Vec::new();
    bundle.remap(&Fields(RefCell::new(|node, kind| {
        all.push((node, kind));
        node
    })));
    all
}

fn with_fields<T: Bundle<Lanes = Wgsl>>(bundle: &T, nodes: Vec<Node>) -> T {
    let mut nodes = nodes.into_iter();
    bundle.remap(&Fields(RefCell::new(|_, _| nodes.next().expect("there is a node for each field"))))
}

/// Each thread of a GPU branches by itself, so any value will do as a uniform one.
impl Control for Wgsl {
    type Uniform = Self;

    fn spread_float(value: F<Self>) -> F<Self> {
        value
    }

    fn spread_int(value: I<Self>) -> I<Self> {
        value
    }

    fn any(mask: M<Self>) -> M<Self> {
        mask
    }

    fn choose<T: Bundle<Lanes = Self>>(
        condition: M<Self>,
        then: impl FnOnce() -> T,
        otherwise: impl FnOnce() -> T,
    ) -> T {
        let mut shape = None;
        let nodes = tape::branch(condition.0, || fields(shape.insert(then())), || fields(&otherwise()));
        with_fields(&shape.expect("the first arm has run"), nodes)
    }

    fn only_if<T: Bundle<Lanes = Self>>(condition: M<Self>, state: &mut T, change: impl FnOnce(&mut T)) {
        let before = *state;
        let changed = || {
            change(state);
            *state
        };
        *state = Self::choose(condition, changed, || before);
    }

    fn for_each_up_to<T: Bundle<Lanes = Self>>(
        count: I<Self>,
        most: usize,
        state: &mut T,
        body: impl Fn(I<Self>, &mut T),
    ) {
        Self::for_each(count, None, Rounds { fixed: most, per_light: 0 }, state, body);
    }
}

impl Wgsl {
    /// A loop of `count` rounds, which is at most so many `rounds`. `body` is given each round's number. Any `skip`
    /// is a function of the kernels, which gives the first round to run from a certain one on.
    pub(crate) fn for_each<T: Bundle<Lanes = Self>>(
        count: I<Self>,
        skip: Option<&str>,
        rounds: Rounds,
        state: &mut T,
        body: impl Fn(I<Self>, &mut T),
    ) {
        let round = |number, nodes| {
            let mut inner = with_fields(state, nodes);
            body(I(number), &mut inner);
            fields(&inner)
        };
        *state = with_fields(state, tape::repeat(count.0, skip, rounds, fields(state), round));
    }
}
