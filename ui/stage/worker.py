"""A process that answers requests, one line each. A number announces a file that long."""

import sys

from ui.lesson import READY, lesson_named
from ui.stage import uploads
from ui.stage.answer import answer_text


def main() -> None:
    requests, replies = sys.stdin.buffer, sys.stdout.buffer
    for slug in READY:
        lesson_named(slug)
    replies.write(b"\n")
    replies.flush()
    for line in requests:
        if line.strip().isdigit():
            uploads.keep(requests.read(int(line)))
        else:
            replies.write(f"{answer_text(line.decode()) or ''}\n".encode())
            replies.flush()


if __name__ == "__main__":
    main()
