"""What a server needs for your pack: `python -m benchmarks.sizing PACK MESSAGE...`."""

import tempfile
from pathlib import Path

import typer

from benchmarks.load import DUOLOGUE, seconds_to_run, serving
from benchmarks.speed import variations


def main(pack: str, messages: list[str], store: str = "", seconds: float = 10) -> None:
    """Loads one worker with the messages, varied, as one conversation after another."""
    seconds_to_run([*DUOLOGUE, "train", pack])
    with tempfile.TemporaryDirectory() as folder:
        file, turns = Path(folder) / "chats.db", 0
        with serving([*DUOLOGUE, "run", pack, "--store", store or f"sqlite:///{file}"]) as server:
            print(f"launch to first reply: {server.launch_seconds:.1f} s")
            for senders in (1, 16):
                load = server.load(variations(messages), senders, seconds)
                turns += load.turns
                print(
                    f"{senders} at once: median {load.median_ms:.1f} ms, "
                    f"{load.turns_a_second:.0f} turns a second, {server.megabytes:.0f} MB"
                )
        if not store:
            print(f"store: {file.stat().st_size / turns / 1000:.1f} kB a turn")


if __name__ == "__main__":
    typer.run(main)
