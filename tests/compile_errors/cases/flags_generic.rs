use regiolect::prelude::*;

#[flags]
enum Access<T> {
    Read,
    Write,
}

fn main() {
    _ = Access::Read | Access::Write;
}
