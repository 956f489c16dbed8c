// Keeps the reader's place: in the other language, after a reload, and on the way back.
"use strict";
/** @typedef {number[]} Place a section, a block in it, and how much of that block has been read */
{
  const READING_LINE = 80; // pixels from the top of the window, just below the bar
  const KEY = `place:${location.pathname}`;

  /** The blocks of the page by section, or a source's lines. Both languages have them in one order. @returns {Element[][]} */
  const sections = () => {
    const blocks = "main > :not(#lesson, #pager), #lesson > *, .source pre code > span";
    const found = [];
    for (const block of document.querySelectorAll(blocks)) {
      if (block.matches("h1, h2, h3") || !found.length) found.push([]);
      found.at(-1).push(block);
    }
    return found;
  };

  /** @returns {Place} */
  const currentPlace = () => {
    let place = [];
    sections().forEach((blocks, section) => blocks.forEach((block, index) => {
      const { top, height } = block.getBoundingClientRect();
      const isFolded = block.matches("#lesson:not([open]) > :not(summary)");
      if (height && !isFolded && top <= READING_LINE) place = [section, index, (READING_LINE - top) / height];
    }));
    return scrollY ? place : [];
  };

  /** @param {Place} place */
  const goTo = ([section, index, share]) => {
    if (section === undefined) return scrollTo(0, 0);
    // Only an English page has an appendix, so the numbers may be too large.
    const block = sections().slice(0, section + 1).pop().slice(0, index + 1).pop();
    const { top, height } = block.getBoundingClientRect();
    scrollBy(0, top + share * height - READING_LINE);
  };

  const folds = [...document.querySelectorAll("main details")], links = [...document.querySelectorAll("main a")];
  /** A digit for each fold. @returns {string} */
  const openFolds = () => folds.map(fold => Number(fold.open)).join("");
  /** @param {string} digits */
  const setFolds = digits => folds.forEach((fold, index) => { fold.open = digits[index] === "1"; });
  let leftBy = -1; // the link that was last followed

  const save = () => {
    const state = { open: openFolds(), place: currentPlace(), leftBy };
    try { sessionStorage.setItem(KEY, JSON.stringify(state)); } catch { /* then the page starts afresh */ }
  };

  /** @returns {{open: string, place: Place, leftBy: number} | null} */
  const saved = () => {
    try { return JSON.parse(sessionStorage.getItem(KEY)); } catch { return null; }
  };

  /** Not every browser opens the folds around an anchor by itself. */
  const revealTarget = () => {
    const target = document.querySelector(":target");
    let fold;
    while (fold = target?.closest("details:not([open])")) {
      fold.open = true;
      target.scrollIntoView();
    }
  };

  const arrive = async () => {
    const state = saved(), target = document.querySelector(":target"), link = links[state?.leftBy];
    const isBack = performance.getEntriesByType("navigation")[0]?.type !== "navigate" || (link && link.href === target?.href);
    const [, open, ...place] = location.hash.startsWith("#at_") ? location.hash.split("_") : [];
    let go = () => target?.scrollIntoView();
    if (open !== undefined) {
      setFolds(open);
      go = () => goTo(place.map(Number));
      history.replaceState(null, "", location.pathname); // from here on, the browser keeps the place
    } else if (isBack && state) {
      setFolds(state.open);
      link?.focus({ preventScroll: true });
      go = () => goTo(state.place);
    } else {
      revealTarget();
      if (target?.href) target.focus();
    }
    go();
    // Once more, when whatever is too wide has got its sign.
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    go();
  };

  /** Shift+Tab scrolls up through the links on its way to the bar, so the place is taken before that. */
  const setUpTranslation = () => {
    const link = document.getElementById("translation");
    if (link.hash) return; // the page has no twin
    let held;
    addEventListener("keydown", ({ key, shiftKey }) => {
      if (key === "Tab" && shiftKey) held ??= currentPlace();
      else if (key !== "Shift" && document.activeElement !== link) held = undefined;
    });
    for (const kind of ["wheel", "pointerdown"]) addEventListener(kind, () => { held = undefined; }, { passive: true });
    // The line below the title has such a link too.
    for (const twin of [link, ...links.filter(other => other.href === link.href)]) twin.onclick = () => {
      twin.hash = ["at", openFolds(), ...(held ?? currentPlace()).map(number => +number.toFixed(3))].join("_");
    };
  };

  setUpTranslation();
  addEventListener("load", arrive);
  addEventListener("hashchange", revealTarget);
  addEventListener("click", ({ target }) => { leftBy = links.indexOf(target.closest("a")); });
  addEventListener("pagehide", save);
}
