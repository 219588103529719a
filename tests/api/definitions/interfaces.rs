//! Interfaces on ops, types and attributes, and attaching them to what other crates define.

use regiolect::prelude::*;
use regiolect_dialects::arith::{AddI, MulI};

use super::{first, new_ir, read, rejects, round_trips};

#[derive(Dialect)]
struct Faces;

#[interface]
trait Cost {
    fn cycles(self, ir: &Ir) -> u32;

    fn is_cheap(self, ir: &Ir) -> bool {
        self.cycles(ir) < 10
    }
}

#[op(dialect = Faces, implements(Cost), format($length attr-dict))]
struct Wait {
    length: Attr<u32>,
}

impl Cost for Wait {
    fn cycles(self, ir: &Ir) -> u32 {
        self.length(ir)
    }
}

attach!(op = AddI, implements(Cost));

impl Cost for AddI {
    fn cycles(self, _: &Ir) -> u32 {
        1
    }
}

struct NeedsOperand;

impl OpTrait for NeedsOperand {
    fn verify(op: Op, ir: &Verifier) -> Result {
        ensure!(!op.operands(ir).is_empty(), "needs an operand");
        Ok(())
    }
}

attach!(op = "foreign.spin", handle = Spin, traits(Pure, NeedsOperand), implements(Cost));
attach!(op = "faces.wait", traits(NoMemoryEffect));

impl Cost for Spin {
    fn cycles(self, _: &Ir) -> u32 {
        99
    }

    fn is_cheap(self, _: &Ir) -> bool {
        true
    }
}

#[test]
fn a_cast_finds_own_attached_and_default_methods() {
    let (ir, scope) = read(
        "faces.wait 20\n%0 = arith.addi %arg0, %arg0 : i32\n%1 = arith.muli %0, %0 : i32\n\"foreign.spin\"(%0) : (i32) -> ()",
    );
    let costs: Vec<_> = scope.ops_of_type::<AnyCost>(&ir).map(|op| (op.cycles(&ir), op.is_cheap(&ir))).collect();
    assert_eq!(costs, [(20, false), (1, true), (99, true)]);
    assert!(!scope.ops_of_type::<MulI>(&ir).next().unwrap().is::<AnyCost>(&ir));
}

#[test]
fn traits_attach_by_name() {
    let (ir, spin) = first::<Spin>("\"foreign.spin\"(%arg0) : (i32) -> ()");
    assert!(spin.is_pure(&ir));
    rejects("\"foreign.spin\"() : () -> ()", "'foreign.spin' op needs an operand");
    let (ir, wait) = first::<Wait>("faces.wait 1");
    assert!(wait.is_memory_effect_free(&ir));
}

#[interface(Type)]
trait Stored {
    fn bits(&self) -> u32;

    fn bytes(&self) -> u32 {
        self.bits().div_ceil(8)
    }
}

#[derive(Type)]
#[ty(dialect = Faces, implements(Stored))]
struct Bits {
    count: u32,
}

impl Stored for Bits {
    fn bits(&self) -> u32 {
        self.count
    }
}

#[derive(Type)]
#[ty(dialect = Faces)]
struct Handle;

attach!(ty = Handle, implements(Stored));

impl Stored for Handle {
    fn bits(&self) -> u32 {
        64
    }
}

attach!(ty = IntegerType, implements(Stored));

impl Stored for IntegerType {
    fn bits(&self) -> u32 {
        self.width
    }
}

#[test]
fn types_have_interfaces() {
    let ir = new_ir();
    let bytes = |text| ir.parse_type(text).unwrap().interface::<dyn Stored>(&ir).map(Stored::bytes);
    assert_eq!(["!faces.bits<9>", "!faces.handle", "i24", "f32"].map(bytes), [Some(2), Some(8), Some(3), None]);
}

#[interface(Attribute)]
trait Policy {
    fn retries(&self) -> u32;
}

#[derive(Attribute)]
#[attr(dialect = Faces, implements(Policy))]
struct Retry {
    times: u32,
}

impl Policy for Retry {
    fn retries(&self) -> u32 {
        self.times
    }
}

#[derive(Attribute)]
#[attr(dialect = Faces)]
struct Never;

attach!(attr = Never, implements(Policy));

impl Policy for Never {
    fn retries(&self) -> u32 {
        0
    }
}

#[op(dialect = Faces, format($value ":" type($value) $policy attr-dict))]
struct Send {
    value: Operand<Implements<dyn Stored>>,
    policy: Attr<Implements<dyn Policy>>,
}

#[test]
fn an_interface_is_a_constraint() {
    round_trips("faces.send %arg0 : i32 #faces.never");
    let (ir, op) = first::<Send>("faces.send %arg0 : i32 #faces.retry<3>");
    assert_eq!(op.policy(&ir).interface::<dyn Policy>(&ir).unwrap().retries(), 3);
    rejects("faces.send %arg2 : f32 #faces.never", "`value` must be an implementation of `Stored`, but is 'f32'");
    rejects("faces.send %arg0 : i32 unit", "`policy` must be an implementation of `Policy`, but is unit");
}
