"""hero_page's data. CI also plays the page in a browser."""

import base64
import json
import re
from itertools import product

from problems import hero_game, hero_guess
from support import InFolder, execute, output_of

PNG = b"\x89PNG\r\n\x1a\n" + bytes(range(250)) + b"IEND"


def constant(page, name):
    return json.loads(re.search(rf"(?m)^const {name} = (.*);$", page)[1])


class HeroPage(InFolder):
    def test_the_deals_are_hero_guesss_from_the_seed_upward(self):
        seed = 2**64 - 2
        games = constant(output_of("hero_page", "", "--seed", str(seed)), "GAMES")
        for game, answers in product((0, 1, 2, len(games) - 1), product((1, 2, 3), repeat=2)):
            given = f"1 {(seed + game) % 2**64} {answers[0]} {answers[1]} 1"
            dealt = re.findall(r"(?m)^\d: (.*)", hero_guess.solve(given))
            deals = (games[game][i] for i in (0, answers[0], 3 * answers[0] + answers[1]))
            shown = [hero_guess.NAMES[hero] for deal in deals for hero in deal]
            self.assertEqual(shown, " ".join(dealt).split())

    def test_the_names_are_hero_games_and_nothing_is_fetched(self):
        page = output_of("hero_page", "")
        table = [line.split("|") for line in constant(page, "TABLE").split("\n")]
        names = [[hero[i] for i in (0, 3, 1, 4, 2)] for hero in table]
        self.assertEqual(names, hero_game.hero_table()[:27])
        self.assertNotIn("//", re.sub(r"(?m)^ *// .*", "", page))

    def test_it_takes_the_languages_that_hero_game_takes(self):
        for tags, language, word in [
            ("en en-US en_GB.UTF-8", "en", "Think"),
            ("zh zh-hans zh-CN zh-Hans-HK zh_SG", "zh-Hans", "组"),
            ("zh-hant zh_TW zh-HK zh-MO zh-Hant-CN", "zh-Hant", "組"),
        ]:
            for tag in tags.split():
                self.assertEqual(
                    constant(output_of("hero_page", "", "--lang", tag), "LANGUAGE"), language
                )
                self.assertIn(word, output_of("hero_game", "", "--lang", tag))
        for name in ("hero_page", "hero_game"):
            self.assertEqual(execute(name, "", "--lang", "fr").returncode, 2)

    def test_help_reads_no_picture(self):
        self.assertIn("usage", output_of("hero_page", "", "--pictures", "nowhere", "--help"))

    def test_pictures_by_rank_or_by_any_name(self):
        for rank, name in (
            (1, "01.png"),
            (2, "卢俊义.JPG"),
            (3, "吳用.png"),
            (10, "10 柴进.png"),
            (11, "11.李应.png"),
            (27, "ruan_xiaoer.png"),
        ):
            self.write(name, PNG + bytes([rank]))
        self.write(".DS_Store", "")
        pictures = constant(output_of("hero_page", "", "--pictures", self.folder), "PICTURES")
        found = {
            rank: base64.b64decode(url.split(",")[1]) for rank, url in enumerate(pictures, 1) if url
        }
        self.assertEqual(found, {rank: PNG + bytes([rank]) for rank in (1, 2, 3, 10, 11, 27)})

    def test_bad_pictures_are_named(self):
        self.write("1.png", PNG)
        for name, content, code, message in [
            ("2.png", b"<svg onload=alert(1)>", 2, "no PNG"),
            ("2.png", PNG + bytes(2 << 20), 2, "over 2 MB"),
            ("宋江.png", PNG, 2, "already"),
            ("2.png", PNG[:-9], 0, "cut short"),
            ("2.jpg", b"\xff\xd8\xff\xd9\xff\xda", 0, "cut short"),
            ("11.柴进.png", PNG, 2, "rank 10, not 11"),
            ("3d.png", PNG, 0, "none of the 27"),
            ("nobody.png", PNG, 0, "none of the 27"),
        ]:
            path = self.write(name, content)
            run = execute("hero_page", "", "--pictures", self.folder)
            self.assertEqual((run.returncode, bool(run.stdout)), (code, code == 0))
            self.assertRegex(run.stderr.decode(), f"{name}.*{message}")
            path.unlink()
