"""Where a pack's files are: in the usual places, or where Rasa's options say."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from duologue.agent.core.errors import Where, refusal
from duologue.agent.core.files import YAML_SUFFIXES, files_under, yaml_file
from duologue.agent.core.pack import BETWEEN_PATHS, PLACE_OF


@dataclass(frozen=True)
class Layout:
    folder: Path
    settings: Mapping[str, str]

    def given(self, part: str) -> list[Path]:
        paths = self.settings.get(PLACE_OF + part, "").split(BETWEEN_PATHS)
        for path in map(Path, filter(None, paths)):
            if not path.exists():
                raise refusal(Where(str(path)), f"there is no such file or folder. Check --{part}.")
        return [Path(path) for path in paths if path]

    def file(self, part: str) -> Path | None:
        return next(iter(self.given(part)), None) or yaml_file(self.folder, part)

    def files(self, part: str, suffixes: tuple[str, ...] = YAML_SUFFIXES) -> list[Path]:
        return [
            file
            for path in self.given(part) or [self.folder / part]
            for file in ([path] if path.is_file() else files_under(path, suffixes))
            if file.suffix.lower() in suffixes
        ]
