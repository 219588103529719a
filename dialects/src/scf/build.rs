//! Builders that take a closure for each region, and work out the result types.
//!
//! Regions are filled before their op exists, since its result types can follow from them.

use std::ops::Range;

use regiolect::Mixed;
use regiolect::prelude::*;

use super::{
    Condition, ExecuteRegion, For, Forall, If, InParallel, IndexSwitch, Parallel, Reduce, ReduceReturn, While, Yield,
};

/// A new block that yields what `build` gives, and the types of those values.
#[track_caller]
fn yielding_block<Values: AsRef<[Value]>>(
    builder: &mut Builder,
    types: &[Type],
    build: impl FnOnce(&mut Builder, &[Value]) -> Values,
) -> (Block, Vec<Type>) {
    let (block, values) = builder.open_block(types, build);
    Yield::builder(builder, values.as_ref()).inserted_at(InsertPoint::End(block)).build();
    (block, builder.types_of(values.as_ref()))
}

impl For {
    /// Builds a loop. `body` gets the counter and the carried values, and gives those for the next iteration.
    #[track_caller]
    pub fn define<Values: AsRef<[Value]>>(
        builder: &mut Builder,
        range: Range<Value>,
        step: Value,
        inits: &[Value],
        body: impl FnOnce(&mut Builder, Value, &[Value]) -> Values,
    ) -> Self {
        let types = builder.types_of([step].iter().chain(inits));
        let (block, _) = yielding_block(builder, &types, |builder, all| body(builder, all[0], &all[1..]));
        Self::build(builder, range.start, range.end, step, inits, &types[1..]).with_blocks(builder, &[block])
    }
}

impl While {
    /// Builds a loop. `before` gets the carried values, and gives the condition and the values that are either the
    /// results or the arguments of `after`. That gives the carried values for the next iteration.
    #[track_caller]
    pub fn define<Passed: AsRef<[Value]>, Carried: AsRef<[Value]>>(
        builder: &mut Builder,
        inits: &[Value],
        before: impl FnOnce(&mut Builder, &[Value]) -> (Value, Passed),
        after: impl FnOnce(&mut Builder, &[Value]) -> Carried,
    ) -> Self {
        let (first, (condition, passed)) = builder.open_block(&builder.types_of(inits), before);
        Condition::builder(builder, condition, passed.as_ref()).inserted_at(InsertPoint::End(first)).build();
        let types = builder.types_of(passed.as_ref());
        let (second, _) = yielding_block(builder, &types, after);
        Self::build(builder, inits, &types).with_blocks(builder, &[first, second])
    }
}

impl If {
    /// Builds a conditional whose results are the values that either closure gives.
    #[track_caller]
    pub fn define<Values: AsRef<[Value]>>(
        builder: &mut Builder,
        condition: Value,
        then: impl FnOnce(&mut Builder) -> Values,
        otherwise: impl FnOnce(&mut Builder) -> Values,
    ) -> Self {
        let (first, types) = yielding_block(builder, &[], |builder, _| then(builder));
        let (second, _) = yielding_block(builder, &[], |builder, _| otherwise(builder));
        Self::build(builder, condition, &types).with_blocks(builder, &[first, second])
    }

    /// Builds a conditional with no results and no `else`.
    #[track_caller]
    pub fn when(builder: &mut Builder, condition: Value, then: impl FnOnce(&mut Builder)) -> Self {
        let (block, _) = yielding_block(builder, &[], |builder, _| {
            then(builder);
            []
        });
        Self::build(builder, condition, &[]).with_blocks(builder, &[block])
    }
}

impl IndexSwitch {
    /// Builds a switch. `body` gets `None` for the default and then each case, and gives the results for it.
    #[track_caller]
    pub fn define<Values: AsRef<[Value]>>(
        builder: &mut Builder,
        arg: Value,
        cases: &[i64],
        mut body: impl FnMut(&mut Builder, Option<i64>) -> Values,
    ) -> Self {
        let (default, types) = yielding_block(builder, &[], |builder, _| body(builder, None));
        let mut blocks = vec![default];
        for &case in cases {
            blocks.push(yielding_block(builder, &[], |builder, _| body(builder, Some(case))).0);
        }
        Self::build(builder, arg, cases, &types, cases.len()).with_blocks(builder, &blocks)
    }
}

impl ExecuteRegion {
    /// Builds a region of one block, whose results are the values that `body` gives.
    #[track_caller]
    pub fn define<Values: AsRef<[Value]>>(builder: &mut Builder, body: impl FnOnce(&mut Builder) -> Values) -> Self {
        let (block, types) = yielding_block(builder, &[], |builder, _| body(builder));
        Self::build(builder, &types).with_blocks(builder, &[block])
    }
}

impl Parallel {
    /// Builds a loop with a range and a step for each dimension. `body` gets the counters, and gives a value for each
    /// init. `combine` gets the position of each of those, and two values to make one of.
    #[track_caller]
    pub fn define<Values: AsRef<[Value]>>(
        builder: &mut Builder,
        dimensions: &[(Range<Value>, Value)],
        inits: &[Value],
        body: impl FnOnce(&mut Builder, &[Value]) -> Values,
        mut combine: impl FnMut(&mut Builder, usize, Value, Value) -> Value,
    ) -> Self {
        let (block, values) = builder.open_block(&vec![Type::INDEX; dimensions.len()], body);
        let (values, mut reductions) = (values.as_ref(), Vec::new());
        for (index, ty) in builder.types_of(values).into_iter().enumerate() {
            let (reduction, result) = builder.open_block(&[ty, ty], |it, pair| combine(it, index, pair[0], pair[1]));
            ReduceReturn::builder(builder, result).inserted_at(InsertPoint::End(reduction)).build();
            reductions.push(reduction);
        }
        let reduce = Reduce::builder(builder, values, values.len()).inserted_at(InsertPoint::End(block)).build();
        reduce.with_blocks(builder, &reductions);
        let (lower, upper, steps): (Vec<_>, Vec<_>, Vec<_>) =
            dimensions.iter().map(|(range, step)| (range.start, range.end, *step)).collect();
        let types = builder.types_of(inits);
        Self::build(builder, &lower, &upper, &steps, inits, &types).with_blocks(builder, &[block])
    }
}

impl Forall {
    /// Builds a loop that counts from 0 by 1 in each dimension. Both closures get the counters and the shared outputs.
    /// `write` builds the ops in the terminator, and also gets what `body` gave.
    #[track_caller]
    pub fn define<T>(
        builder: &mut Builder,
        sizes: &[Mixed],
        outputs: &[Value],
        body: impl FnOnce(&mut Builder, &[Value], &[Value]) -> T,
        write: impl FnOnce(&mut Builder, &[Value], &[Value], T),
    ) -> Self {
        let (rank, results) = (sizes.len(), builder.types_of(outputs));
        let types = [vec![Type::INDEX; rank], results.clone()].concat();
        let (block, (writes, ())) = builder.open_block(&types, |builder, arguments| {
            let (counters, shared) = arguments.split_at(rank);
            let computed = body(builder, counters, shared);
            builder.open_block(&[], |builder, _| write(builder, counters, shared, computed))
        });
        InParallel::builder(builder).inserted_at(InsertPoint::End(block)).build().with_blocks(builder, &[writes]);
        let ((values, constants), zeros, ones) = (Mixed::split(sizes), vec![0; rank], vec![1; rank]);
        let forall = Self::build(builder, &[], &zeros, &values, &constants, &[], &ones, outputs, &results);
        forall.with_blocks(builder, &[block])
    }
}
