//! The command line.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::builder::BoolishValueParser;
use clap::error::ErrorKind;
use clap::{Arg, ArgAction, ArgMatches, Args, CommandFactory, FromArgMatches, Parser, ValueEnum};
use regiolect::pass::PassDef;

pub(crate) const SPLIT_MARKER: &str = "// -----";

/// Reads, checks and prints MLIR.
#[derive(Parser)]
#[command(name = "regiolect", version, args_override_self = true)]
pub(crate) enum Command {
    /// Reads MLIR text, verifies it, runs passes and prints it. Flags take one dash or two, as mlir-opt's do.
    Opt(OptOptions),
    /// Writes the definitions of a dialect as data or as documentation.
    Export(ExportOptions),
    /// Writes Rust source for a dialect that is defined in TableGen, and reports what is left to port.
    Import(crate::import::Options),
    /// Prints the full name of each op, one a line.
    List {
        /// Only the ops of this dialect.
        dialect: Option<String>,
        #[command(flatten)]
        files: DefinitionFiles,
    },
    /// Creates a crate with a dialect, a pass, a file test and a program of its own.
    New(crate::new::NewOptions),
    /// Prints a script that makes a shell complete commands, flags and passes.
    Completions {
        /// The shell that will read the script.
        shell: clap_complete::Shell,
    },
    /// Counts the ops, FLOPs and communication of a program.
    #[cfg(feature = "analysis")]
    Stats(crate::analysis::StatsArguments),
    /// Cuts a program into modules that compute and modules that communicate.
    #[cfg(feature = "analysis")]
    Split(crate::analysis::SplitArguments),
}

#[derive(Args)]
pub(crate) struct DefinitionFiles {
    /// Load the dialects of this YAML file; one that the program has is replaced. Can be repeated.
    #[arg(long, value_name = "FILE")]
    pub definitions: Vec<PathBuf>,
    /// Load the dialects of this IRDL file, as mlir-opt does. Can be repeated.
    #[arg(long, value_name = "FILE")]
    pub irdl_file: Vec<PathBuf>,
}

#[derive(Args)]
pub(crate) struct ExportOptions {
    /// The dialect.
    #[arg(required_unless_present = "schema")]
    pub dialect: Option<String>,
    /// What to write.
    #[arg(long, value_enum, default_value = "yaml")]
    pub format: ExportFormat,
    /// Write the JSON Schema of the YAML format instead.
    #[arg(long, conflicts_with_all = ["dialect", "format"])]
    pub schema: bool,
    /// The file to write, which changes only on success; `-` is standard output.
    #[arg(short, long, value_name = "OUT")]
    pub output: Option<PathBuf>,
    #[command(flatten)]
    pub files: DefinitionFiles,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum ExportFormat {
    /// All that the dialect defines, for `--definitions` and for other tools.
    Yaml,
    /// For `mlir-opt --irdl-file`. What IRDL cannot express is listed on standard error.
    Irdl,
    /// The ops that comprehensions define, in the YAML of LLVM's OpDSL.
    #[cfg(feature = "linalg")]
    LinalgYaml,
    /// A reference page.
    Markdown,
}

#[derive(Args)]
pub(crate) struct OptOptions {
    /// The file to read; `-` is standard input.
    #[arg(value_name = "FILE", default_value = "-")]
    pub input: PathBuf,
    /// The file to write, which changes only on success; `-` is standard output.
    #[arg(short, long, value_name = "OUT")]
    pub output: Option<PathBuf>,
    #[command(flatten)]
    pub files: DefinitionFiles,
    /// Pass through ops, types and attributes of unknown dialects.
    #[arg(long)]
    pub allow_unregistered_dialect: bool,
    /// Print every op in generic form.
    #[arg(long)]
    pub mlir_print_op_generic: bool,
    /// Print in the form that `mlir-opt --irdl-file` takes, given the IRDL exports of these dialects.
    #[arg(long, value_name = "DIALECTS", value_delimiter = ',')]
    pub print_for_irdl: Vec<String>,
    /// Print the location of each op and block argument.
    #[arg(long)]
    pub mlir_print_debuginfo: bool,
    /// Print types and attributes in place, with no aliases.
    #[arg(long)]
    pub mlir_print_local_scope: bool,
    /// Cut the input at each `// -----`, or at this marker, and treat each piece as a file.
    #[arg(long, value_name = "MARKER", num_args = 0..=1, require_equals = true, default_missing_value = SPLIT_MARKER)]
    pub split_input_file: Option<String>,
    /// Succeed only if the errors are those that `expected-error {{..}}` comments announce.
    #[arg(long, value_name = "WHICH", num_args = 0..=1, require_equals = true, default_missing_value = "all")]
    pub verify_diagnostics: Option<Verification>,
    /// Run these passes, as in `builtin.module(inline, func.func(cse))`.
    #[arg(long, short = 'p', value_name = "PIPELINE")]
    pub pass_pipeline: Option<String>,
    /// The passes that were given as flags, each with its options, in order.
    #[arg(skip)]
    pub passes: Vec<(&'static str, String)>,
    /// Print the IR to standard error before each pass.
    #[arg(long)]
    pub mlir_print_ir_before_all: bool,
    /// Print the IR to standard error after each pass.
    #[arg(long)]
    pub mlir_print_ir_after_all: bool,
    /// Use one thread.
    #[arg(long)]
    pub mlir_disable_threading: bool,
    /// Report on standard error how long each step took.
    #[arg(long)]
    pub mlir_timing: bool,
    /// List the dialects in this program, and stop.
    #[arg(long)]
    pub show_dialects: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(crate) enum Verification {
    /// A diagnostic that nothing announces is a failure too.
    All,
    /// Diagnostics that nothing announces are ignored.
    OnlyExpected,
}

/// LLVM's flags can be switched off again, as in `--mlir-timing=false`.
fn with_optional_value(flag: Arg) -> Arg {
    if !matches!(flag.get_action(), ArgAction::SetTrue) {
        return flag;
    }
    let flag = flag
        .action(ArgAction::Set)
        .value_parser(BoolishValueParser::new())
        .value_name("BOOL")
        .hide_possible_values(true);
    flag.num_args(0..=1)
        .require_equals(true)
        .default_missing_value("true")
        .default_value("false")
        .hide_default_value(true)
}

/// Whether `opt` has a flag of its own that is named like `pass`.
fn is_namesake(opt: &clap::Command, pass: &PassDef) -> bool {
    opt.get_arguments().filter_map(Arg::get_long).chain(["help", "o"]).any(|name| name == pass.name)
}

fn with_pass_flags(opt: clap::Command, passes: &[&PassDef]) -> clap::Command {
    let flags: Vec<_> = passes.iter().filter(|pass| !is_namesake(&opt, pass)).map(|pass| pass_flag(pass)).collect();
    opt.mut_args(with_optional_value).args(flags)
}

fn grammar(passes: &[&PassDef]) -> clap::Command {
    Command::command().mut_subcommand("opt", |opt| with_pass_flags(opt, passes))
}

/// The script with which `shell` completes the arguments of the program at this path.
pub(crate) fn completions(shell: clap_complete::Shell, program: &Path) -> regiolect::Result<String> {
    let (name, mut script) = (program.file_stem().unwrap_or_default().to_string_lossy(), Vec::new());
    clap_complete::generate(shell, &mut grammar(&regiolect::pass::passes()?), name, &mut script);
    Ok(String::from_utf8_lossy(&script).into())
}

/// LLVM's flags take one dash or two. clap wants one before a letter, and two before a word.
fn respell_dashes(arguments: &mut [OsString]) {
    let mut is_value = false;
    for argument in arguments.iter_mut().skip(1).take_while(|argument| *argument != "--") {
        match argument.as_encoded_bytes() {
            _ if is_value => {}
            [b'-', b'-', b'o'] | [b'-', b'-', b'o', b'=', ..] => {
                *argument = argument.to_str().map_or(argument.clone(), |text| text[1..].into());
            }
            [b'-', first, second, ..] if *first != b'-' && *second != b'=' => {
                *argument = [OsString::from("-"), std::mem::take(argument)].into_iter().collect();
            }
            _ => {}
        }
        is_value = !is_value && (*argument == "-o" || *argument == "-p");
    }
}

pub(crate) fn parse(mut arguments: Vec<OsString>) -> Result<Command, clap::Error> {
    respell_dashes(&mut arguments);
    let conflict = |message: &str| clap::Error::raw(ErrorKind::ArgumentConflict, format!("{message}\n"));
    let passes = regiolect::pass::passes().map_err(|error| conflict(&error.error().text))?;
    if arguments.get(1).is_some_and(|command| command == "opt") {
        let opt = OptOptions::augment_args(clap::Command::new("opt")).args_override_self(true);
        if let Some(PassDef { name, origin, .. }) = passes.iter().find(|pass| is_namesake(&opt, pass)) {
            return Err(conflict(&format!(
                "the pass '{name}' at {origin} is named like the flag `--{name}` of `opt`; rename it with \
                 `#[pass(name = \"..\")]`"
            )));
        }
        // Building the whole grammar is a tenth of the time for a small input, and only help and errors need it.
        let is_named = |pass: &&PassDef| {
            let mut flags = arguments.iter().filter_map(|argument| argument.as_encoded_bytes().strip_prefix(b"--"));
            flags.any(|flag| flag.starts_with(pass.name.as_bytes()))
        };
        let named: Vec<_> = passes.iter().copied().filter(is_named).collect();
        if let Ok(given) = with_pass_flags(opt, &named).try_get_matches_from(&arguments[1..]) {
            return opt_command(&given, &named);
        }
    }
    let matches = grammar(&passes).try_get_matches_from(arguments)?;
    matches.subcommand_matches("opt").map_or_else(|| Command::from_arg_matches(&matches), |it| opt_command(it, &passes))
}

/// `passes` are those that the grammar had flags for.
fn opt_command(given: &ArgMatches, passes: &[&'static PassDef]) -> Result<Command, clap::Error> {
    let uses = |name: &'static str| {
        let id = pass_id(name);
        let texts = given.get_many::<String>(&id).into_iter().flatten().map(move |text| (name, text.clone()));
        given.indices_of(&id).into_iter().flatten().zip(texts)
    };
    let in_order: BTreeMap<_, _> = passes.iter().flat_map(|pass| uses(pass.name)).collect();
    Ok(Command::Opt(OptOptions { passes: in_order.into_values().collect(), ..OptOptions::from_arg_matches(given)? }))
}

/// Apart from the ids that clap gives the fields of [`OptOptions`].
fn pass_id(name: &str) -> String {
    format!("pass {name}")
}

fn pass_flag(pass: &PassDef) -> Arg {
    let one_line = |docs: &str| docs.split("\n\n").next().unwrap_or(docs).replace('\n', " ");
    let options = pass.options.iter().map(|it| format!("\n  {} ({}): {}", it.name, (it.describe)(), one_line(it.docs)));
    let help = one_line(pass.docs) + &options.collect::<String>();
    let flag =
        Arg::new(pass_id(pass.name)).long(pass.name).help(help).help_heading("Passes").conflicts_with("pass_pipeline");
    flag.action(ArgAction::Append).value_name("OPTIONS").num_args(0..=1).require_equals(true).default_missing_value("")
}
