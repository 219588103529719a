"""JAX's side of the tests of `regiolect split` and `regiolect stats`.

`lower FOLDER` writes `NAME.mlir` for each program. `check FOLDER` takes each split in `FOLDER/NAME/*/`, has jaxlib verify
its parts, and, if the program is for one device, runs them and compares the outcome with the whole program's.
"""

import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import jax
import jax.extend
import jax.numpy as jnp
import numpy as np
from jax import Array, lax
from jax.sharding import Mesh
from jax.sharding import PartitionSpec as P
from jaxlib.mlir import ir
from jaxlib_opt import new_context

jax.config.update("jax_num_cpu_devices", 4)

Function = Callable[..., Any]


def training_step(w1: Array, w2: Array, x: Array) -> tuple[Array, ...]:
    """Calls, and values that are used both near and far."""

    def loss(w1: Array, w2: Array) -> Array:
        return jnp.mean(jax.nn.log_softmax(jax.nn.relu(x @ w1) @ w2) ** 2)

    value, (d1, d2) = jax.value_and_grad(loss, (0, 1))(w1, w2)
    return value, w1 - 0.1 * d1, w2 - 0.1 * d2


def convolution(image: Array, kernel: Array) -> tuple[Array, ...]:
    """A grouped convolution, pooling and sorting. It returns an argument, and one value twice."""
    features = lax.conv_general_dilated(image, kernel, (1, 1), "VALID", feature_group_count=2)
    pooled = jnp.sort(lax.reduce_window(features, -jnp.inf, lax.max, (1, 1, 2, 2), (1, 1, 2, 2), "VALID"))
    return pooled, image, pooled


def loops(w: Array, x: Array) -> Array:
    """Nested loops of constant lengths, one through a call, and branches that capture values."""
    scaled = jnp.tanh(w)
    repeat = jax.jit(lambda count, y: lax.fori_loop(0, count, lambda _, z: jnp.tanh(z @ scaled), y))
    last, sums = lax.scan(lambda y, _: (repeat(3, y), y.sum()), x, length=5)
    chosen: Array = lax.cond(sums.sum() > 0, lambda: last @ w, lambda: x @ scaled)
    return chosen


def open_loop(w: Array, x: Array) -> Array:
    """A loop whose length depends on the data."""
    return lax.while_loop(lambda y: jnp.abs(y).sum() < 1e4, lambda y: y @ w * 2, x @ w)


def sharded(devices: int) -> Function:
    """Collectives at the top of a `shard_map`, in a call and in a loop."""

    def local(w: Array, x: Array) -> tuple[Array, Array]:
        total = jax.jit(lambda y: lax.psum(y @ w, "data") + 1)(x)
        ring = [(index, (index + 1) % devices) for index in range(devices)]
        passed = lax.fori_loop(0, 3, lambda _, y: lax.ppermute(y, "data", ring) * 2, x)
        return total, lax.all_gather(passed, "data").sum(0) + jnp.cos(x)

    mesh = Mesh(np.array(jax.devices()[:devices]), ("data",))
    mapped = jax.shard_map(local, mesh=mesh, in_specs=(P(), P("data")), out_specs=(P(), P("data")))
    return lambda w, x: mapped(jnp.sin(w), x)


PROGRAMS: dict[str, tuple[Function, list[tuple[int, ...]]]] = {
    "training_step": (training_step, [(8, 16), (16, 4), (5, 8)]),
    "convolution": (convolution, [(2, 4, 8, 8), (6, 2, 3, 3)]),
    "loops": (loops, [(8, 8), (4, 8)]),
    "open_loop": (open_loop, [(8, 8), (4, 8)]),
    "one_device": (sharded(1), [(8, 8), (4, 8)]),
    "four_devices": (sharded(4), [(8, 8), (4, 8)]),
}


def arguments(name: str) -> list[Array]:
    """The same random inputs each time."""
    random = np.random.default_rng(0)
    return [jnp.asarray(random.normal(size=shape), jnp.float32) for shape in PROGRAMS[name][1]]


def run_parts(folder: Path, manifest: Any, inputs: list[Array], compiled: dict[str, Any]) -> list[Array]:
    """Runs the parts in the manifest's order, and gives the program's outputs."""
    backend, devices = jax.extend.backend.get_backend(), jax.devices()[:1]
    values = dict(zip(manifest["inputs"], inputs, strict=True))
    for part in manifest["parts"]:
        text = (folder / part["file"]).read_text()
        if text not in compiled:
            compiled[text] = backend.compile_and_load(text, devices, jax.extend.backend.get_compile_options(1, 1))
        results = compiled[text].execute([values[id] for id in part["inputs"]])
        values.update(zip(part["outputs"], results, strict=True))
    return [values[id] for id in manifest["outputs"]]


def check(root: Path) -> None:
    """Prints a line for each split that is right."""
    context = new_context()
    context.allow_unregistered_dialects = False
    compiled: dict[str, Any] = {}
    for name, (function, _) in PROGRAMS.items():
        expected = jax.tree.leaves(jax.jit(function)(*arguments(name)))
        for folder in sorted((root / name).iterdir()):
            manifest = json.loads((folder / "manifest.json").read_text())
            for part in manifest["parts"]:
                ir.Module.parse((folder / part["file"]).read_text(), context).operation.verify()
            if name != "four_devices":
                for found, wanted in zip(run_parts(folder, manifest, arguments(name), compiled), expected, strict=True):
                    np.testing.assert_allclose(found, wanted, rtol=1e-4, atol=1e-4, err_msg=str(folder))
            print(name, folder.name)


def main() -> None:
    """Does what the command line says."""
    command, root = sys.argv[1], Path(sys.argv[2])
    if command == "check":
        check(root)
        return
    for name, (function, _) in PROGRAMS.items():
        (root / f"{name}.mlir").write_text(jax.jit(function).lower(*arguments(name)).as_text())


if __name__ == "__main__":
    main()
