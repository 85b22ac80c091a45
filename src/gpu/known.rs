//! What is known of a kernel's value before it runs: enough to decide the branches on a material's bits.

use wgpu::naga::{BinaryOperator, Literal};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Known {
    /// The bits that it may have, and those that it must. A truth value has all bits or none.
    Bits { some: i32, all: i32 },
    /// Of each member of a struct.
    Members(Vec<Known>),
}

impl Known {
    pub(super) const NOTHING: Self = Self::Bits { some: -1, all: 0 };

    fn exactly(bits: i32) -> Self {
        Self::Bits { some: bits, all: bits }
    }

    pub(super) fn of(literal: Literal) -> Self {
        match literal {
            Literal::I32(bits) => Self::exactly(bits),
            Literal::Bool(holds) => Self::exactly(-i32::from(holds)),
            _ => Self::NOTHING,
        }
    }

    pub(super) fn truth(&self) -> Option<bool> {
        match *self {
            Self::Bits { some, all } if some == all => Some(all != 0),
            _ => None,
        }
    }

    pub(super) fn member(self, index: usize) -> Self {
        match self {
            Self::Members(mut members) => members.swap_remove(index),
            Self::Bits { .. } => Self::NOTHING,
        }
    }

    /// With every bit flipped.
    pub(super) fn not(self) -> Self {
        match self {
            Self::Bits { some, all } => Self::Bits { some: !all, all: !some },
            Self::Members(_) => Self::NOTHING,
        }
    }

    /// Of a value that is this or the `other`.
    pub(super) fn either(self, other: Self) -> Self {
        match (self, other) {
            (Self::Bits { some, all }, Self::Bits { some: other_some, all: other_all }) => {
                Self::Bits { some: some | other_some, all: all & other_all }
            }
            (Self::Members(a), Self::Members(b)) => {
                Self::Members(a.into_iter().zip(b).map(|(a, b)| a.either(b)).collect())
            }
            _ => Self::NOTHING,
        }
    }

    /// The operands are asked for only if they can tell something.
    pub(super) fn binary(operator: BinaryOperator, operands: impl FnOnce() -> [Self; 2]) -> Self {
        use BinaryOperator::*;
        if !matches!(operator, And | LogicalAnd | InclusiveOr | LogicalOr | Equal | NotEqual) {
            return Self::NOTHING;
        }
        let [Self::Bits { some: a_some, all: a_all }, Self::Bits { some: b_some, all: b_all }] = operands() else {
            return Self::NOTHING;
        };
        let may_be_equal = a_all & !b_some == 0 && b_all & !a_some == 0;
        let are_equal = may_be_equal && a_some == a_all && b_some == b_all;
        let equal = Self::Bits { some: -i32::from(may_be_equal), all: -i32::from(are_equal) };
        match operator {
            And | LogicalAnd => Self::Bits { some: a_some & b_some, all: a_all & b_all },
            InclusiveOr | LogicalOr => Self::Bits { some: a_some | b_some, all: a_all | b_all },
            Equal => equal,
            _ => equal.not(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn allows(known: &Known, value: i32) -> bool {
        matches!(*known, Known::Bits { some, all } if value & !some == 0 && all & !value == 0)
    }

    #[test]
    fn what_is_known_of_a_result_holds_for_all_operands() {
        use BinaryOperator::*;
        // Every state of knowledge of three bits, each with every value that it allows.
        let states = (0..64).map(|both| Known::Bits { some: both >> 3, all: both & 7 });
        let cases = Vec::from_iter(states.flat_map(|known| (0..8).map(move |value| (known.clone(), value))));
        let cases = Vec::from_iter(cases.into_iter().filter(|(known, value)| allows(known, *value)));
        assert_eq!(cases.len(), 64);
        for (first, a) in &cases {
            assert!(allows(&first.clone().not(), !a));
            for (second, b) in &cases {
                let either = first.clone().either(second.clone());
                assert!(allows(&either, *a) && allows(&either, *b));
                let results = [a & b, a | b, -i32::from(a == b), -i32::from(a != b), a + b];
                for (operator, result) in [And, InclusiveOr, Equal, NotEqual, Add].into_iter().zip(results) {
                    let known = Known::binary(operator, || [first.clone(), second.clone()]);
                    assert!(allows(&known, result), "{operator:?} of {first:?} and {second:?} gave {known:?}");
                }
            }
        }
    }
}
