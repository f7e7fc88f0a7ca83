"""What a run reports while it works."""


class Progress:
    """Listens and does nothing. Subclass it to show progress."""

    def step(self, description: str) -> None:
        """A step begins, such as counting one level."""

    def advance(self, share: float) -> None:
        """The running statement is this far along, from 0 to 1."""

    def level(self, size: int, frequent: int | None) -> None:
        """A level is done."""
