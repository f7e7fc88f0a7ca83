"""Writes a run's SQL for another engine."""

from typing import Any

from .errors import InputError


def export(db: Any = None, **options: Any) -> str:
    raise InputError("Export is not built yet.")
