// Lights Out to play with. A board, or a set of presses, is rows of 0 and 1.
"use strict";
/** @typedef {number[][]} Grid */
{
  const counted = (count, one, many) => `${count} ${count === 1 ? one : many}`;
  const WORDS = inOurLanguage({
    en: {
      title: "Try it: Lights Out",
      help: "Press any lights you like; a ring marks a press. Or press only in the first row, and then chase the lights down, one row at a time.",
      board: "Board", lesson: "this lesson's", allLit: "all lit", corner: "one corner lit",
      random: "Random board", randomName: "random", reset: "Start again", chase: "Chase one row",
      tryAll: count => `Try all ${count} first rows`,
      cell: (row, col, lit) => `Row ${row}, column ${col}, ${lit ? "on" : "off"}`,
      firstRow: (row, wins) => `First row ${row}, ${wins ? "clears the board" : "fails"}`,
      next: row => `Row ${row} is next. It must press the framed cells, below the lights that are still on in row ${row - 1}.`,
      solved: count => `Every light is off, after ${counted(count, "press", "presses")}.`,
      failed: count => `The last row still has ${counted(count, "light", "lights")} on, so this first row fails.`,
      fresh: "Choose the presses of row 1, if any. Then chase: each further row must press the framed cells.",
      again: " Start again to try another.", unsolvable: " This board has no solution.",
      tried: (wins, count) => `${wins || "None"} of the ${count} first rows ${wins === 1 ? "clears" : "clear"} the board${wins ? "" : ", so it has no solution"}.`,
      presses: count => counted(count, "press", "presses"),
      solutions: "Solutions", solutionsHelp: "A solution is a set of presses that turns every light off. Choose one to put it on the board.",
      quiet: "Quiet patterns",
      quietHelp: "A quiet pattern is a set of presses that changes no light. Choose one to add it to your presses: a solution then becomes another solution.",
      noQuiet: "A quiet pattern is a set of presses that changes no light. This size has none, so every board has exactly one solution.",
      added: "The quiet pattern is added, and no light has changed. ",
      tries: "Every first row", triesHelp: "Each button shows a first row, and below it what stays lit in the last row. Choose one to chase it yourself.",
    },
    zh: {
      title: "动手试试：熄灯问题",
      help: "可以随意按灯，圆圈表示按过。也可以只按第 1 行，然后一行一行地往下递推。",
      board: "局面", lesson: "本课的例子", allLit: "全亮", corner: "只亮一角",
      random: "随机局面", randomName: "随机", reset: "重新开始", chase: "递推一行",
      tryAll: count => `试遍 ${count} 种第 1 行`,
      cell: (row, col, lit) => `第 ${row} 行第 ${col} 列，${lit ? "亮" : "灭"}`,
      firstRow: (row, wins) => `第 1 行按 ${row}，${wins ? "能全部熄灭" : "不可行"}`,
      next: row => `接下来是第 ${row} 行。必须按下带框的格子，它们在第 ${row - 1} 行还亮着的灯的正下方。`,
      solved: count => `所有的灯都熄灭了，一共按了 ${count} 个按钮。`,
      failed: count => `最后一行还有 ${count} 盏灯亮着，所以这个第 1 行不可行。`,
      fresh: "先选第 1 行要按哪些灯（也可以都不按）。然后往下递推：以后的每一行都必须按下带框的格子。",
      again: "请重新开始，换一种再试。", unsolvable: "这个局面无解。",
      tried: (wins, count) => wins ? `${count} 种第 1 行中，有 ${wins} 种能全部熄灭。` : `${count} 种第 1 行都不可行，所以这个局面无解。`,
      presses: count => `按 ${count} 次`,
      solutions: "全部的解", solutionsHelp: "解就是能让所有灯熄灭的一组按法。点一个，把它放到局面上。",
      quiet: "零效果按法",
      quietHelp: "零效果按法是按完之后没有任何灯改变的一组按法。点一个，把它叠加到你的按法上：一个解就会变成另一个解。",
      noQuiet: "零效果按法是按完之后没有任何灯改变的一组按法。这个尺寸没有这样的按法，所以每个局面都恰好有一个解。",
      added: "已叠加零效果按法，灯没有任何变化。",
      tries: "每一种第 1 行", triesHelp: "每个按钮的上排是一种第 1 行，下排是递推之后最后一行剩下的灯。点一个，自己递推看看。",
    },
  });

  /** @type {(rows: number, cols: number, at: (r: number, c: number) => number) => Grid} */
  const gridOf = (rows, cols, at) => range(rows).map(r => range(cols).map(c => at(r, c)));
  /** @type {(grid: Grid) => Grid} */
  const darkLike = grid => grid.map(row => row.map(() => 0));
  /** @type {(grid: Grid) => number} */
  const onesIn = grid => grid.flat().filter(Boolean).length;

  /** @type {(start: Grid, presses: Grid) => Grid} */
  const afterPresses = (start, presses) => {
    const at = (r, c) => presses[r]?.[c] ?? 0;
    return start.map((row, r) => row.map((light, c) =>
      light ^ at(r, c) ^ at(r - 1, c) ^ at(r + 1, c) ^ at(r, c - 1) ^ at(r, c + 1)));
  };

  /** Presses below each light that is on in the row above. @type {(start: Grid, presses: Grid, r: number) => void} */
  const chaseRow = (start, presses, r) => {
    afterPresses(start, presses)[r - 1].forEach((light, c) => { presses[r][c] ^= light; });
  };

  /** @type {(start: Grid) => {presses: Grid, left: number[], wins: boolean}[]} */
  const everyChase = start => range(2 ** start[0].length).map(number => {
    const presses = darkLike(start), cols = start[0].length;
    presses[0] = range(cols).map(c => (number >> (cols - 1 - c)) & 1);
    for (let r = 1; r < start.length; r++) chaseRow(start, presses, r);
    const left = afterPresses(start, presses)[start.length - 1];
    return { presses, left, wins: !left.includes(1) };
  });

  /** @type {(lights: Grid, presses: Grid) => HTMLElement} */
  const smallBoard = (lights, presses) => {
    const cells = lights.flatMap((row, r) => row.map((light, c) =>
      element("span", { className: `${light ? "lit" : ""} ${presses[r][c] ? "pressed" : ""}` })));
    return element("span", { className: "board small", style: `--cols: ${lights[0].length}` }, ...cells);
  };

  /** @type {(grid: Grid) => string} */
  const spelled = grid => grid.map(row => row.join("")).join(" ");

  /** The highest row with a light on, or -1. All guidance follows from it. @type {(lights: Grid) => number} */
  const highestLit = lights => lights.findIndex(row => row.includes(1));

  /** With a light above the last row, or there would be nothing to chase. @type {(rows: number, cols: number) => Grid} */
  const randomBoard = (rows, cols) => {
    const grid = gridOf(rows, cols, () => Number(Math.random() < .5));
    return onesIn(grid.slice(0, -1)) ? grid : randomBoard(rows, cols);
  };

  /** @type {(grid: Grid, name: string) => string} */
  const menuText = (grid, name) => `${grid.length}×${grid[0].length}: ${name}`;

  /** A heading, a line of help, and buttons. @type {(kind: string, title: string, help: string, buttons: HTMLElement[]) => HTMLElement[]} */
  const gallery = (kind, title, help, buttons) => {
    const group = element("div", { className: `gallery ${kind}` }, ...buttons);
    steerByArrows(group);
    return [element("h4", {}, title), element("p", { className: "help" }, help), group];
  };

  /** The boards of the menu: with one solution, with several, and with none. @type {(own: Grid) => [string, Grid][]} */
  const menuWith = own => [
    [WORDS.lesson, own],
    ...[[2, 3], [3, 3], [4, 4], [5, 5], [5, 6]].flatMap(([rows, cols]) => [
      [WORDS.allLit, gridOf(rows, cols, () => 1)],
      [WORDS.corner, gridOf(rows, cols, (r, c) => Number(r + c === 0))],
    ]),
  ];

  /** @param {HTMLElement} place */
  const setUp = place => {
    const boards = menuWith(place.dataset.board.split(" ").map(row => [...row].map(Number)));
    let start, presses, isKnownUnsolvable;

    const board = element("div", { className: "board" });
    const status = statusLine();
    const findings = element("div", { className: "findings" });
    const randomOption = element("option", { hidden: true, disabled: true });
    const menu = element("select", { title: WORDS.board, autocomplete: "off", onchange: () => load(boards[menu.selectedIndex][1]) },
      ...boards.map(([name, grid]) => new Option(menuText(grid, name))), randomOption);
    const button = (className, label, onclick) => element("button", { className, onclick }, label);
    const chaseButton = button("chase main", WORDS.chase, chase);
    const tryButton = button("try-all", "", tryAll);

    /** The row to press next. It is 0 once all is dark, and past the last once the chase has failed. */
    const nextRow = () => highestLit(afterPresses(start, presses)) + 1;
    const hasFailed = () => nextRow() === start.length;
    const canChase = () => nextRow() > 0 && !hasFailed();

    /** @param {string} [news] what to say before the guidance */
    function show(news = "") {
      const lights = afterPresses(start, presses), cols = start[0].length, next = nextRow();
      [...board.children].forEach((cell, index) => {
        const r = Math.floor(index / cols), c = index % cols;
        cell.classList.toggle("lit", lights[r][c] === 1);
        cell.classList.toggle("pressed", presses[r][c] === 1);
        cell.classList.toggle("forced", r === next && lights[r - 1]?.[c] === 1);
        cell.setAttribute("aria-label", WORDS.cell(r + 1, c + 1, lights[r][c]));
        cell.setAttribute("aria-pressed", presses[r][c] === 1);
      });
      chaseButton.setAttribute("aria-disabled", !canChase());
      const verdict = isKnownUnsolvable ? WORDS.unsolvable : "";
      if (canChase() && !onesIn(presses)) announce(status, news + WORDS.fresh + verdict);
      else if (canChase()) announce(status, news + WORDS.next(next + 1) + verdict);
      else if (hasFailed()) announce(status, news + WORDS.failed(onesIn(lights)) + (verdict || WORDS.again), "bad");
      else announce(status, news + WORDS.solved(onesIn(presses)), "good");
    }

    function chase() {
      if (canChase()) chaseRow(start, presses, nextRow());
      show();
    }

    /** @type {(row: number[]) => Grid} */
    const onlyFirstRow = row => gridOf(start.length, row.length, (r, c) => r ? 0 : row[c]);

    /** @param {number} r @param {number} c */
    function press(r, c) {
      presses[r][c] ^= 1;
      show();
    }

    function reset() {
      presses = darkLike(start);
      show();
    }

    /** @param {Grid} grid */
    function load(grid) {
      start = grid;
      isKnownUnsolvable = false;
      board.style.setProperty("--cols", grid[0].length);
      board.replaceChildren(...grid.flatMap((row, r) => row.map((_, c) => button("", "", () => press(r, c)))));
      steerByArrows(board);
      tryButton.textContent = WORDS.tryAll(2 ** grid[0].length);
      findings.replaceChildren();
      reset();
    }

    function loadRandom() {
      load(randomBoard(start.length, start[0].length));
      randomOption.textContent = menuText(start, WORDS.randomName);
      randomOption.selected = true;
    }

    /** Takes the reader back to the board. @param {Grid} chosen @param {string} [news] */
    function putOnBoard(chosen, news) {
      presses = chosen.map(row => [...row]);
      show(news);
      chaseButton.focus({ preventScroll: true });
      board.scrollIntoView({ block: "nearest" });
    }

    /** @param {Grid} quiet */
    function addQuiet(quiet) {
      putOnBoard(presses.map((row, r) => row.map((pressed, c) => pressed ^ quiet[r][c])), WORDS.added);
    }

    /** @type {(lights: Grid, pattern: Grid, choose: (pattern: Grid) => void) => HTMLElement} */
    const patternButton = (lights, pattern, choose) =>
      element("button", { title: spelled(pattern), onclick: () => choose(pattern) },
        smallBoard(lights, pattern), WORDS.presses(onesIn(pattern)));

    /** @type {(chase: {presses: Grid, left: number[], wins: boolean}) => HTMLElement} */
    const firstRowButton = ({ presses: [row], left, wins }) =>
      element("button", { className: wins ? "wins" : "", title: WORDS.firstRow(row.join(""), wins), onclick: () => putOnBoard(onlyFirstRow(row)) },
        smallBoard(darkLike([row]), [row]), smallBoard([left], darkLike([row])));

    function tryAll() {
      const winners = chases => chases.filter(each => each.wins).map(each => each.presses);
      const chases = everyChase(start), solutions = winners(chases);
      const dark = darkLike(start), quiet = winners(everyChase(dark)).slice(1);
      findings.replaceChildren(
        ...gallery("quiet", WORDS.quiet, quiet.length ? WORDS.quietHelp : WORDS.noQuiet, quiet.map(each => patternButton(dark, each, addQuiet))),
        ...gallery("tries", WORDS.tries, WORDS.triesHelp, chases.map(firstRowButton)));
      if (solutions.length) {
        findings.prepend(...gallery("solutions", WORDS.solutions, WORDS.solutionsHelp, solutions.map(each => patternButton(start, each, putOnBoard))));
      }
      isKnownUnsolvable = !solutions.length;
      announce(status, WORDS.tried(solutions.length, chases.length), solutions.length ? "good" : "bad");
      findings.firstChild.scrollIntoView({ block: "nearest" });
    }

    place.replaceChildren(
      element("h3", {}, WORDS.title), element("p", { className: "help" }, WORDS.help),
      readout(status), controls(menu, button("random", WORDS.random, loadRandom)),
      element("div", { className: "sides" }, board, controls(chaseButton, button("reset", WORDS.reset, reset), tryButton)),
      findings);
    load(boards[0][1]);
  };

  document.querySelectorAll("[data-play=lights]").forEach(setUp);
}
