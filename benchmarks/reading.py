"""Time and peak memory of reading and fitting a table, each size in a process of its own."""

import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd

WORK = """
import sys, time
start = time.perf_counter()
from core import least_squares, read_table
frame = read_table(sys.argv[1]).frame
least_squares(frame.iloc[:, 1:], frame.iloc[:, 0])
seconds = time.perf_counter() - start
peak = next(line for line in open("/proc/self/status") if line.startswith("VmHWM")).split()[1]
print(seconds, int(peak) / 1000)
"""


def measure(path: Path) -> tuple[float, float]:
    """Seconds, with the loading of libraries, and megabytes."""
    done = subprocess.run([sys.executable, "-c", WORK, path], capture_output=True, check=True)
    seconds, megabytes = map(float, done.stdout.split())
    return seconds, megabytes


def main() -> None:
    table = pd.DataFrame(np.random.RandomState(0).randn(100_000, 20) * 1000).add_prefix("x")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "table.csv"
        for rows in (30, 10_000, 50_000, 100_000):
            table[:rows].round(4).to_csv(path, index=False)
            print("{:>7} rows, CSV: {:.2f} s, {:.0f} MB".format(rows, *measure(path)), flush=True)
        table.to_csv(path, index=False, sep=";", decimal=",")
        print("17 digits, decimal comma: {:.2f} s, {:.0f} MB".format(*measure(path)), flush=True)
        if "--excel" in sys.argv:
            table.round(4).to_excel(path := path.with_suffix(".xlsx"), index=False)
            print("XLSX: {:.2f} s, {:.0f} MB".format(*measure(path)))


if __name__ == "__main__":
    main()
