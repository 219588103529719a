use regiolect::prelude::*;

attach!(traits(Pure));

fn main() {}
