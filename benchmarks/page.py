"""Writes a benchmark's section of docs/benchmarks.md."""

import os
import platform
import re
from pathlib import Path

PAGE = Path(__file__).parent.parent / "docs" / "benchmarks.md"


def publish(name: str, section: str, command: str, page: Path = PAGE) -> None:
    signed = (
        f"{section.strip()}\n\n`{command}`, on {os.cpu_count()} {platform.machine()} cores, "
        f"{platform.system()}, Python {platform.python_version()}."
    )
    print(signed)
    page.write_text(with_section(page.read_text("utf-8"), name, signed), "utf-8")


def with_section(page: str, name: str, section: str) -> str:
    """Replaces the benchmark's section, or adds it at the end. The rest stays as it is."""
    opening, closing = f"<!-- {name} -->", f"<!-- /{name} -->"
    marked = f"{opening}\n{section.strip()}\n{closing}"
    page, replaced = re.subn(f"{opening}.*?{closing}", lambda _: marked, page, flags=re.DOTALL)
    return page if replaced else f"{page.rstrip()}\n\n{marked}\n"
