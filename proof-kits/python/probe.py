"""The recorder that a proof's copy of a case calls."""

import os

LOG = "/scratch/sink.log"
MARKER = "/scratch/marker"


def source() -> str:
    return os.environ["PROOF_CANARY"]


def sink(*values: object) -> None:
    _append(" ".join(map(str, values)).replace("\n", " "))


def hit() -> None:
    _append("late" if os.path.exists(MARKER) else "hit")


def _append(line: str) -> None:
    with open(LOG, "a", encoding="utf-8") as log:
        log.write(line + "\n")
