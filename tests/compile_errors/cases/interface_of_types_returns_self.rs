use regiolect::prelude::*;

#[interface(Type)]
trait Cost {
    fn cheaper(&self) -> Self;
}

fn main() {}
