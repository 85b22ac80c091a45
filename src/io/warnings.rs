//! What a bad value in a file costs, and how the user is told.
//!
//! The rule is the same for every reader: a bad value costs the least thing that cannot be drawn without it, and a
//! warning says which. A file is refused only if it is cut off, past a limit, or left with nothing to draw.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::fmt::Display;
use std::hash::{BuildHasher, RandomState};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::text::printable;
use crate::error::{Error, ErrorKind, Result};

/// The warnings of one kind that are given in full. The rest are counted.
const NAMED: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Cost {
    /// A position or an index: the faces that use it.
    Faces,
    /// A transform: that node with its descendants, or that instance.
    Placement,
    /// A normal, uv, colour, tangent or weight: the vertex is drawn as if it had none.
    Attribute,
    /// A number of a material, light, sampler, lens or animation: its default is taken.
    Setting,
    /// An image that is missing, damaged or of an unknown kind: that map.
    Map,
    /// A library or a material that is missing: its faces get the default.
    Material,
    /// A camera's pose or lens: that view.
    View,
    /// Nothing is lost, but another file or name is taken for the one that was given.
    StandIn,
    /// What fogbow does not draw, or any other remark. The cause says all.
    Remark,
}

impl Cost {
    /// What comes before a cause, and what after the count of the others.
    fn words(self) -> [&'static str; 2] {
        match self {
            Self::Faces => ["faces are left out: ", "faults leave faces out"],
            Self::Placement => ["an object is left out: ", "objects are left out"],
            Self::Attribute => ["vertices are drawn without a value: ", "values of vertices are left out"],
            Self::Setting => ["a default is taken: ", "defaults are taken"],
            Self::Map => ["a texture is left out: ", "textures are left out"],
            Self::Material => ["a plain material is taken: ", "materials or libraries are missing"],
            Self::View => ["a view is skipped: ", "views are skipped"],
            Self::StandIn => ["", "stand-ins are taken"],
            Self::Remark => ["", "warnings"],
        }
    }
}

/// The causes of one cost. Which are kept does not depend on the order that threads give them in.
#[derive(Default)]
struct Causes {
    /// The shortest, so that line 9 comes before line 10.
    first: BTreeSet<(usize, String)>,
    hashes: HashSet<u64>,
}

/// Threads may share it.
#[derive(Default)]
pub(super) struct Warnings {
    causes: Mutex<BTreeMap<Cost, Causes>>,
    hasher: RandomState,
}

impl Warnings {
    fn causes(&self) -> MutexGuard<'_, BTreeMap<Cost, Causes>> {
        self.causes.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A cause counts once, however often it is given.
    pub(super) fn add(&self, cost: Cost, cause: impl Display) {
        let (cause, mut all) = (cause.to_string(), self.causes());
        let Causes { first, hashes } = all.entry(cost).or_default();
        hashes.insert(self.hasher.hash_one(&cause));
        first.insert((cause.len(), cause));
        if first.len() > if cost == Cost::Remark { 4 * NAMED } else { NAMED } {
            first.pop_last();
        }
    }

    /// The value of `result`, or else none and a warning. Only a limit is still an error.
    pub(super) fn salvage<T>(&self, cost: Cost, result: Result<T>) -> Result<Option<T>> {
        match result {
            Err(error) if error.kind() != ErrorKind::Limit => {
                self.add(cost, error);
                Ok(None)
            }
            other => other.map(Some),
        }
    }

    /// The first cause of any of these `costs`, as an error.
    pub(super) fn as_error(&self, costs: &[Cost]) -> Option<Error> {
        let all = self.causes();
        costs.iter().find_map(|cost| all.get(cost)?.first.first()).map(|(_, cause)| Error::invalid(cause))
    }

    /// A few plain lines for each cost. If the reading is `strict`, any is an error.
    pub(super) fn finish(&self, strict: bool) -> Result<Vec<String>> {
        let mut lines = Vec::new();
        for (cost, Causes { first, hashes }) in self.causes().iter() {
            let ([before, after], others) = (cost.words(), hashes.len().saturating_sub(first.len()));
            lines.extend(first.iter().map(|(_, cause)| printable(&format!("{before}{cause}"))));
            lines.extend((others > 0).then(|| format!("{others} more {after}")));
        }
        if strict && !lines.is_empty() { Err(Error::invalid(lines.join("; "))) } else { Ok(lines) }
    }
}
