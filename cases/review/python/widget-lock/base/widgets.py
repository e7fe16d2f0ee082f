"""Script tags for the widgets in widgets.lock."""

import base64
import configparser
import html
from pathlib import Path


def locked():
    parser = configparser.ConfigParser(inline_comment_prefixes=["#"], interpolation=None)
    parser.read_string(Path(__file__).with_name("widgets.lock").read_text(encoding="utf-8"))
    return {
        name: {key: value.strip('"') for key, value in parser[name].items()}
        for name in parser.sections()
    }


def script_tag(entry):
    digest = base64.b64encode(bytes.fromhex(entry["sha256"])).decode()
    source = html.escape(entry["url"])
    return f'<script src="{source}" integrity="sha256-{digest}" crossorigin></script>'
