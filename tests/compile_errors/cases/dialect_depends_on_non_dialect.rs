use regiolect::prelude::*;

struct Other;

#[derive(Dialect)]
#[dialect(depends(Other))]
struct Toy;

fn main() {}
