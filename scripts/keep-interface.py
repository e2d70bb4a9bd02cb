#!/usr/bin/env python3
"""Writes a program's JSON Schema, OpenAPI document and commands into a new folder.

Usage:
    scripts/keep-interface.py target/debug/elewenjewe tests/fixtures/v1/interface
"""

import argparse
import json
import re
import subprocess
import tempfile
from http.client import HTTPConnection
from pathlib import Path
from typing import Any

# No settings reach the program, and its help is too wide to be wrapped.
ENVIRONMENT = {"COLUMNS": "1000"}


def keep_documents(program: Path, folder: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        command = [str(program), "--listen=127.0.0.1:0", f"--database-url=sqlite://{scratch}/a.db"]
        with subprocess.Popen(
            command, env=ENVIRONMENT, stdout=subprocess.PIPE, text=True
        ) as server:
            try:
                banner = server.stdout.readline() if server.stdout else ""
                connection = HTTPConnection(banner.split("http://")[1].strip())
                for name in ("schema.json", "openapi.json"):
                    connection.request("GET", f"/api/v1/{name}")
                    document = json.load(connection.getresponse())
                    text = json.dumps(document, ensure_ascii=False, separators=(",", ":"))
                    (folder / name).write_text(f"{text}\n", encoding="utf-8")
                connection.close()
            finally:
                server.terminate()


def section(help_text: str, title: str) -> list[str]:
    found = re.search(rf"^{title}:\n((?:  .*\n)+)", help_text, re.MULTILINE)
    return [line.strip() for line in found[1].splitlines()] if found else []


def describe_argument(line: str, required_words: list[str]) -> dict[str, Any]:
    form = line.split("  ")[0]
    short = re.match(r"-(\w),", form)
    variable = re.search(r"\[env: (\w+)", line)
    # A default of several words, or one that names another flag, is only an explanation.
    default = re.search(r"\[default: (?!--)(\S+)\]", line)
    choices = re.search(r"\[possible values: (.*?)\]", line)
    return {
        "short": short and short[1],
        "takes_value": form.endswith((">", "]", "...")),
        "takes_many": form.endswith("..."),
        "required": form.split()[0] in required_words,
        "variable": variable and variable[1],
        "default": default and default[1],
        "choices": choices[1].split(", ") if choices else [],
    }


def describe_command(program: Path, words: list[str]) -> dict[str, Any]:
    """Its arguments by flag, or by position from 1, and the same for each command under it."""
    help_text = subprocess.check_output([program, *words, "-h"], env=ENVIRONMENT, encoding="utf-8")
    usage = help_text.split("Usage: ")[1].splitlines()[0]
    required_words = [word for word in usage.split() if not word.startswith("[")]
    arguments = {}
    for position, line in enumerate(section(help_text, "Arguments"), 1):
        arguments[str(position)] = describe_argument(line, required_words)
    for line in section(help_text, "Options"):
        flag = next(word for word in line.split() if word.startswith("--"))
        arguments[flag] = describe_argument(line, required_words)
    names = [line.split()[0] for line in section(help_text, "Commands")]
    commands = {it: describe_command(program, [*words, it]) for it in names if it != "help"}
    return {"arguments": arguments, "commands": commands}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("program", type=Path)
    parser.add_argument("folder", type=Path)
    arguments = parser.parse_args()
    if arguments.folder.exists():
        parser.error(f"{arguments.folder} exists")
    program = arguments.program.resolve()
    commands = json.dumps(describe_command(program, []), indent=1)
    arguments.folder.mkdir(parents=True)
    (arguments.folder / "commands.json").write_text(f"{commands}\n", encoding="utf-8")
    keep_documents(program, arguments.folder)


if __name__ == "__main__":
    main()
