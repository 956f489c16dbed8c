// The sign triangle to play with, and its search to step through. A row has 0 for + and 1 for -.
"use strict";
{
  const WORDS = inOurLanguage({
    en: {
      flipTitle: "Try it: balance a triangle",
      flipHelp: "Press a sign of the first row to flip it. The line across the bars is half of the cells.",
      sign: (place, sign) => `Sign ${place}: ${sign}`,
      odd: cells => `${cells} cells cannot be split evenly, so no first row is balanced.`,
      balanced: half => `Balanced: each sign fills ${half} cells.`,
      unbalanced: (sign, lead) => `Not balanced: ${sign} leads by ${lead}.`,
      searchTitle: "Try it: step through the search",
      searchHelp: "In the tree, left adds + and right adds −. Green is balanced. Red is pruned: one sign fills more than half of the cells, so the search turns back, and never visits the dotted branches below.",
      tree: "The tree of the search", back: "Back", step: "Step", prune: "To the next pruning", end: "To the end", reset: "Start again",
      start: half => `The first row is empty. Each sign may fill ${half} cells.`,
      goesOn: (row, half) => `In the triangle of “${row}”, neither sign fills more than ${half} cells, so the search goes deeper.`,
      found: row => `The triangle of “${row}” is complete and balanced. Count it, and go back.`,
      names: ["plus", "minus"],
      pruned: (row, name, half) => `In the triangle of “${row}”, ${name} signs fill more than ${half} cells, so it is pruned.`,
      saved: rows => ` That rules out ${rows} first rows at once.`,
      finished: (steps, found) => `The search has finished. It visited ${steps} nodes, and found ${found} balanced triangles. This is the last of them.`,
      progress: (step, steps, found) => `Node ${step} of ${steps}. Balanced so far: ${found}.`,
    },
    zh: {
      flipTitle: "动手试试：让三角形平衡",
      flipHelp: "点击第一行的符号就能翻转它。横条上的竖线是格子总数的一半。",
      sign: (place, sign) => `第 ${place} 个符号：${sign}`,
      odd: cells => `${cells} 个格子无法平分，所以任何第一行都不平衡。`,
      balanced: half => `平衡了：两种符号各有 ${half} 个。`,
      unbalanced: (sign, lead) => `不平衡：${sign} 多了 ${lead} 个。`,
      searchTitle: "动手试试：一步一步看回溯",
      searchHelp: "在搜索树中，向左是添 +，向右是添 −。绿色表示平衡。红色表示剪枝：某种符号超过了格子总数的一半，搜索就此回头，下面的虚线分支不会被访问。",
      tree: "搜索树", back: "上一步", step: "下一步", prune: "到下一次剪枝", end: "到最后", reset: "重新开始",
      start: half => `第一行还是空的。每种符号最多可以有 ${half} 个。`,
      goesOn: (row, half) => `在“${row}”的三角形里，两种符号都没有超过 ${half} 个，继续往下搜。`,
      found: row => `“${row}”的三角形已经填满，而且平衡。记下它，然后回溯。`,
      names: ["加号", "减号"],
      pruned: (row, name, half) => `在“${row}”的三角形里，${name}超过了 ${half} 个，所以剪枝。`,
      saved: rows => `这一下就排除了 ${rows} 种第一行。`,
      finished: (steps, found) => `搜索结束。一共访问了 ${steps} 个结点，找到 ${found} 个平衡的三角形。下面是最后一个。`,
      progress: (step, steps, found) => `结点 ${step} / ${steps}，已找到 ${found} 个。`,
    },
  });
  const SIGNS = ["+", "−"];

  /** @type {(n: number) => number} */
  const cellsOf = n => n * (n + 1) / 2;
  /** @type {(row: number[]) => string} */
  const spelled = row => row.map(sign => SIGNS[sign]).join(" ");
  /** @type {(row: number[]) => number[][]} */
  const triangleOf = row => row.length ? [row, ...triangleOf(row.slice(1).map((sign, c) => sign ^ row[c]))] : [];
  /** How many + and how many -. @type {(row: number[]) => number[]} */
  const countsOf = row => [0, 1].map(sign => triangleOf(row).flat().filter(cell => cell === sign).length);

  /** The nodes below `row`, in the order of the search. @type {(row: number[], n: number) => {row: number[], fate: string}[]} */
  const searchFrom = (row, n) => [0, 1].flatMap(sign => {
    const child = [...row, sign];
    if (Math.max(...countsOf(child)) > cellsOf(n) / 2) return [{ row: child, fate: "pruned" }];
    if (child.length === n) return [{ row: child, fate: "balanced" }];
    return [{ row: child, fate: "seen" }, ...searchFrom(child, n)];
  });

  /** Makes the cells of a triangle of width n. @type {(signs: HTMLElement, n: number, cellAt: (r: number, c: number) => HTMLElement) => void} */
  const layOut = (signs, n, cellAt) => {
    signs.style.setProperty("--n", n);
    signs.replaceChildren(...range(n).map(r => element("div", {}, ...range(n - r).map(c => cellAt(r, c)))));
  };

  /** @type {(signs: HTMLElement, row: number[], markLastDiagonal: boolean) => void} */
  const fillIn = (signs, row, markLastDiagonal) => {
    const triangle = triangleOf(row);
    [...signs.children].forEach((line, r) => [...line.children].forEach((cell, c) => {
      const sign = triangle[r]?.[c];
      cell.textContent = SIGNS[sign] ?? "";
      cell.className = `sign ${["plus", "minus"][sign] ?? "absent"}`;
      cell.classList.toggle("fresh", markLastDiagonal && r + c === row.length - 1);
    }));
  };

  /** @type {(row: number[], n: number) => HTMLElement[]} */
  const bars = (row, n) => countsOf(row).flatMap((count, sign) => [
    element("span", {}, `${SIGNS[sign]} : `, element("b", {}, count)),
    element("div", { className: "bar" },
      element("div", { className: count > cellsOf(n) / 2 ? "over" : "", style: `width: ${100 * count / cellsOf(n)}%` })),
  ]);

  /** @type {(widths: number[], first: number, choose: (n: number) => void) => HTMLElement} */
  const widthMenu = (widths, first, choose) => element("select",
    { title: "n", autocomplete: "off", onchange: event => choose(Number(event.target.value)) },
    ...widths.map(n => new Option(`n = ${n}`, n, n === first, n === first)));

  /** @param {HTMLElement} place */
  const setUpFlipping = place => {
    const signs = element("div", { className: "signs" }), tally = element("div", { className: "tally" }), status = statusLine();
    let row;

    function show() {
      const [pluses, minuses] = countsOf(row), cells = cellsOf(row.length);
      fillIn(signs, row, false);
      signs.querySelectorAll("button").forEach((button, c) => button.setAttribute("aria-label", WORDS.sign(c + 1, SIGNS[row[c]])));
      tally.replaceChildren(...bars(row, row.length));
      if (cells % 2) announce(status, WORDS.odd(cells));
      else if (pluses === minuses) announce(status, WORDS.balanced(pluses), "good");
      else announce(status, WORDS.unbalanced(SIGNS[Number(minuses > pluses)], Math.abs(pluses - minuses)));
    }

    /** @param {number} n */
    function load(n) {
      row = range(n).map(() => 0);
      const flip = c => () => { row[c] ^= 1; show(); };
      layOut(signs, n, (r, c) => r ? element("span", {}) : element("button", { onclick: flip(c) }));
      steerByArrows(signs);
      show();
    }

    // Seven buttons are the most that fit a phone.
    const menu = widthMenu([3, 4, 5, 6, 7], 4, load);
    place.replaceChildren(element("h3", {}, WORDS.flipTitle), element("p", { className: "help" }, WORDS.flipHelp),
      readout(status), controls(menu), element("div", { className: "sides" }, signs, tally));
    load(4);
  };

  /** The whole tree of first rows, as SVG. @type {(n: number, visited: {row: number[], fate: string}[], row: number[]) => string} */
  const treePicture = (n, visited, row) => {
    const width = 520, levelHeight = n > 4 ? 26 : 40, margin = 10;
    const fates = new Map(visited.map(({ row, fate }) => [row.join(""), fate]));
    const current = row.join("");
    const lines = [], nodes = [];
    const draw = (path, x, y, isCut) => {
      const fate = fates.get(path) ?? "", radius = Math.min(8, .45 * width / 2 ** path.length);
      const look = isCut ? "cut" : current.startsWith(path) ? "path" : fate && "seen";
      nodes.push(`<circle cx="${x}" cy="${y}" r="${fate === "balanced" ? Math.max(4, radius) : radius}" class="${look} ${fate}"/>`);
      for (const sign of path.length < n ? [0, 1] : []) {
        const childX = x + (2 * sign - 1) * width / 2 ** (path.length + 2), childY = y + levelHeight;
        const childsLook = draw(path + sign, childX, childY, isCut || fate === "pruned");
        lines.push(`<line x1="${x}" y1="${y}" x2="${childX}" y2="${childY}" class="${childsLook}"/>`);
      }
      return look;
    };
    draw("", width / 2, margin, false);
    return `<svg class="tree" viewBox="0 0 ${width} ${n * levelHeight + 2 * margin}" role="img" aria-label="${WORDS.tree}">
      ${lines.join("")}${nodes.join("")}</svg>`;
  };

  /** @param {HTMLElement} place */
  const setUpSearch = place => {
    const signs = element("div", { className: "signs compact" }), tally = element("div", { className: "tally" });
    const status = statusLine(), progress = element("p", { className: "help progress" }), tree = element("div", {});
    let n, nodes, taken;

    /** One more step after the last node ends the search. @returns {number} */
    const lastStep = () => nodes.length + 1;
    /** @returns {number} */
    const nextPruning = () => {
      const index = nodes.findIndex(({ fate }, at) => at >= taken && fate === "pruned");
      return index < 0 ? lastStep() : index + 1;
    };
    const moves = [
      ["back", WORDS.back, () => Math.max(0, taken - 1)],
      ["step main", WORDS.step, () => Math.min(lastStep(), taken + 1)],
      ["prune", WORDS.prune, nextPruning],
      ["end", WORDS.end, lastStep],
      ["reset", WORDS.reset, () => 0],
    ].map(([className, label, target]) => ({ target, button: element("button", { className, onclick: () => goTo(target()) }, label) }));

    /** @param {number} steps */
    function goTo(steps) {
      taken = steps;
      const visited = nodes.slice(0, taken), balanced = visited.filter(node => node.fate === "balanced"), found = balanced.length;
      const { row, fate } = nodes[taken - 1] ?? (taken ? { ...balanced.at(-1), fate: "finished" } : { row: [], fate: "start" });
      const half = cellsOf(n) / 2, [pluses, minuses] = countsOf(row);
      fillIn(signs, row, true);
      tally.replaceChildren(...bars(row, n));
      tree.innerHTML = treePicture(n, visited, row);
      const saved = row.length < n ? WORDS.saved(2 ** (n - row.length)) : "";
      announce(status, ...{
        start: [WORDS.start(half)],
        seen: [WORDS.goesOn(spelled(row), half)],
        balanced: [WORDS.found(spelled(row)), "good"],
        pruned: [WORDS.pruned(spelled(row), WORDS.names[Number(minuses > pluses)], half) + saved, "bad"],
        finished: [WORDS.finished(nodes.length, found), "good"],
      }[fate]);
      progress.textContent = WORDS.progress(visited.length, nodes.length, found);
      for (const { button, target } of moves) button.setAttribute("aria-disabled", target() === taken);
    }

    /** @param {number} width */
    function load(width) {
      n = width;
      nodes = searchFrom([], n);
      layOut(signs, n, () => element("span", {}));
      goTo(0);
    }

    place.replaceChildren(element("h3", {}, WORDS.searchTitle), element("p", { className: "help" }, WORDS.searchHelp),
      readout(status, progress), controls(widthMenu([3, 4, 7, 8], 4, load), ...moves.map(move => move.button)),
      element("div", { className: "sides" }, signs, element("div", {}, tally, tree)));
    load(4);
  };

  document.querySelectorAll("[data-play=triangle]").forEach(setUpFlipping);
  document.querySelectorAll("[data-play=search]").forEach(setUpSearch);
}
