"""Create a SQLite database in a proof's setup: seed.py FILE STATEMENT..."""

import sqlite3
import sys
from contextlib import closing


def main() -> None:
    path, *statements = sys.argv[1:]
    with closing(sqlite3.connect(path)) as database:
        database.executescript(";".join(statements))


if __name__ == "__main__":
    main()
