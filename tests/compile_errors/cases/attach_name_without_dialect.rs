use regiolect::prelude::*;

attach!(op = "step", traits(Pure));

fn main() {}
