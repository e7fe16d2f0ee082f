"""The handle index, packed for the workers that resolve logins."""

import struct

RECORD = struct.Struct("<24sQ")


def dump(accounts):
    return b"".join(RECORD.pack(h.encode("ascii"), i) for h, i in accounts.items())


def load(data):
    return {h.rstrip(b"\0").decode("ascii"): i for h, i in RECORD.iter_unpack(data)}
