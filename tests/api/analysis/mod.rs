//! `regiolect stats`, `regiolect split`, and the library behind them.

mod costs;
mod folders;
mod own_dialect;
mod splitting;

/// A program whose `@main` takes `%x`, a matrix, and returns `%out`. `T` stands for their type, and `I` for an integer's.
fn program(body: &str, rest: &str) -> String {
    let text = format!("func.func @main(%x: T, %n: I) -> T {{\n{body}\nreturn %out : T\n}}\n{rest}\n");
    let words = text.split_inclusive(|letter: char| !letter.is_alphanumeric() && letter != '_');
    let spell = |word: &str| match word.as_bytes() {
        [b'T', _] => word.replace('T', "tensor<4x4xf32>"),
        [b'I', _] => word.replace('I', "tensor<i32>"),
        _ => word.into(),
    };
    words.map(spell).collect()
}

/// The FLOPs of [`dot`].
const DOT: u64 = 2 * 4 * 4 * 4;

fn dot(result: &str, input: &str) -> String {
    format!("%{result} = stablehlo.dot_general %{input}, %{input}, contracting_dims = [1] x [0] : (T, T) -> T\n")
}

fn all_reduce(result: &str, input: &str) -> String {
    format!(
        r#"%{result} = "stablehlo.all_reduce"(%{input}) <{{replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>}}> ({{
           ^bb0(%lhs: tensor<f32>, %rhs: tensor<f32>):
             %sum = stablehlo.add %lhs, %rhs : tensor<f32>
             stablehlo.return %sum : tensor<f32>
           }}) : (T) -> T
        "#
    )
}

/// Defines `%out` by a loop from `%x`, whose body makes `%next` from `%y`. It counts `%i` up or down from `start`.
fn repeat(start: i64, condition: &str, step: i64, body: &str) -> String {
    format!(
        "%start = stablehlo.constant dense<{start}> : I
         %ten = stablehlo.constant dense<10> : I
         %end, %limit, %out = stablehlo.while(%i = %start, %kept = %ten, %y = %x) : I, I, T cond {{
           %goes_on = stablehlo.compare {condition} : (I, I) -> tensor<i1>
           stablehlo.return %goes_on : tensor<i1>
         }} do {{
           {body}
           %step = stablehlo.constant dense<{step}> : I
           %j = stablehlo.add %step, %i : I
           stablehlo.return %j, %kept, %next : I, I, T
         }}"
    )
}
