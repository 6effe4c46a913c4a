"""Usage: python tests/bench DATA [NAME…]. `build.py bench` installs what it needs and runs this."""

import importlib
import platform
import sys
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1]))

BENCHMARKS = [
    *("tiers", "learned", "harm", "multinomial", "router", "few_labels", "files", "features"),
    *("largest", "realwords", "languages", "start_up", "in_page", "page_features", "workbench"),
    "release",
]

data, *names = sys.argv[1:]
if unknown := set(names) - set(BENCHMARKS):
    sys.exit(f"No benchmark is called {unknown.pop()}. There are: {', '.join(BENCHMARKS)}.")
if not (Path(data) / "spelling").is_dir():
    sys.exit(f"{data} has no folder called spelling. docs/benchmarks.md gives the layout.")

print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}\n")
missed = []
for name in names or BENCHMARKS:
    for table in importlib.import_module(name).run(Path(data)):
        print(table, flush=True)
        missed += table.missed
if missed:
    sys.exit(f"Goals missed: {'; '.join(missed)}")
print("Every goal was met.")
