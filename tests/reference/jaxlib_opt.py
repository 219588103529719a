"""Reads, verifies and prints MLIR with jaxlib, many texts at a time, since starting it is slow.

Standard input holds the texts, each ended by a zero byte. For each, standard output gets two answers, ended in the
same way: for the custom form and for the generic one. An answer is `+` and the printed text, or `-` and an error.
"""

import sys

from jaxlib.mlir import ir
from jaxlib.mlir._mlir_libs import _jax_mlir_ext
from jaxlib.mlir.dialects import chlo, sdy, stablehlo


def new_context() -> ir.Context:
    """A context with the dialects that JAX has."""
    registry, context = ir.DialectRegistry(), ir.Context()
    _jax_mlir_ext.register_dialects(registry)
    context.append_dialect_registry(registry)
    context.load_all_available_dialects()
    for dialect in (chlo, sdy, stablehlo):
        dialect.register_dialect(context)
    context.allow_unregistered_dialects = True
    return context


def answers(context: ir.Context, text: str) -> list[str]:
    """The two answers for one text."""
    try:
        module = ir.Module.parse(text, context)
    except ir.MLIRError as error:
        return [f"-{error}"] * 2
    return [f"+{module.operation.get_asm(print_generic_op_form=generic)!s}" for generic in (False, True)]


def main() -> None:
    """Answers all of standard input."""
    context = new_context()
    for text in sys.stdin.read().split("\0")[:-1]:
        sys.stdout.writelines(f"{answer}\0" for answer in answers(context, text))


if __name__ == "__main__":
    main()
