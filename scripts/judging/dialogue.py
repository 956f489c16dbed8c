"""The name under which interactors import the type of their `solution`."""

from judging.judge.dialogue import Dialogue

__all__ = ["Dialogue"]
