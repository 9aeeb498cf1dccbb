"""Measures Duologue on public corpora: `python -m benchmarks --corpora DIR`.

A benchmark is any module here with `run(corpora: Path) -> str`. It returns its section of
docs/benchmarks.md as Markdown, from its `## Heading` on, with its method and its data's credit.
"""
