"""hero_game, played through its screen: every hero, every mode, every single lie."""

import re
import unicodedata

from judging.paths import TESTDATA
from problems import hero_game
from support import InFolder, execute, output_of

HEROES = hero_game.hero_table()
ENGLISH = ("--lang", "en", "--seed", "5")


def cells(text):
    """One item a terminal cell."""
    spread = []
    for char in text:
        if unicodedata.combining(char):
            spread[-1] += char
        else:
            spread += [char, ""] if unicodedata.east_asian_width(char) in "WF" else [char]
    return spread


def shown_deals(screen):
    """Cuts each table at the cells where its rule starts a column, so a crooked one misreads."""
    deals = []
    # A tall deal is three lists, each after its heading.
    lists = re.findall(r"(?m)^(?:Group \d: |第 \d .：)(.*\n(?:  .*\n)*)", screen)
    groups = [re.split(r"[,、]\s*", text.strip()) for text in lists]
    if groups:
        return [groups[start : start + 3] for start in range(0, len(groups), 3)]
    for rule, body in re.findall(r"(?m)^(---.*)\n((?:(?!---|.*1[,、] ?2).*\n)+)", screen):
        step = len(rule.split()[0]) + 4
        rows = [cells(line) for line in body.splitlines()]
        columns = [["".join(row[g * step :][:step]).rstrip() for row in rows] for g in range(3)]
        deals.append([[name for name in column if name] for column in columns])
    return deals


def hero_names(language, count):
    names = [hero[{"zh-hant": 0, "zh-hans": 2, "en": 4}[language]] for hero in HEROES[:count]]
    return [f"{n} ({rank})" if names.count(n) > 1 else n for rank, n in enumerate(names, 1)]


def truth(game, name):
    return [next(g for g, group in enumerate(deal, 1) if name in group) for deal in game]


class HeroGame(InFolder):
    def play(self, names, plays, *args, in_columns=True):
        """Plays a game for each (name, round of the lie, size of the lie); returns the endings."""
        keys, deals = [], []
        for (name, lie, by), game in zip(plays, hero_game.games(names, 9, "--liar" in args)):
            answers = enumerate(truth(game, name), 1)
            keys += [(group - 1 + by * (turn == lie)) % 3 + 1 for turn, group in answers] + ["y"]
            deals += game
        screen = output_of("hero_game", "\n".join(map(str, keys[:-1])), "--seed", "9", *args)
        self.assertLessEqual(max(len(cells(line)) for line in set(screen.splitlines())), 80)
        self.assertEqual(shown_deals(screen), deals if in_columns else [])
        endings = re.findall(r"\n\n((?:You are|你想的是)(?:.*\n)+?).*y/n", screen)
        self.assertEqual(len(endings), len(plays))
        return endings

    def test_every_hero_in_every_language(self):
        for language, script in (("zh-hant", 0), ("zh-hans", 2), ("en", 0)):
            for count, mode in ((27, []), (108, ["--all"])):
                names = hero_names(language, count)
                endings = self.play(names, [(n, 0, 0) for n in names], "--lang", language, *mode)
                for rank, (hero, ending) in enumerate(zip(HEROES, endings), 1):
                    self.assertRegex(ending, rf"{hero[script]}.*{hero[script + 1]}.* {rank}\D")

    def test_every_round_of_all_heroes_fits_80_by_24(self):
        for language in ("en", "zh-hant", "zh-hans"):
            screen = output_of(
                "hero_game", "1\n1\n1\n1\n1\ny\n" * 50, "--all", "--lang", language, "--seed", "1"
            )
            # One more line is for the answer.
            self.assertLessEqual(max(len(part.split("\n")) for part in screen.split("\n\n")), 23)

    def test_help_follows_the_language(self):
        self.assertIn("選項", output_of("hero_game", "", "--help", "--lang", "zh-hant"))
        self.assertIn(
            "选项", execute("hero_game", "", "--help", env={"LANG": "zh_CN"}).stdout.decode()
        )

    def test_every_single_lie(self):
        names = hero_names("en", 27)
        lies = [(0, 0), *((turn, by) for turn in range(1, 7) for by in (1, 2))]
        plays = [(name, *lie) for name in names for lie in lies]
        endings = self.play(names, plays, "--lang", "en", "--liar")
        for (name, lie, _), game, ending in zip(plays, hero_game.games(names, 9, True), endings):
            told = f"Answer {lie} was the lie: the name was in group {truth(game, name)[lie - 1]}"
            self.assertIn(f"of {name} (", ending)
            self.assertIn(told if lie else "no lie", ending)

    def test_lists_of_names(self):
        for count, stem in [
            *((count, "學生") for count in (2, 3, 4, 28, 82, 108)),
            (10, "Zoe\u0308 김 {}"),
            (9, "x" * 23),
            (9, "x" * 24),
            (5, "長" * 50),
        ]:
            names = [f"{stem}{number}" for number in range(count)]
            roll = self.write("roll.txt", "\ufeff" + " \r\n\r\n".join(names))
            plays, narrow = [(name, 0, 0) for name in names], len(cells(names[0])) <= 24
            endings = self.play(names, plays, "--lang=en", "--names", roll, in_columns=narrow)
            wanted = [f"You are thinking of {name}." for name in names]
            self.assertEqual([ending.replace("\n", "") for ending in endings], wanted)

    def test_a_list_as_people_save_it(self):
        screens = set()
        names = ["\ufeff上官", "𠮷田", "Bo"]
        for end in ("\n", "\r", "\r\n"):
            roll = self.write("roll.txt", end.join(names))
            screens.add(output_of("hero_game", "1\n", *ENGLISH, "--names", roll))
        self.assertEqual(len(screens), 1)
        for encoding in ("utf-16-le", "utf-16-be"):
            roll = self.write("roll.txt", "\r\n".join(names).encode(encoding))
            run = execute("hero_game", "1\n", "--names", roll)
            self.assertEqual((run.returncode, run.stdout), (2, b""))
            self.assertIn(b"line 1: the text is in another encoding; save it as UTF-8", run.stderr)

    def test_a_name_that_would_steer_the_terminal_is_refused(self):
        for code in (0x1B, 0x2027, *range(0x2028, 0x202F), *range(0x2065, 0x206B)):
            roll = self.write("roll.txt", f"Ann\nB{chr(code)}o\n")
            said = execute("hero_game", "1\n", "--names", roll).stderr.decode()
            refusal = f"line 2: the name holds the control character U+{code:04X}"
            self.assertEqual(refusal in said, code not in (0x2027, 0x2065, 0x206A), hex(code))

    def test_answers_that_fit_nobody(self):
        roll = self.write("roll.txt", "Ann\nBo\n")
        self.assertIn("Nobody fits", output_of("hero_game", "3\n", *ENGLISH, "--names", roll))
        for mode, rounds, fitting in (("--all", 5, 108), ("--liar", 6, 27 * 13)):
            keys = "".join(
                "".join(f"{n // 3**place % 3 + 1}\n" for place in range(rounds)) + "u\n" * rounds
                for n in range(3**rounds)
            )
            screen = output_of("hero_game", keys, *ENGLISH, mode)
            self.assertEqual(screen.count("Nobody fits"), 3**rounds - fitting)

    def test_undo_brings_back_the_same_deals(self):
        direct = output_of("hero_game", "1\n2\n3\ny\n", *ENGLISH)
        winding = output_of("hero_game", "u\n3\nu\n1\n1\n1\nu\nu\nwhat\n2\n3\ny\n", *ENGLISH)
        self.assertEqual(winding.split("\n\n")[-3:], direct.split("\n\n")[-3:])

    def test_without_a_seed_the_deals_differ(self):
        self.assertNotEqual(output_of("hero_game", ""), output_of("hero_game", ""))

    def test_the_language_follows_the_locale(self):
        for env, word in [
            ({}, "Group"),
            ({"LANG": "fr_FR.UTF-8"}, "Group"),
            ({"LANG": "zh_TW.UTF-8", "LC_ALL": ""}, "組"),
            ({"LANG": "zh_HK", "LC_MESSAGES": "zh_CN.UTF-8"}, "组"),
            ({"LANG": "zh_CN.UTF-8", "LC_ALL": "C"}, "Group"),
        ]:
            self.assertIn(word, execute("hero_game", "", env=env).stdout.decode())

    def test_stored_transcripts_show_the_oracles_deals(self):
        for case, names, liar in [
            ("sample", hero_names("en", 27), False),
            ("simplified", hero_names("zh-hans", 27), False),
            ("all_heroes", hero_names("zh-hant", 108), False),
            ("one_lie", hero_names("en", 27), True),
        ]:
            screen = next((TESTDATA / "hero_game").rglob(f"{case}.out")).read_text("utf-8")
            self.assertEqual(shown_deals(screen), next(hero_game.games(names, 108, liar)))
