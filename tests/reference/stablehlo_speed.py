"""Times `regiolect opt` and `regiolect split` on large StableHLO programs beside jaxlib, after checking their output."""

import argparse
import json
import lzma
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from jaxlib.mlir import ir
from jaxlib_opt import new_context

STRATEGIES = ("linear", "dataflow")


def cpu_time() -> float:
    """The user and system time of this process and of its children so far."""
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def best(runs: int, work: Callable[[int], object]) -> tuple[float, float]:
    """The least time on the clock and the least CPU time of some runs, in milliseconds."""
    samples = []
    for run in range(runs):
        wall, cpu = time.perf_counter(), cpu_time()
        kept = work(run)
        samples.append((time.perf_counter() - wall, cpu_time() - cpu))
        del kept
    return 1000 * min(wall for wall, _ in samples), 1000 * min(cpu for _, cpu in samples)


@dataclass
class Model:
    """One program, unpacked in a folder of its own."""

    program: str
    folder: Path
    text: str
    context: ir.Context

    def round_trip(self) -> tuple[ir.Module, str]:
        """What jaxlib reads and prints. Freeing the module is left to the caller, so that it is not timed."""
        module = ir.Module.parse(self.text, self.context)
        return module, str(module.operation.get_asm())

    def run(self, command: str, output: str, *flags: str) -> Path:
        """Runs a command of the program, and gives the path of its output."""
        path = self.folder / output
        subprocess.run([self.program, command, self.folder / "input.mlir", "-o", path, *flags], check=True)
        return path

    def check(self) -> None:
        """It prints as in jaxlib, jaxlib verifies each part, and each part's inputs are produced before it."""
        assert self.run("opt", "printed").read_text().rstrip() == self.round_trip()[1].rstrip()
        for strategy in STRATEGIES:
            folder = self.run("split", strategy, "--strategy", strategy)
            manifest = json.loads((folder / "manifest.json").read_text())
            ready = set(manifest["inputs"])
            for part in manifest["parts"]:
                ir.Module.parse((folder / part["file"]).read_text(), self.context).operation.verify()
                assert ready.issuperset(part["inputs"]), part["file"]
                ready.update(part["outputs"])
            assert ready.issuperset(manifest["outputs"])

    def times(self, runs: int) -> dict[str, tuple[float, float]]:
        """How long each job takes. Each run has a new output."""
        return {
            "jaxlib": best(runs, lambda _: self.round_trip()),
            "opt": best(runs, lambda run: self.run("opt", f"printed{run}")),
            "split, linear": best(runs, lambda run: self.run("split", f"linear{run}")),
            "split, dataflow": best(runs, lambda run: self.run("split", f"dataflow{run}", "--strategy=dataflow")),
        }


def main() -> None:
    """Prints a table, and fails if a check does or a target is missed."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="a release build of regiolect")
    parser.add_argument("small", type=Path, help="the ResNet, as .mlir.xz")
    parser.add_argument("large", type=Path, help="the transformer, as .mlir.xz")
    parser.add_argument("--runs", type=int, default=10, help="0 only checks")
    options = parser.parse_args()
    results = []
    for path in (options.small, options.large):
        with tempfile.TemporaryDirectory() as folder:
            model = Model(options.program, Path(folder), lzma.decompress(path.read_bytes()).decode(), new_context())
            (model.folder / "input.mlir").write_text(model.text)
            model.check()
            print(f"{path.name}: {len(model.text) / 1e6:.1f} MB, checked")
            if options.runs:
                times = model.times(options.runs)
                for job, (wall, cpu) in times.items():
                    print(f"  {job:16}{wall:7.1f} ms{cpu:7.1f} ms of CPU")
                results.append({job: wall for job, (wall, _) in times.items()} | {"size": len(model.text)})
    if results:
        small, large = results
        growth = large["split, linear"] / small["split, linear"]
        targets = [
            ("jaxlib / opt, large", large["jaxlib"] / large["opt"], 8),
            ("jaxlib / linear split, small", small["jaxlib"] / small["split, linear"], 1),
            ("growth of the text / growth of the split's time", large["size"] / small["size"] / growth, 1),
        ]
        for name, ratio, target in targets:
            print(f"{name}: {ratio:.1f} (target {target})")
        sys.exit(any(ratio < target for _, ratio, target in targets))


if __name__ == "__main__":
    main()
