"""Hand-ins in each platform's layout come to the right students."""

import io
import os
import struct
import subprocess
import tempfile
import zipfile
import zlib
from pathlib import Path
from random import Random
from unittest.mock import patch

from judging.paths import problem_names
from judging.verdicts import JudgeError
from marking import unpacking
from marking.attribution import attribute
from marking.names import Problems
from marking.roster import read_roster
from support import InFolder, needs_program

MAIN = "int main() {}"


def zipped(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as packed:
        for name, text in files.items():
            packed.writestr(zipfile.ZipInfo(name), text)  # all dated alike
    return content.getvalue()


def stored_rar(name, content):
    """The oldest form of the format, with no compression."""

    def block(kind, flags, body):
        head = struct.pack("<BHH", kind, flags, 7 + len(body)) + body
        return struct.pack("<H", zlib.crc32(head) & 0xFFFF) + head

    size, checksum = len(content), zlib.crc32(content)
    file = struct.pack("<IIBIIBBHI", size, size, 2, checksum, 1 << 21, 20, 0x30, len(name), 32)
    blocks = (
        block(0x73, 0, bytes(6)),
        block(0x74, 0x8000, file + name) + content,
        block(0x7B, 0, b""),
    )
    return b"Rar!\x1a\x07\x00" + b"".join(blocks)


class Homework(InFolder):
    def works(self, *batches, problems=("fliptile",), roster=None):
        """A batch is a path, a list of programs' names, or a dict of files."""
        paths = []
        for batch in batches:
            if not isinstance(batch, Path):
                files = dict.fromkeys(batch, MAIN) if isinstance(batch, list) else batch
                batch = self.write(f"{len(list(self.folder.iterdir()))}/hw.zip", zipped(files))
            paths.append(batch)
        enrolled = read_roster(self.write("roster.csv", roster)) if roster else None
        scratch = Path(tempfile.mkdtemp(dir=self.folder))
        found = [unpacking.unpack_submissions(path, lambda _: False, scratch) for path in paths]
        return attribute(found, Problems(problems, problem_names()), enrolled).students

    def files(self, *batches, **options):
        works = self.works(*batches, **options)
        self.assertEqual(len({work.name for work in works}), len(works))
        return {w.name: " ".join(sorted(each.own_parts[-1] for each in sources(w))) for w in works}


def sources(student):
    return [line for line in student.lines if line.file.is_source and not line.passed_over]


def faults_of(student):
    return [(line.file.fault, line.file.our_fault) for line in student.lines if line.file.fault]


class Layouts(Homework):
    def test_platforms(self):
        for names, wanted in [
            (
                [
                    "张三_1_assignsubmission_file_/a.c",
                    "张三_2_assignsubmission_file/b.c",
                    "张三_1_assignsubmission_onlinetext_/x.html",
                    "Li Si_3_assignsubmission_file_c.c",
                ],
                {"张三 [1]": "a.c", "张三 [2]": "b.c", "Li Si": "c.c"},
            ),
            (
                ["lisi_12_456_a.c", "lisi_12_457_a-1.c", "lisi_LATE_13_458_b.c", "wu_14_459_c.c"],
                {"lisi [12]": "a.c a.c", "lisi [13]": "b.c", "wu": "c.c"},
            ),
            (
                [
                    "c/data/fliptile/1.in",
                    "c/x.cdf",
                    "c/source/ann/fliptile.c",
                    "c/source/bo/fliptile/fliptile.c",
                ],
                {"ann": "fliptile.c", "bo": "fliptile.c"},
            ),
            (
                ["ann/src/main.rs", "ann/target/x.rs", "ann/.git/y.rs", "bo/src/bin/fliptile.rs"],
                {"ann": "main.rs", "bo": "fliptile.rs"},
            ),
            (
                [
                    "HW 1_a_lee_attempt_2024-01-31-02-51-33_a.c",
                    "HW 1_a_lee_attempt_2024-01-31-02-51-33.txt",
                    "HW 1_b_lee_attempt_2024-01-31-02-51-33_my_b.c",
                ],
                {"a_lee": "a.c", "b_lee": "my_b.c"},
            ),
            (["ann/source/x/a.c", "bo/source/y/a.c"], {"ann": "a.c", "bo": "a.c"}),
            (
                ["1班/张三.c", "1班/李四.c", "2班/张三.c"],
                {"1班": "张三.c 李四.c", "2班": "张三.c"},
            ),
            (
                [
                    "张三.cpp.txt",
                    "张三实验报告.docx",
                    "张三丰.docx",
                    "李四.c",
                    "李四(1).c",
                    "成绩.xlsx",
                    "~$x.docx",
                ],
                {"张三": "张三.cpp", "张三丰": "", "李四": "李四(1).c 李四.c"},
            ),
            (["01/x.c", "01/y.c", "02/x.c"], {"01": "x.c y.c", "02": "x.c"}),
        ]:
            with self.subTest(names[0]):
                self.assertEqual(self.files(names), wanted)

    def test_a_class_of_one_keeps_its_name_and_a_wrapping_does_not(self):
        for names, students in [
            (["ann/sum.c"], ["ann"]),
            (["张三作业/1.c"], ["张三"]),
            (["export/ann.c", "export/bo.c", "readme.txt"], ["ann", "bo"]),
            (["export/ann_1_assignsubmission_file_/a.c"], ["ann"]),
            (["export/ann/a.c", "export/bo/a.c"], ["ann", "bo"]),
        ]:
            self.assertEqual(list(self.files(names)), students, names)
        three = ("a1", "a2", "a3")
        self.assertEqual(
            list(self.files(["ann/x.c", "ann/y.c", "ann/z.c"], problems=three)), ["ann"]
        )
        own = self.write("2023001-张三.zip", zipped({"main.c": MAIN}))
        self.assertEqual(self.files(own, roster="姓名\n张三\n"), {"张三": "main.c"})

    def test_later_work_joins_only_the_one_student_whose_it_can_be(self):
        earlier = ["2023001-张三.c", "2023002-李四.c", "2023003-李四.c", "王五.c"]
        found = self.files(earlier, ["张三.c", "李四.c", "王五六.c", "2023009-张三.c"])
        counts = {name: len(files.split()) for name, files in found.items()}
        self.assertEqual({name for name in counts if counts[name] > 1}, {"2023001-张三"})
        self.assertEqual(len(counts), 7)

    def test_the_longest_name_gives_the_problem(self):
        (work,) = self.works(
            ["ann/Lights-Out-Simple.c", "ann/lightsout/main.c", "ann/x.c"], roster="name\nann\n"
        )
        self.assertEqual([a.problem for a in work.lines], ["lights_out_simple", "lights_out", None])

    def test_names_are_decoded_once_for_the_archive(self):
        names = ["叶平", "张三", "谢伟", "郑强"]
        self.write_zip("hw.zip", {f"{name}.c".encode("gbk"): MAIN for name in names})
        self.assertEqual(list(self.files(self.folder / "hw.zip")), names)
        self.write_zip("hw.zip", {"José.c".encode(): MAIN, "谢伟.c".encode(): MAIN})
        self.assertEqual(list(self.files(self.folder / "hw.zip")), ["José", "谢伟"])


class Archives(Homework):
    def faults(self, files):
        works = self.works({"ok.c": MAIN, **files})
        self.assertTrue(sources(next(work for work in works if work.name == "ok")))
        return [fault for work in works for fault in faults_of(work)]

    def test_archives_inside_archives_to_the_stated_depth(self):
        inner = zipped({"a.c": MAIN})
        for _ in range(unpacking.DEEPEST_ARCHIVE - 1):
            inner = zipped({"x.zip": inner})
        self.assertEqual(self.files({"ann.zip": inner, "bo.c": MAIN})["ann"], "a.c")
        self.assertIn(
            "inside more than 4", self.faults({"ann.zip": zipped({"x.zip": inner})})[0][0]
        )

    def test_a_bad_entry_is_its_students_alone(self):
        damaged = zipped({"a.c": MAIN}).replace(b"main", b"mian")
        for content, reason in ((b"PK no zip", "not a zip"), (damaged, "CRC")):
            ((said, ours),) = self.faults({"ann.zip": content})
            self.assertEqual((reason in said, ours), (True, False), said)
        odd = [f"ann/{'报' * 90}.c", "ann/../../x.c", "/ann/C:/con.c", "ann/y.c", "ann/y.c/z.c"]
        self.assertEqual(len(self.files([*odd, "bo.c"])["ann"].split()), 5)

    def test_one_archive_cannot_use_up_the_classs_room(self):
        with patch.object(unpacking, "LARGEST_UNPACKED", 4000):
            files = {
                "ann.zip": zipped({"a.c": "x" * 1001}),
                "bo.zip": zipped({"a.pdf": "x" * 1001}),
            }
            self.assertEqual(len(self.faults(files)), 1)
            with self.assertRaisesRegex(JudgeError, "holds over"):
                self.works({"ann.c": "x" * 4001})

    def test_a_hand_in_that_breaks_a_limit_is_refused_by_name(self):
        bomb = io.BytesIO()
        with zipfile.ZipFile(bomb, "w", zipfile.ZIP_DEFLATED) as packed:
            packed.writestr("table.h", " " * (5 << 20))
        self.assertIn(
            "over 4 MB of code and archives, by table.h",
            self.faults({"ann.zip": bomb.getvalue()})[0][0],
        )
        self.assertEqual(self.faults({f"ann/{'d/' * 31}a.c": MAIN}), [])
        self.assertIn("more than 32 deep", self.faults({f"ann/{'d/' * 5000}a.c": MAIN})[0][0])

    def test_damage_anywhere_in_a_students_zip_stops_nobody(self):
        rng, whole = Random(1), zipped({"src/a.c": MAIN, "b.zip": zipped({"c.c": MAIN})})
        for _ in range(150):
            damaged = bytearray(whole)
            damaged[rng.randrange(2, len(whole))] = rng.randrange(256)
            works = self.works({"ann.zip": bytes(damaged), "bo.c": MAIN})
            self.assertEqual([work.name for work in works], ["ann", "bo"])
            self.assertFalse(any(ours for _, ours in faults_of(works[0])), faults_of(works[0]))

    def test_without_bsdtar_the_fault_is_ours(self):
        with patch.dict(os.environ, PATH=""):
            ((said, ours),) = self.faults({"ann.rar": stored_rar(b"a.c", b"")})
        self.assertEqual(("install bsdtar" in said, ours), (True, True))

    @needs_program("bsdtar")
    def test_rar_and_7z(self):
        self.write("题/翻转.c", MAIN)
        command = ["bsdtar", "-acf", "x.7z", "题"]
        subprocess.run(
            command, cwd=self.folder, check=True, env={**os.environ, "LC_ALL": "C.UTF-8"}
        )
        rar = stored_rar(b"a.c", MAIN.encode())
        files = {"ann.7z": (self.folder / "x.7z").read_bytes(), "bo.rar": rar, "cy.zip": rar}
        self.assertEqual(self.files(files), {"ann": "翻转.c", "bo": "a.c", "cy": "a.c"})
        for damaged in (rar[:-12], b"nothing"):
            self.assertEqual([ours for _, ours in self.faults({"ann.rar": damaged})], [False])
        self.assertEqual(len(self.faults({"ann.rar": rar[:30]})), 1)  # bsdtar may give no reason


class Roster(Homework):
    ROSTER = "2023级名单,,\n序号,学号,姓名\n1,2023002,李四\n"
    ROSTER += "2,2023001,张三\n3,23,张三丰\n4,2023004,张三\n,,\n"

    def test_as_excel_saves_it(self):
        wanted = ["2023002 李四", "2023001 张三", "23 张三丰", "2023004 张三"]
        windows = self.ROSTER.replace("\n", "\r\n")
        for saved in (
            windows.encode("gbk"),
            windows.encode("utf-8-sig"),
            windows.replace("学号", "学号/工号").replace("2023002", "2023002.0").encode(),
            windows.replace(",", "\t").encode("utf-16"),
            windows.replace(",", ";").replace("学号", " ID ").replace("姓名", "Name").encode(),
        ):
            self.assertEqual(
                list(map(str, read_roster(self.write("r.csv", saved)).students)), wanted
            )

    def test_a_heading_is_not_taken_from_a_line_that_another_delimiter_parts(self):
        roster = read_roster(self.write("r.csv", "学号/工号;姓名\n7;张三\n"))
        self.assertEqual(list(map(str, roster.students)), ["7 张三"])

    def test_what_cannot_be_trusted_is_refused_with_its_line(self):
        for text, said in {
            "a,b\n1,2\n": "column headed",
            "ID\n1\n2.02301E+11\n": "line 3: Excel has rounded",
            "ID;name\n2,02401E+11;ann\n": "line 2: Excel has rounded",
            'ID,name\n1,"ann\n2,bo\n': "line 2: a quote is not closed",
            "ID\n1\n2\n1\n": "line 4: 1 is on line 2 too",
        }.items():
            with self.assertRaisesRegex(JudgeError, said):
                read_roster(self.write("r.csv", text))

    def test_moodles_lists(self):
        names = [f"三 张_{number}_assignsubmission_file_/{number}.c" for number in (7, 8)]
        self.assertEqual(
            self.files(names[:1], roster="名,姓,学号\n三,张,2024001\n"), {"2024001 张 三": "7.c"}
        )
        worksheet = "Identifier,Full name\nParticipant 8,三 张\nParticipant 7,三 张\n"
        self.assertEqual(self.files(names, roster=worksheet), {"8 三 张": "8.c", "7 三 张": "7.c"})

    def test_by_whole_number_then_by_name(self):
        found = self.files(
            ["2023001.c", "1班李四.c", "张三.c", "12023004.c", "0023.c"], roster=self.ROSTER
        )
        wanted = {"2023002 李四": "1班李四.c", "2023001 张三": "2023001.c", "23 张三丰": "0023.c"}
        wanted |= {"2023004 张三": "", "12023004": "12023004.c", "张三": "张三.c"}
        self.assertEqual(list(found.items()), list(wanted.items()))

    def test_a_mistyped_number_takes_nobodys_row(self):
        found = self.files(["2023001李四.c", "2023001张三.c"], roster=self.ROSTER)
        self.assertEqual(list(found.values())[:2], ["2023001李四.c", "2023001张三.c"])
        named, numbered, *_ = self.works(["2023001李四.c"], roster=self.ROSTER)
        self.assertEqual(named.doubts, ["2023001李四 has the number of 2023001 张三"])
        self.assertEqual((len(named.lines), len(numbered.lines), len(numbered.doubts)), (1, 0, 1))

    def test_two_namesakes_are_not_merged_into_the_rosters_one(self):
        names = [f"Li Si_{n}_assignsubmission_file_/a.c" for n in (1, 2)] + [
            "wangwu_5_assignsubmission_file_a.c"
        ]
        found = self.files(names, roster="name\nSi Li\nWu Wang\n")
        self.assertEqual(
            found, {"Si Li": "", "Wu Wang": "a.c", "Li Si [1]": "a.c", "Li Si [2]": "a.c"}
        )
