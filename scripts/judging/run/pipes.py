"""A pipe from one program to another, of which the judge holds both ends."""

from __future__ import annotations

import os
import threading
from contextlib import suppress

from judging.run.child import Sink


class Pipe:
    """The reader meets the end only after `close_write_end`, and the writer no broken pipe.

    With a listener, the data passes through the judge, which is slower.
    """

    def __init__(self, listener: Sink | None = None) -> None:
        self.read_end, self.write_end = os.pipe()
        self.write_end_closed = self.discarding = False
        self.threads: list[threading.Thread] = []
        if listener:
            source = self.read_end
            self.read_end, onward = os.pipe()
            self.start_copying(source, onward, listener)

    def start_copying(self, source: int, target: int | str, listener: Sink | None = None) -> None:
        def copy() -> None:
            with suppress(OSError), open(target, "wb") as file:
                while data := os.read(source, 1 << 16):
                    if listener:
                        listener(data)
                    file.write(data)
                    file.flush()
            os.close(source)

        thread = threading.Thread(target=copy, daemon=True)
        thread.start()
        self.threads.append(thread)

    def close_write_end(self) -> None:
        if not self.write_end_closed:
            self.write_end_closed = True
            os.close(self.write_end)

    def discard_the_rest(self) -> None:
        """Throws away whatever is still written, once the reader has gone."""
        if not self.discarding:
            self.discarding = True
            self.start_copying(self.read_end, os.devnull)

    def close(self) -> None:
        self.close_write_end()
        self.discard_the_rest()
        for thread in self.threads:
            thread.join(1)  # a stranger may hold the pipe open
