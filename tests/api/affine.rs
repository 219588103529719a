//! Building and asking about `affine` ops.

use regiolect::IntegerSet;
use regiolect::prelude::*;
use regiolect_dialects::affine::{DmaStart, For, If, Load, Store};
use regiolect_dialects::func::Func;
use regiolect_tests::significant_lines;

#[test]
fn closures_build_loops_and_conditionals() -> Result {
    let mut ir = Ir::new(&Context::new());
    let context = Context::clone(&ir);
    let is_zero = context.parse_attribute("affine_set<(d0) : (d0 == 0)>")?.get::<IntegerSet>(&context).unwrap();
    let (inputs, identity) = ([ir.parse_type("memref<?xf32>")?, Type::INDEX, Type::F32], AffineMap::identity(1));
    let function = Func::define(&mut Builder::new(&mut ir), "f", &inputs, |builder, arguments| {
        let &[memref, count, start] = arguments else { panic!("there are three arguments") };
        let last = For::define(builder, 0, count, 2, &[start], |builder, i, carried| {
            If::when(builder, is_zero, &[i], |builder| _ = Store::build(builder, start, memref, &identity, &[i]));
            let load = |builder: &mut Builder| [Load::build(builder, memref, &identity, &[i]).result(builder)];
            If::define(builder, is_zero, &[i], |_| [carried[0]], load).results(builder).to_vec()
        });
        last.results(builder).to_vec()
    });
    ir.verify(function)?;
    let text = function.op().to_text(&ir, PrintOptions::default());
    let expected = "
        #set = affine_set<(d0) : (d0 == 0)>
        func.func @f(%arg0: memref<?xf32>, %arg1: index, %arg2: f32) -> f32 {
          %0 = affine.for %arg3 = 0 to %arg1 step 2 iter_args(%arg4 = %arg2) -> (f32) {
            affine.if #set(%arg3) {
              affine.store %arg2, %arg0[%arg3] : memref<?xf32>
            }
            %1 = affine.if #set(%arg3) -> f32 {
              affine.yield %arg4 : f32
            } else {
              %2 = affine.load %arg0[%arg3] : memref<?xf32>
              affine.yield %2 : f32
            }
            affine.yield %1 : f32
          }
          return %0 : f32
        }";
    assert_eq!(significant_lines(&text), significant_lines(expected));
    Ok(())
}

#[test]
fn effects_name_their_memrefs() -> Result {
    let mut ir = Ir::new(&Context::new());
    let module = ir.parse(
        "func.func @f(%a: memref<4xf32>, %b: memref<f32>, %tag: memref<i32>, %n: index) {
           affine.for %i = 0 to 4 { %0 = affine.load %a[%i] : memref<4xf32> }
           affine.for %i = 0 to 4 step 2 {}
           affine.dma_start %a[%n], %b[], %tag[], %n : memref<4xf32>, memref<f32>, memref<i32>
           return
         }",
    )?;
    let body = module.ops_of_type::<Func>(&ir).next().unwrap().body(&ir);
    let (arguments, ops): (_, Vec<_>) = (body.arguments(&ir), body.ops(&ir).collect());
    let on = |kind, index: usize| Effect { kind, value: Some(arguments[index]) };
    assert_eq!(ops[0].effects(&ir), Some(vec![on(EffectKind::Read, 0)]));
    assert!(ops[1].is_memory_effect_free(&ir) && !ops[1].is_speculatable(&ir));
    assert!(ops[2].is::<DmaStart>(&ir));
    let expected = vec![on(EffectKind::Read, 0), on(EffectKind::Write, 1), on(EffectKind::Read, 2)];
    assert_eq!(ops[2].effects(&ir), Some(expected));
    Ok(())
}

/// Each value is used twice, so walking the chain without remembering would never end.
#[test]
fn a_long_chain_of_symbols_is_judged_once() -> Result {
    let step = |n| {
        let next = n + 1;
        format!(
            "%v{next} = arith.addi %v{n}, %v{n} : index\n%x{n} = affine.load %m[symbol(%v{next})] : memref<?xf32>\n"
        )
    };
    let chain: String = (0..5000).map(step).collect();
    let text = format!("func.func @f(%m: memref<?xf32>, %v0: index) {{ affine.for %i = 0 to 4 {{ {chain} }} return }}");
    let mut ir = Ir::new(&Context::new());
    assert_eq!(ir.parse(text.as_str())?.ops_of_type::<Load>(&ir).count(), 5000);
    Ok(())
}

#[test]
fn the_least_number_reads_back_wherever_it_stands() {
    let context = Context::new();
    for expr in ["MIN", "d0 * MIN", "d0 + MIN", "d1 + d0 * MIN", "d0 floordiv MIN", "d0 mod MIN"] {
        let text = format!("affine_map<(d0, d1) -> ({})>", expr.replace("MIN", &i64::MIN.to_string()));
        assert_eq!(context.parse_attribute(&text).unwrap().display(&context).to_string(), text);
    }
}

#[test]
fn subscripts_that_repeat_an_input_read_back_with_one() {
    use regiolect_tests::{GENERIC, opt};
    let text = "func.func @f(%m: memref<4x4xf32>, %i: index) {
        %0 = \"affine.load\"(%m, %i, %i) <{map = affine_map<(d0, d1) -> (d1, d0)>}> : (memref<4x4xf32>, index, index) -> f32
        return
    }";
    let custom = opt(&[], text).unwrap();
    assert!(custom.contains("affine.load %arg0[%arg1, %arg1]"));
    assert!(opt(&[GENERIC], custom).unwrap().contains("affine_map<(d0) -> (d0, d0)>"));
    assert!(opt(&[GENERIC], text).unwrap().contains("affine_map<(d0, d1) -> (d1, d0)>"));
}
