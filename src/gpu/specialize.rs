//! Cuts a kernel down to the code that its profile can reach, before a driver sees it.
//!
//! A driver inlines every call before it looks for dead code, so it would take as long over a plain material as over all the
//! features: half a minute on NVIDIA's. Here each function is copied for what is [known](Known) of its arguments, with only the
//! branches that can be taken. Those with no branch are inlined, which drops the fields that a loader reads in vain.

use std::collections::HashMap;

use wgpu::naga::compact::{KeepUnused, compact};
use wgpu::naga::proc::{ConstantEvaluator, Emitter, ExpressionKindTracker, Layouter};
use wgpu::naga::{Arena, AtomicFunction, Block, Expression, Function, Handle, Module, Span, Statement, TypeInner};

use super::known::Known;

type Value = Handle<Expression>;
/// A function, and what is known of its arguments.
type Usage = (Handle<Function>, Vec<Known>);

pub(super) fn specialize(mut module: Module) -> Module {
    let (sources, main) = (module.functions.take(), std::mem::take(&mut module.entry_points[0].function));
    let mut program = Program { module, sources: &sources, copies: HashMap::new(), layouter: Layouter::default() };
    let (main, _) = program.copy(&main, &vec![Known::NOTHING; main.arguments.len()]);
    program.module.entry_points[0].function = main;
    compact(&mut program.module, KeepUnused::No);
    program.module
}

struct Program<'a> {
    module: Module,
    sources: &'a Arena<Function>,
    /// Each one's copy, and what is known of its result.
    copies: HashMap<Usage, (Handle<Function>, Known)>,
    layouter: Layouter,
}

impl<'a> Program<'a> {
    fn copy(&mut self, source: &'a Function, arguments: &[Known]) -> (Function, Known) {
        let (name, result) = (source.name.clone(), source.result.clone());
        let function = Function { name, arguments: source.arguments.clone(), result, ..Function::default() };
        let (kinds, given) = (ExpressionKindTracker::new(), HashMap::new());
        let mut writer = Writer { program: self, function, kinds, given, result: None };
        let arguments = Vec::from_iter((0..).zip(arguments).map(|(index, known)| {
            let value = writer.append(Expression::FunctionArgument(index));
            writer.given.insert(value, known.clone());
            value
        }));
        writer.copy_block(&mut Reader::new(source, arguments), &source.body);
        (writer.function, writer.result.unwrap_or(Known::NOTHING))
    }
}

/// A function that is being copied or inlined.
struct Reader<'a> {
    source: &'a Function,
    arguments: Vec<Value>,
    /// The copy of each of its expressions.
    values: Vec<Option<Value>>,
    /// And of each of its variables, which several expressions may name.
    variables: Vec<Option<Value>>,
}

impl<'a> Reader<'a> {
    fn new(source: &'a Function, arguments: Vec<Value>) -> Self {
        let [values, variables] =
            [source.expressions.len(), source.local_variables.len()].map(|count| vec![None; count]);
        Self { source, arguments, values, variables }
    }
}

/// A copy in the making. Its function's body is the block that is being written.
struct Writer<'a, 'p> {
    program: &'p mut Program<'a>,
    function: Function,
    kinds: ExpressionKindTracker,
    /// What is known of its arguments, of its calls' results, and of what it loads.
    given: HashMap<Value, Known>,
    /// And of all that it has returned so far.
    result: Option<Known>,
}

impl<'a> Writer<'a, '_> {
    fn push(&mut self, statement: Statement) {
        self.function.body.push(statement, Span::UNDEFINED);
    }

    /// Works out what is constant, as naga's writers expect. The results of statements are not emitted.
    fn append(&mut self, expression: Expression) -> Value {
        use Expression::*;
        let (Function { expressions, body, .. }, mut emitter) = (&mut self.function, Emitter::default());
        if !matches!(expression, CallResult(_) | AtomicResult { .. } | WorkGroupUniformLoadResult { .. }) {
            emitter.start(expressions);
        }
        let Program { module, layouter, .. } = &mut *self.program;
        let value = ConstantEvaluator::for_wgsl_function(
            module,
            expressions,
            &mut self.kinds,
            layouter,
            &mut emitter,
            body,
            false,
        )
        .try_eval_and_append(expression, Span::UNDEFINED)
        .expect("no constant of the kernels overflows");
        if emitter.is_running() {
            body.extend(emitter.finish(expressions));
        }
        value
    }

    /// The members, if the value is put together from one for each index.
    fn members(&self, value: Value) -> Option<&[Value]> {
        let Expression::Compose { ty, ref components } = self.function.expressions[value] else { return None };
        match self.program.module.types[ty].inner {
            TypeInner::Vector { size, .. } if size as usize != components.len() => None,
            _ => Some(components),
        }
    }

    fn known(&self, value: Value) -> Known {
        let module = &self.program.module;
        match self.function.expressions[value] {
            Expression::Literal(literal) => Known::of(literal),
            Expression::Constant(constant) => match module.global_expressions[module.constants[constant].init] {
                Expression::Literal(literal) => Known::of(literal),
                _ => Known::NOTHING,
            },
            Expression::Compose { ty, ref components }
                if matches!(module.types[ty].inner, TypeInner::Struct { .. }) =>
            {
                Known::Members(components.iter().map(|&member| self.known(member)).collect())
            }
            Expression::AccessIndex { base, index } => self.known(base).member(index as usize),
            Expression::Unary { op, expr } if op != wgpu::naga::UnaryOperator::Negate => self.known(expr).not(),
            Expression::Binary { op, left, right } => {
                Known::binary(op, || [left, right].map(|value| self.known(value)))
            }
            Expression::Select { accept, reject, .. } => self.known(accept).either(self.known(reject)),
            _ => self.given.get(&value).cloned().unwrap_or(Known::NOTHING),
        }
    }

    /// What the last statement put in a function's own variable. The outcome of `&&` and of `||` takes that way.
    fn just_stored(&self, variable: Value) -> Option<Value> {
        let is_own = matches!(self.function.expressions[variable], Expression::LocalVariable(_));
        match self.function.body.last() {
            Some(&Statement::Store { pointer, value }) if is_own && pointer == variable => Some(value),
            _ => None,
        }
    }

    /// The copy of an expression. One that needs no emitting is made when it is first used.
    fn value(&mut self, reader: &mut Reader, source: Value) -> Value {
        use Expression::*;
        if let Some(value) = reader.values[source.index()] {
            return value;
        }
        let mut expression = reader.source.expressions[source].clone();
        operands(&mut expression).into_iter().for_each(|operand| *operand = self.value(reader, *operand));
        let value = match expression {
            FunctionArgument(index) => reader.arguments[index as usize],
            LocalVariable(own) => reader.variables[own.index()].unwrap_or_else(|| {
                let mut variable = reader.source.local_variables[own].clone();
                variable.init = variable.init.map(|init| self.value(reader, init));
                let variable = self.function.local_variables.append(variable, Span::UNDEFINED);
                *reader.variables[own.index()].insert(self.append(LocalVariable(variable)))
            }),
            AccessIndex { base, index } => match self.members(base) {
                Some(members) => members[index as usize],
                None => self.append(expression),
            },
            Load { pointer } => {
                let stored = self.just_stored(pointer).map(|value| self.known(value));
                let value = self.append(expression);
                self.given.extend(stored.map(|known| (value, known)));
                value
            }
            _ => self.append(expression),
        };
        *reader.values[source.index()].insert(value)
    }

    fn nested(&mut self, reader: &mut Reader<'a>, source: &Block) -> Block {
        let outer = std::mem::take(&mut self.function.body);
        self.copy_block(reader, source);
        std::mem::replace(&mut self.function.body, outer)
    }

    /// It stops after a statement that leaves the block.
    fn copy_block(&mut self, reader: &mut Reader<'a>, source: &[Statement]) {
        for statement in source {
            if self.function.body.last().is_some_and(Statement::is_terminator) {
                return;
            }
            self.copy_statement(reader, statement);
        }
    }

    fn copy_statement(&mut self, reader: &mut Reader<'a>, source: &Statement) {
        use Statement::*;
        let statement = match *source {
            Emit(ref range) => return range.clone().for_each(|value| _ = self.value(reader, value)),
            Block(ref block) => return self.copy_block(reader, block),
            Call { function, ref arguments, result } => {
                let arguments = arguments.iter().map(|&argument| self.value(reader, argument)).collect();
                let value = self.call(function, arguments);
                return result.into_iter().for_each(|result| reader.values[result.index()] = value);
            }
            If { condition, ref accept, ref reject } => {
                let condition = self.value(reader, condition);
                if let Some(holds) = self.known(condition).truth() {
                    return self.copy_block(reader, if holds { accept } else { reject });
                }
                If { condition, accept: self.nested(reader, accept), reject: self.nested(reader, reject) }
            }
            Loop { ref body, ref continuing, break_if: None } => {
                Loop { body: self.nested(reader, body), continuing: self.nested(reader, continuing), break_if: None }
            }
            Return { value: Some(value) } => {
                let value = self.value(reader, value);
                self.result = self.result.take().into_iter().chain([self.known(value)]).reduce(Known::either);
                Return { value: Some(value) }
            }
            Store { pointer, value } => {
                Store { pointer: self.value(reader, pointer), value: self.value(reader, value) }
            }
            Atomic { pointer, fun, value, result } if !matches!(fun, AtomicFunction::Exchange { .. }) => {
                let [pointer, value] = [pointer, value].map(|operand| self.value(reader, operand));
                Atomic { pointer, fun, value, result: result.map(|result| self.value(reader, result)) }
            }
            WorkGroupUniformLoad { pointer, result } => {
                WorkGroupUniformLoad { pointer: self.value(reader, pointer), result: self.value(reader, result) }
            }
            Return { value: None } | Break | Continue | ControlBarrier(_) => source.clone(),
            _ => unreachable!("no kernel has {source:?}"),
        };
        self.push(statement);
    }

    /// Calls a copy of a function, or inlines it, and gives its result.
    fn call(&mut self, function: Handle<Function>, arguments: Vec<Value>) -> Option<Value> {
        let source = &self.program.sources[function];
        let is_plain =
            |statement: &_| matches!(statement, Statement::Emit(_) | Statement::Call { .. } | Statement::Store { .. });
        if let Some((&Statement::Return { value }, rest)) = source.body.split_last()
            && source.local_variables.is_empty()
            && rest.iter().all(is_plain)
        {
            let mut reader = Reader::new(source, arguments);
            self.copy_block(&mut reader, rest);
            return value.map(|value| self.value(&mut reader, value));
        }
        let key = (function, Vec::from_iter(arguments.iter().map(|&argument| self.known(argument))));
        let (function, known) = self.program.copies.get(&key).cloned().unwrap_or_else(|| {
            let (copy, known) = self.program.copy(source, &key.1);
            let copy = (self.program.module.functions.append(copy, Span::UNDEFINED), known);
            self.program.copies.insert(key, copy.clone());
            copy
        });
        let result = source.result.as_ref().map(|_| self.append(Expression::CallResult(function)));
        self.given.extend(result.map(|result| (result, known)));
        self.push(Statement::Call { function, arguments, result });
        result
    }
}

fn operands(expression: &mut Expression) -> Vec<&mut Value> {
    use Expression::*;
    match expression {
        Compose { components, .. } => components.iter_mut().collect(),
        AccessIndex { base: a, .. } | Splat { value: a, .. } | Swizzle { vector: a, .. } | Load { pointer: a } => {
            vec![a]
        }
        Unary { expr: a, .. } | As { expr: a, .. } | Bitcast { expr: a, .. } | Relational { argument: a, .. } => {
            vec![a]
        }
        Access { base: a, index: b } | Binary { left: a, right: b, .. } => vec![a, b],
        Select { condition, accept, reject } => vec![condition, accept, reject],
        Math { arg, arg1, arg2, arg3, .. } => [arg1, arg2, arg3].into_iter().flatten().chain([arg]).collect(),
        ImageLoad { image, coordinate, array_index, sample, level } => {
            [array_index, sample, level].into_iter().flatten().chain([image, coordinate]).collect()
        }
        AtomicResult { .. } | WorkGroupUniformLoadResult { .. } => Vec::new(),
        _ if expression.needs_pre_emit() => Vec::new(),
        _ => unreachable!("no kernel has {expression:?}"),
    }
}

#[cfg(test)]
mod tests {
    use wgpu::naga::{Literal, front};

    use super::*;

    /// The numbers over 100 that are left of a kernel whose variants may have the bits of `some`, and have those of `all`.
    fn left_of(some: i32, all: i32) -> Vec<i32> {
        let source = format!(
            "@group(0) @binding(0) var<storage, read_write> words: array<i32>;
            struct Variant {{ features: i32, other: i32 }}
            fn variant() -> Variant {{ return Variant((words[0] & {some}) | {all}, words[3]); }}
            fn shade(own: Variant) -> i32 {{
                if (own.features & 1) != 0 && words[1] > 0 {{ return 101; }}
                if (own.features & 6) == 2 {{ return 102; }}
                return 103;
            }}
            @compute @workgroup_size(1) fn main() {{ words[2] = shade(variant()) + words[variant().features + 104]; }}"
        );
        let module = specialize(front::wgsl::parse_str(&source).unwrap());
        let functions = module.functions.iter().map(|(_, function)| function).chain([&module.entry_points[0].function]);
        let number = |(_, expression): (_, &Expression)| match *expression {
            Expression::Literal(Literal::I32(number @ 101..)) => Some(number),
            _ => None,
        };
        functions.flat_map(|function| function.expressions.iter()).filter_map(number).collect()
    }

    #[test]
    fn only_the_branches_that_a_profile_can_take_are_left() {
        assert_eq!(left_of(7, 0), [101, 102, 103, 104]);
        assert_eq!(left_of(6, 0), [102, 103, 104]);
        assert_eq!(left_of(5, 0), [101, 103, 104]);
        assert_eq!(left_of(2, 2), [102, 104]);
    }
}
