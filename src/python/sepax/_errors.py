"""The package's exceptions and its warning."""

from collections.abc import Iterable


class Error(Exception):
    """The base of sepax's exceptions. Alone, it means that sepax could not do its work."""

    __module__ = "sepax"


class ArgumentError(Error, ValueError):
    """An argument is refused. `argument` is its name, and `index` is the place within it."""

    __module__ = "sepax"

    def __init__(self, argument: str, reason: str, index: Iterable[int] = ()) -> None:
        self.argument, self.reason, self.index = argument, reason, tuple(map(int, index))
        super().__init__(argument, reason, self.index)

    def __str__(self) -> str:
        return f"{self.argument}{list(self.index) or ''}: {self.reason}"


class ArgumentTypeError(ArgumentError, TypeError):
    """An argument is refused for its type."""

    __module__ = "sepax"


class SepaxWarning(UserWarning):
    """A remark from the program, such as that a mesh is far from convex."""

    __module__ = "sepax"
