"""`judge.py new --listen`: takes problems from the browser extension Competitive Companion."""

from __future__ import annotations

import json
import queue
import re
import socketserver
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import suppress
from http.server import BaseHTTPRequestHandler
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from judging.report import print_notes
from judging.verdicts import JudgeError

LARGEST_BODY, SECONDS_FOR_THE_NEXT = 64 << 20, 10
COMMON_LABELS = ("www", "com", "org", "net", "edu", "acm", "open", "judge")


class SentProblem(NamedTuple):
    title: str
    link: str
    limits: dict[str, float]  # under the keys of problem.ini
    samples: list[tuple[str, str]]
    is_interactive: bool
    files: list[str]  # those that its judge wants read or written
    batch: str
    batch_size: int

    @property
    def short_name(self) -> str:
        """The site, and the last words of the link and the title that tell problems apart."""
        address = urlsplit(self.link.lower())
        labels = re.findall(r"[a-z][a-z0-9]+(?=\.)", address.netloc)
        site = next((label for label in labels[::-1] if label not in COMMON_LABELS), "problem")
        place = unquote(f"{address.path} {address.query} {address.fragment}")
        telling = [word for word in re.findall("[a-z0-9]+", place) if re.search("[0-9]|^.$", word)]
        telling = telling or re.findall("[a-z0-9]+", address.path)[-1:]
        telling += re.findall("^([a-z][0-9]?) ?(?:[-.:：、．]|$)", self.title.lower())
        return "_".join(word[:16] for word in [site, *list(dict.fromkeys(telling))[-3:]])


def one_line(text: object) -> str:
    """Without whatever could end a comment, or reorder it on the screen."""
    return " ".join("".join(c if c.isprintable() else " " for c in str(text)).split())[:500]


def parsed(body: bytes) -> SentProblem:
    sent = json.loads(body)
    milliseconds, megabytes = (float(sent[key] or 0) for key in ("timeLimit", "memoryLimit"))
    limits = {"time_limit": milliseconds / 1000, "memory_limit": megabytes}
    samples = [(str(test["input"]), str(test["output"] or "")) for test in sent["tests"]]
    ends = [end for end in (sent["input"], sent["output"]) if end["type"] in ("file", "regex")]
    files = [one_line(end.get("fileName") or end["pattern"]) for end in ends]
    title, link, batch = one_line(sent["name"]), one_line(sent["url"]), sent["batch"]
    urlsplit(link)  # which refuses a malformed one
    is_interactive = bool(sent.get("interactive"))
    return SentProblem(
        title, link, limits, samples, is_interactive, files, batch["id"], int(batch["size"])
    )


class Receiver(BaseHTTPRequestHandler):
    server: Inbox

    def refusal(self) -> tuple[int, str] | None:
        """A web page can post here unasked only in other types, or under its own host's name."""
        if not re.fullmatch(r"(localhost|127\.0\.0\.1)(:\d+)?", self.headers["Host"] or ""):
            return 403, "is not addressed to localhost"
        if self.headers.get_content_type() != "application/json":
            return 415, "is not application/json"
        if not re.fullmatch("[0-9]{1,20}", length := self.headers["Content-Length"] or ""):
            return 411, "states no length"
        return (413, "is over 64 MB") if int(length) > LARGEST_BODY else None

    def do_POST(self) -> None:
        status, fault = self.refusal() or (200, "")
        body = b"" if fault else self.rfile.read(int(self.headers["Content-Length"]))
        with self.server.turn:  # or the problem that follows our reply could overtake this one
            with suppress(OSError):  # the extension waits for only half a second
                self.send_response(status)
                self.end_headers()
            try:
                self.server.arrivals.put(fault or parsed(body))
            except (ValueError, TypeError, LookupError, ArithmeticError, RecursionError):
                self.server.arrivals.put("is no problem in Competitive Companion's format")

    def log_message(self, *_: object) -> None:
        """Refusals become notes, and nothing else needs the user's eye."""


class Inbox(socketserver.ThreadingTCPServer):
    daemon_threads = True  # a browser opens connections that it never uses
    allow_reuse_address = sys.platform != "win32"  # where it would hide that the port is taken
    arrivals: queue.Queue[SentProblem | str]
    turn = threading.Lock()


def next_problem(inbox: Inbox, first: SentProblem | None) -> SentProblem | None:
    """The next one of the same batch, unless that takes too long."""
    deadline = time.monotonic() + SECONDS_FOR_THE_NEXT
    while first is None or time.monotonic() < deadline:
        with suppress(queue.Empty):
            sent = inbox.arrivals.get(timeout=0.1)  # on Windows, Ctrl-C cannot end a long wait
            if isinstance(sent, str):
                print_notes([f"a request is refused, since it {sent}"])
            elif first and sent.batch != first.batch:
                print_notes([f"{sent.title} is from another click, and is left out"])
            else:
                return sent
    return None


def one_batch(port: int) -> Iterator[SentProblem]:
    try:
        inbox = Inbox(("127.0.0.1", port), Receiver)
    except (OSError, OverflowError) as error:
        advice = "close the program that has it, or name another that the extension knows: 10045"
        raise JudgeError(f"cannot listen on port {port} ({error}); {advice}") from None
    inbox.arrivals = queue.Queue()
    threading.Thread(target=inbox.serve_forever, args=[0.05], daemon=True).start()
    print(f"waiting on port {inbox.server_address[1]}: click Competitive Companion's green plus")
    first, count = None, 0
    try:
        while first is None or count < first.batch_size:
            if not (sent := next_problem(inbox, first)):
                raise JudgeError(f"only {count} of the click's problems came; click again")
            first, count = first or sent, count + 1
            yield sent
    finally:
        inbox.shutdown()
        inbox.server_close()
