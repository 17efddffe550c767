"""Runs the program in each folder that is named, as toolchains.ts describes."""
import sys
from pathlib import Path

for place in map(Path, sys.argv[1:]):
    with open(place / "input") as sys.stdin, open(place / "output", "w") as sys.stdout:
        try:
            exec((place / "source").read_text(), {"__name__": "__main__"})
        except SystemExit:
            pass
        except Exception:
            (place / "failed").touch()
sys.stdout = sys.__stdout__
