//! The sizes past which input is refused, and how deep input stays off the caller's stack.

/// How deep regions, types, attributes and parentheses can nest, all counted together.
pub const MAX_NESTING: u32 = 2_000;

/// How deep the tree of an affine expression can be; each term of a sum adds a level.
pub const MAX_AFFINE_DEPTH: u32 = 1_024;

/// How many types and attributes one alias, or all uses of large aliases together, can stand for once written out,
/// beyond what [`MAX_ALIAS_REUSE`] allows. Each 16 bytes of a string or of data count as one more.
pub const MAX_ALIAS_EXPANSION: u32 = 1 << 26;

/// How often, on average, the parts of large aliases can be written out before they count toward that limit.
pub const MAX_ALIAS_REUSE: u32 = 64;

/// How many bytes the dense elements of over 256 bits in one text can take together, beyond the size of the text.
pub const MAX_WIDE_DATA: usize = 1 << 26;

/// The widest integer type, in bits.
pub const MAX_INTEGER_WIDTH: u32 = (1 << 24) - 1;

/// The most digits in one decimal literal; converting more takes quadratic time.
pub const MAX_INTEGER_DIGITS: usize = 100_000;

/// The largest text that can be read, in bytes.
pub const MAX_SOURCE_SIZE: usize = u32::MAX as usize;

/// How deep a constraint of a definition that is built at run time can nest.
pub const MAX_RULE_DEPTH: usize = 24;

/// How many parts such a constraint can have, with its type variables written out.
pub const MAX_RULE_SIZE: usize = 1_000;

/// How many tokens the format of such a definition can have.
pub const MAX_FORMAT_TOKENS: usize = 1_000;

/// How long a chain of defaults can be, each of which mentions a type or attribute that has the next.
pub const MAX_DEFAULT_DEPTH: usize = 8;

/// How many types and attributes such a default can hold, with those others written out.
pub const MAX_DEFAULT_SIZE: u32 = 100_000;

/// Levels that fit on a 2 MiB stack in a debug build, with room left for the caller.
const LEVELS_ON_CALLERS_STACK: u32 = 48;

const STACK_PER_LEVEL: usize = 64 << 10;

/// Runs one level of a recursion. At the first level that might not fit, the rest moves to a stack made for it.
#[inline]
pub(crate) fn descend<T: Send>(depth: u32, level: impl FnOnce() -> T + Send) -> T {
    if depth % MAX_NESTING == LEVELS_ON_CALLERS_STACK { on_large_stack(level) } else { level() }
}

#[cold]
pub(crate) fn on_large_stack<T: Send>(level: impl FnOnce() -> T + Send) -> T {
    let (mut level, mut result) = (Some(level), None);
    run_on_large_stack(&mut || result = level.take().map(|level| level()));
    result.expect("the thread ran the level")
}

/// Not generic, so that the code to start a thread is compiled once.
fn run_on_large_stack(level: &mut (dyn FnMut() + Send)) {
    std::thread::scope(|scope| {
        let builder = std::thread::Builder::new().stack_size(STACK_PER_LEVEL * MAX_NESTING as usize);
        let thread = builder.spawn_scoped(scope, level).expect("deeply nested IR needs a thread, and none could start");
        thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}
