use regiolect::prelude::*;

#[derive(Dialect)]
struct Toy;

#[op(dialect = Toy, format($size attr-dict ":" type($result)))]
struct Step {
    #[field(default = 1)]
    size: Attr<I32>,
    result: OpResult,
}

pub fn user(builder: &mut Builder, value: Value) {
    let ty = value.ty(builder);
    let step = Step::builder(builder, ty).size(2).build();
    let size: i32 = step.size(builder);
    step.set_size(builder, size);
}

fn main() {}
