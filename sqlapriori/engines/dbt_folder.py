"""The folder of a dbt project: where files go, which models it has, and which files are ours."""

from collections.abc import Mapping
from pathlib import Path

from ..errors import InputError

OURS = "Written by sqlapriori export, which replaces this file."


class DbtFolder:
    def __init__(self, root: Path) -> None:
        import yaml  # type: ignore[import-untyped,unused-ignore]

        self.root = root
        file = root / "dbt_project.yml"
        self.is_new = not file.exists()
        try:
            self._settings = {} if self.is_new else dict(yaml.safe_load(file.read_bytes()))
        except (yaml.YAMLError, TypeError, ValueError) as error:
            raise InputError(f"{file} cannot be read. Mend it first.\n{error}") from error

    def paths(self, kind: str) -> list[Path]:
        """Where the project keeps its models, tests and so on, from its root."""
        return list(map(Path, self._settings.get(f"{kind}-paths") or [f"{kind}s"]))

    def model(self, name: str) -> str | None:
        """The model, seed or snapshot of this name, as its file spells it."""
        kinds = {"model": (".sql", ".py"), "snapshot": (".sql",), "seed": (".csv",)}
        found = [
            file.stem
            for kind, suffixes in kinds.items()
            for folder in self.paths(kind)
            for file in (self.root / folder).rglob("*")
            if file.suffix in suffixes and file.stem.lower() == name.lower()
        ]
        return name if name in found else min(found, default=None)

    def write(self, files: Mapping[Path, str], own: Path) -> None:
        """Write the files, and remove the others that we once wrote in the folder `own`."""
        texts = {self.root / path: text for path, text in files.items()}
        for path in texts:
            if path.exists() and not _is_ours(path):
                raise InputError(f"{path} exists and sqlapriori did not write it. Change --prefix.")
        for path in (self.root / own).rglob("*.sql"):
            if path not in texts and _is_ours(path):
                path.unlink()
        for path, text in texts.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            mark = f"# {OURS}" if path.suffix == ".yml" else f"-- {OURS}"
            path.write_text(f"{mark}\n{text}\n", encoding="utf-8", newline="")


def _is_ours(path: Path) -> bool:
    return OURS.encode() in path.read_bytes()[:100]
