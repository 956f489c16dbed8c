"""`new --listen`, clicked over a real socket as Competitive Companion does it."""

import http.client
import json
import re
import signal
import socket
import subprocess
from contextlib import closing

from judging.commands import listen
from support import HANG_GUARD, InFolder, slow


def problem(name="A. Sums", url="https://codeforces.com/contest/7/problem/A", size=1, **changes):
    return {
        "name": name,
        "url": url,
        "timeLimit": 1500,
        "memoryLimit": 128,
        "tests": [{"input": "2\n3 4\n", "output": "7\n"}, {"input": "1\n5\n", "output": "5\n"}],
        "input": {"type": "stdin"},
        "output": {"type": "stdout"},
        "batch": {"id": "one", "size": size},
        **changes,
    }


def post(port, sent, **headers):
    body = sent if isinstance(sent, bytes) else json.dumps(sent).encode()
    with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=HANG_GUARD)) as line:
        line.request("POST", "/", body, {"Content-Type": "application/json", **headers})
        return line.getresponse().status


class Listen(InFolder):
    def setUp(self):
        super().setUp()
        self.private = self.private_checkout()

    def start(self):
        command = [*self.private, "new", "--listen", "0"]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
        self.child = self.enter(subprocess.Popen(command, cwd=self.folder, **pipes))
        self.addCleanup(self.child.kill)
        return int(re.search(r"port (\d+)", self.child.stdout.readline())[1])

    def enter(self, context):
        self.addCleanup(context.__exit__, None, None, None)
        return context

    def ending(self, code):
        said = self.child.stdout.read()
        self.assertEqual(self.child.wait(HANG_GUARD), code, said)
        return said

    def click(self, *problems):
        port = self.start()
        with socket.create_connection(("127.0.0.1", port)):  # a browser's idle connection
            for sent in problems:
                self.assertEqual(post(port, sent), 200)
            return self.ending(0)

    def names(self):
        programs = sorted(path.stem for path in self.folder.glob("src/bin/*"))
        self.assertEqual(programs, sorted(path.name for path in self.folder.glob("testdata/*")))
        return programs

    def run_test(self, name, code):
        return self.judge("test", name, code=code, judge=self.private)

    def test_a_click_leads_to_a_verdict_and_what_arrives_stays_text(self):
        sent = problem("A. ../和\r\nfn x\u202e\ud800 %(y)s")
        self.assertRegex(self.click(sent), "next: .* test codeforces_7_a\n")
        source, rules = self.folder / "src/bin/codeforces_7_a.rs", "testdata/codeforces_7_a"
        header = f"//! A. ../和 fn x %(y)s\n//! <{sent['url']}>\n\nuse "
        self.assertTrue(source.read_text("utf-8").startswith(header))
        limits = "[problem]\ncompare = tokens\ntime_limit = 1.5\nmemory_limit = 128\n"
        self.assertEqual((self.folder / rules / "problem.ini").read_text(), limits)
        self.assertIn("2/2 cases", self.run_test("codeforces_7_a", 0))

        source.write_text(mine := header + "mine", "utf-8")
        self.assertIn("there already", self.click(sent))
        self.assertEqual((self.names(), source.read_text("utf-8")), (["codeforces_7_a"], mine))

    def test_a_contest_with_one_link_and_chinese_titles(self):
        link = "https://oj.example.edu.cn/contest.php?cid=12&locale=en"
        contest = [problem(title, link, 4) for title in ("求和", "排序", "排序", "B：最短路")]
        for _ in range(2):
            self.click(*contest)
            self.assertEqual(self.names(), [f"example_12{end}" for end in ("", "_2", "_3", "_b")])

    def test_a_problem_that_is_slow_to_read_is_not_overtaken(self):
        said = self.click(problem("first" + " " * 2_000_000, size=2), problem("second", size=2))
        self.assertRegex(said, "(?s)_a: first.*_a_2: second")

    def test_what_cannot_be_tested_is_said_and_never_passes(self):
        said = self.click(
            problem("A", size=4, interactive=True),
            problem("B", size=4, tests=[]),
            problem("C", size=4, tests=[{"input": "0\n", "output": ""}], memoryLimit=None),
            problem("D", size=4, input={"type": "file", "fileName": "sum.in"}),
        )
        self.assertRegex(said, "(?s)interactive.*no sample.*memory_limit.*no output.*wants sum.in")
        self.assertEqual((said.count("cannot be tested"), said.count("next:")), (3, 1))
        for name in self.names()[:3]:
            self.assertIn("no cases", self.run_test(name, 2))

    def test_other_requests_are_refused_and_it_goes_on_waiting(self):
        port = self.start()
        self.assertEqual(post(port, b"", **{"Content-Type": "text/plain"}), 415)
        self.assertEqual(post(port, b"", Host="example.org"), 403)
        self.assertEqual(post(port, b"", **{"Content-Length": str((64 << 20) + 1)}), 413)
        for body in (b"{", b"[]", b"[" * 10**5, problem(tests=[1]), problem(url="//[")):
            post(port, body)
        for _ in range(8):
            self.assertIn("is refused", self.child.stdout.readline())
        self.assertIn("port", self.judge("new", "--listen", port, code=2))
        post(port, problem())
        self.ending(0)
        self.assertEqual(self.names(), ["codeforces_7_a"])

    @slow
    def test_an_incomplete_batch_and_ctrl_c_leave_whole_problems(self):
        for title, code in (("A", 2), ("B", 130)):
            port = self.start()
            post(port, problem(title, size=2))
            while not self.child.stdout.readline().startswith("next:"):
                self.assertIsNone(self.child.poll())
            post(port, problem("Z", batch={"id": "another", "size": 1}))
            self.assertIn("another click", self.child.stdout.readline())
            if code == 130:
                self.child.send_signal(
                    signal.SIGTERM
                )  # as Ctrl-C, which a shell may have turned off
            self.ending(code)
        self.assertEqual(self.names(), ["codeforces_7_a", "codeforces_7_a_b"])


class Names(InFolder):
    def test_real_judges_links(self):
        for title, link, name in [
            ("E - Bad Juice", "atcoder.jp/contests/abc337/tasks/abc337_e", "atcoder_abc337_e"),
            ("F1. Easy", "codeforces.com/contest/1100/problem/F1?locale=en", "codeforces_1100_f1"),
            ("P3812 【模板】线性基", "www.luogu.com.cn/problem/P3812", "luogu_p3812"),
            ("A Cardiologist", "open.kattis.com/problems/cardiology", "kattis_cardiology"),
            ("符号三角形", "acm.hdu.edu.cn/showproblem.php?pid=2510", "hdu_2510"),
            ("Xor Pyramid", "cses.fi/problemset/task/2419/", "cses_2419"),
            ("Sums", "vjudge.net/contest/5#problem/C", "vjudge_5_c"),
            ("../..", "10.0.0.1/", "problem"),
        ]:
            sent = json.dumps(problem(title, f"https://{link}")).encode()
            self.assertEqual(listen.parsed(sent).short_name, name)
