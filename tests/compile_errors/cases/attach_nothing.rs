use regiolect::prelude::*;

attach!(op = "other.step");

fn main() {}
