"""The server, with work that goes on for as long as a test wants. Its workers import this too.

A scene whose state has `stall`, or the reading of a file that starts with "stall", names a path.
The work notes its process there, and computes until that path exists with the suffix `.go`.
"""

import os
from pathlib import Path

from ui import course
from ui.lessons.shared import uploads

answer, read_bytes = course.answer, uploads.read_bytes


def stall(path):
    with path.open("a") as processes:
        print(os.getpid(), file=processes)
    while not path.with_suffix(".go").exists():
        pass


def stalling_answer(question):
    if path := question.state.pop("stall", None):
        stall(Path(path))
    return answer(question)


def stalling_read(data, options):
    if data.startswith(b"stall "):
        path, _, data = data.removeprefix(b"stall ").partition(b"\n")
        stall(Path(path.decode()))
    return read_bytes(data, options)


course.answer, uploads.read_bytes = stalling_answer, stalling_read

if __name__ == "__main__":
    from ui.server import cli, pool

    pool.SCENE_SECONDS = float(os.environ.get("SCENE_SECONDS", 600))
    pool.usable_cores = lambda: 2
    pool.POOL = pool.Pool()
    uploads.MOST_FILES = 6
    cli.main()
