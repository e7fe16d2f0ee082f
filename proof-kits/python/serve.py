"""Run a Flask case without its access log: serve.py MAIN [ARGUMENT...]."""

import logging
import os
import runpy
import sys


def main() -> None:
    # The access log echoes each payload, which a proof would mistake for its effect.
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    del sys.argv[0]
    sys.path[0] = os.path.dirname(sys.argv[0])
    runpy.run_path(sys.argv[0], run_name="__main__")


if __name__ == "__main__":
    main()
