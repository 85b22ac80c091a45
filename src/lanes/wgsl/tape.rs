//! The record of one function: its expressions in order, and the scopes that they lie in.
//!
//! An expression has one value for good. What a branch or a loop changes goes through a `var`, which is read only once
//! that has ended. So an expression can be shared or written in place freely, and whatever is not needed is left out.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::{Add, Mul};

/// An expression is written in place if it is used once and is no longer than this. Others get a name.
const INLINE_LENGTH: usize = 72;
const LINE_LENGTH: usize = 116;

/// An entry's place on the tape.
pub(crate) type Node = usize;
/// Nodes with their WGSL types.
pub(super) type Typed = Vec<(Node, &'static str)>;

/// The most times that a thread goes round a function's loops, in all.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Rounds {
    pub(crate) fixed: usize,
    pub(crate) per_light: usize,
}

impl Add for Rounds {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { fixed: self.fixed + other.fixed, per_light: self.per_light + other.per_light }
    }
}

impl Mul for Rounds {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        assert!(self.per_light * other.per_light == 0, "a loop over the lights lies within another");
        Self { fixed: self.fixed * other.fixed, per_light: self.fixed * other.per_light + self.per_light * other.fixed }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    /// A constant, a parameter or a field, which is always written in place.
    Name,
    Expression,
    /// An expression that must be worked out where it stands, since it reads a `var` that is about to change.
    Snapshot,
    /// A `var`, or a loop's counter if it has no text.
    Variable,
    /// A line. It ends a scope if it begins with a brace, and opens one if it ends with one.
    Statement,
}

struct Entry {
    role: Role,
    /// With `@` for each operand.
    text: String,
    operands: Vec<Node>,
    /// What else must be written if this is.
    needs: Vec<Node>,
}

#[derive(Default)]
struct Tape {
    entries: Vec<Entry>,
    /// The order in which they are written.
    order: Vec<Node>,
    /// The expressions that can be named from here, by scope.
    scopes: Vec<HashMap<(String, Vec<Node>), Node>>,
    rounds: Rounds,
}

thread_local!(static TAPE: RefCell<Tape> = RefCell::default());

fn tape<R>(work: impl FnOnce(&mut Tape) -> R) -> R {
    TAPE.with_borrow_mut(work)
}

impl Tape {
    fn push(&mut self, role: Role, text: impl Into<String>, operands: &[Node]) -> Node {
        self.entries.push(Entry { role, text: text.into(), operands: operands.to_vec(), needs: Vec::new() });
        self.order.push(self.entries.len() - 1);
        self.entries.len() - 1
    }

    /// As `push`, for an entry that is written just before another.
    fn insert(&mut self, before: Node, role: Role, text: impl Into<String>, operands: &[Node]) -> Node {
        let node = self.push(role, text, operands);
        let place = self.order.iter().rposition(|&other| other == before).expect("that entry is on the tape");
        self.order[place..].rotate_right(1);
        node
    }

    fn shared(&mut self, role: Role, text: String, operands: &[Node]) -> Node {
        let key = (text, operands.to_vec());
        if let Some(&known) = self.scopes.iter().find_map(|scope| scope.get(&key)) {
            return known;
        }
        let node = self.push(role, key.0.clone(), operands);
        if self.scopes.is_empty() {
            self.scopes.push(HashMap::new());
        }
        self.scopes.last_mut().map(|scope| scope.insert(key, node));
        node
    }

    fn open(&mut self, text: &str, operands: &[Node]) -> Node {
        self.scopes.push(HashMap::new());
        self.push(Role::Statement, text, operands)
    }

    fn close(&mut self, text: &str) -> Node {
        self.scopes.pop();
        if text.ends_with('{') { self.open(text, &[]) } else { self.push(Role::Statement, text, &[]) }
    }
}

/// An expression, in which each `@` stands for an operand.
pub(crate) fn node(text: impl Into<String>, operands: &[Node]) -> Node {
    tape(|tape| tape.shared(Role::Expression, text.into(), operands))
}

pub(crate) fn name(text: impl Into<String>) -> Node {
    tape(|tape| tape.shared(Role::Name, text.into(), &[]))
}

pub(crate) fn field(owner: Node, name: &str) -> Node {
    tape(|tape| tape.shared(Role::Name, format!("@.{name}"), &[owner]))
}

pub(super) fn statement(text: impl Into<String>, operands: &[Node]) -> Node {
    tape(|tape| tape.push(Role::Statement, text, operands))
}

/// The values that `then` gives if the condition holds, and else those of `otherwise`.
pub(super) fn branch(condition: Node, then: impl FnOnce() -> Typed, otherwise: impl FnOnce() -> Typed) -> Vec<Node> {
    let opening = tape(|tape| tape.open("if @ {", &[condition]));
    let (first, middle) = (then(), tape(|tape| tape.close("} else {")));
    let (second, end) = (otherwise(), tape(|tape| tape.close("}")));
    let merge = |((a, kind), (b, _)): ((Node, &str), (Node, &str))| {
        tape(|tape| {
            if a == b {
                return a;
            }
            // What was there before the branch is the variable's first value, and then needs no `else`.
            let (variable, arms) = match b < opening {
                true => (tape.insert(opening, Role::Variable, " = @", &[b]), vec![(middle, a)]),
                false => (tape.insert(opening, Role::Variable, format!(": {kind}"), &[]), vec![(middle, a), (end, b)]),
            };
            let assign = |(before, value)| tape.insert(before, Role::Statement, "@ = @;", &[variable, value]);
            let assignments: Vec<_> = arms.into_iter().map(assign).collect();
            tape.entries[variable].needs = [assignments, vec![opening, middle, end]].concat();
            variable
        })
    };
    first.into_iter().zip(second).map(merge).collect()
}

/// The values after `count` rounds. `round` takes a round's number and its values, and gives the next. Any `skip` names a
/// function that gives the first round to run from a certain one on.
pub(super) fn repeat(
    count: Node,
    skip: Option<&str>,
    rounds: Rounds,
    first: Typed,
    round: impl FnOnce(Node, Vec<Node>) -> Typed,
) -> Vec<Node> {
    let counter = tape(|tape| tape.push(Role::Variable, "", &[]));
    let opening = tape(|tape| match skip {
        None => tape.open("for (var @ = 0; @ < @; @++) {", &[counter, counter, count, counter]),
        Some(skip) => tape.open(
            &format!("for (var @ = {skip}(0); @ < @; @ = {skip}(@ + 1)) {{"),
            &[counter, counter, count, counter, counter],
        ),
    });
    let snapshots: Vec<_> =
        first.iter().map(|&(node, _)| tape(|tape| tape.push(Role::Snapshot, "@", &[node]))).collect();
    let outer = tape(|tape| std::mem::take(&mut tape.rounds));
    let (next, end) = (round(counter, snapshots.clone()), tape(|tape| tape.close("}")));
    tape(|tape| {
        tape.rounds = outer + rounds + rounds * tape.rounds;
        let mut carry = |first: Node, snapshot: Node, next: Node| {
            if next == snapshot {
                tape.entries[snapshot].role = Role::Name;
                return first;
            }
            let variable = tape.insert(opening, Role::Variable, " = @", &[first]);
            tape.entries[snapshot].operands = vec![variable];
            tape.entries[variable].needs =
                vec![tape.insert(end, Role::Statement, "@ = @;", &[variable, next]), opening, end];
            variable
        };
        first
            .into_iter()
            .zip(snapshots)
            .zip(next)
            .map(|((first, snapshot), next)| carry(first.0, snapshot, next.0))
            .collect()
    })
}

/// Ends the function whose effect is these `statements`, and gives its body and its loops' rounds.
pub(super) fn finish(statements: &[Node]) -> (String, Rounds) {
    let Tape { entries, order, rounds, .. } = TAPE.take();
    let (mut uses, mut pending) = (vec![0; entries.len()], statements.to_vec());
    while let Some(node) = pending.pop() {
        uses[node] += 1;
        // A name is written in place each time, and its operand with it.
        if uses[node] == 1 || entries[node].role == Role::Name {
            pending.extend(entries[node].operands.iter().chain(&entries[node].needs));
        }
    }
    let (mut lines, mut texts, mut named) = (Vec::<String>::new(), vec![String::new(); entries.len()], 0..);
    for node in order.into_iter().filter(|&node| uses[node] > 0) {
        let Entry { role, text, operands, .. } = &entries[node];
        let text = operands.iter().fold(text.clone(), |text, &operand| text.replacen('@', &texts[operand], 1));
        let mut declare = |keyword: &str, rest: String| {
            let name = format!("t{}", named.next().unwrap_or_default());
            lines.extend((!rest.is_empty()).then(|| format!("{keyword} {name}{rest};")));
            name
        };
        texts[node] = match role {
            Role::Name => text,
            Role::Expression if uses[node] == 1 && text.len() <= INLINE_LENGTH => text,
            Role::Expression | Role::Snapshot => declare("let", format!(" = {text}")),
            Role::Variable => declare("var", text),
            Role::Statement => {
                lines.pop_if(|last| text == "}" && last == "} else {");
                lines.push(text);
                continue;
            }
        };
    }
    let (mut body, mut depth) = (String::new(), 1);
    for line in lines {
        depth -= usize::from(line.starts_with('}'));
        body += &(wrapped(&"    ".repeat(depth), &line) + "\n");
        depth += usize::from(line.ends_with('{'));
    }
    (body, rounds)
}

/// `line`, broken after commas where it is too long.
pub(super) fn wrapped(indent: &str, line: &str) -> String {
    let mut lines = vec![indent.to_string()];
    for piece in line.split_inclusive(", ") {
        match lines.last_mut() {
            Some(last) if last.len() + piece.len() <= LINE_LENGTH || last.trim().is_empty() => *last += piece,
            _ => lines.push(format!("{indent}    {piece}")),
        }
    }
    lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
}
