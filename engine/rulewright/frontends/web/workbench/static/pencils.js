// The book is drawn afresh after each change. This keeps the reader's folds, place and focus through that.
workbench.pencils = (() => {
  const PATIENCE = 5000;
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const holders = () => all(".book .paper [data-name], .book .paper [data-appendix]");
  const keyOf = (holder) => holder.dataset.name ?? ` ${holder.dataset.appendix}`;
  const holderOf = (element) => element.closest("[data-name], [data-appendix]");
  const foldsOf = (holder) => [holder, ...holder.children].filter((each) => each.matches("details"));
  const top = (element) => element.getBoundingClientRect().top;
  const isInView = (element) => element.checkVisibility() && top(element) < innerHeight && element.getBoundingClientRect().bottom > 100;
  let pencil = null;
  let held = null;

  document.addEventListener("click", ({ target }) => {
    if (target.closest(".book .changes-tray")) pencil = null;
    else if (target.closest(".book .paper button")) {
      // The pencil of a cell follows the mouse, so the pencil of its row stands for it.
      const row = target.dataset.line && holderOf(target).querySelector(`tr[data-line="${target.dataset.line}"]`);
      pencil = row ? row.querySelector("[data-at]") : target.closest("[data-at]");
    }
  }, true);

  document.addEventListener("keydown", (event) => {
    const keeping = document.querySelector(".book .keeping");
    if (event.key !== "s" || !(event.ctrlKey || event.metaKey) || !keeping?.closest(".book").checkVisibility()) return;
    event.preventDefault();
    if (!document.querySelector("dialog[open]")) keeping.requestSubmit();
  });

  // It gives false while what the reader was at has yet to be drawn.
  function putBack({ key, at, pencilTop, holderTop, folds, scrolls, wasInTray }) {
    for (const holder of holders()) {
      for (const [number, fold] of foldsOf(holder).entries()) if (folds.get(keyOf(holder))?.[number]) fold.open = true;
      if (scrolls.has(keyOf(holder))) holder.querySelector(".sideways")?.scrollTo(...scrolls.get(keyOf(holder)));
    }
    const holder = holders().find((each) => keyOf(each) === key);
    if (!holder) return true;
    const again = all("[data-at]", holder).find((each) => each.dataset.at === at);
    // A grid adds lines above its own button, so there it is the table's top that stays.
    const isByPencil = again && at !== "grid";
    scrollBy(0, isByPencil ? top(again) - pencilTop : top(holder) - holderTop);
    const tray = document.querySelector(".book .changes-tray > summary");
    if (wasInTray && tray?.checkVisibility()) tray.focus({ preventScroll: true });
    else if (at) (again ?? holder.querySelector("[data-at]"))?.focus({ preventScroll: true });
    // On a narrow screen the tray rises over the foot of the page, which may be where the change is.
    if (isByPencil && innerWidth < 900 && top(again) > innerHeight * 0.48) scrollBy(0, top(again) - innerHeight * 0.48);
    return !document.querySelector(".book .step-lines > .waiting") && !all(".book .steps[open] > .folded:empty").length;
  }

  return {
    hold() {
      const from = pencil?.isConnected && isInView(pencil) ? pencil : null;
      const holder = from ? holderOf(from) : holders().findLast((each) => isInView(each) && top(each) < innerHeight / 2);
      const scrolled = all(".book .sideways").filter((each) => each.scrollTop || each.scrollLeft);
      held = {
        key: holder && keyOf(holder),
        at: from?.dataset.at,
        pencilTop: from && top(from),
        holderTop: holder && top(holder),
        folds: new Map(holders().map((each) => [keyOf(each), foldsOf(each).map((fold) => fold.open)])),
        scrolls: new Map(scrolled.map((each) => [keyOf(holderOf(each)), [each.scrollLeft, each.scrollTop]])),
        wasInTray: Boolean(document.activeElement.closest(".tray")),
      };
    },
    async restore() {
      const [mine, until] = [held, Date.now() + PATIENCE];
      // The first look is before the browser paints, and the second after the page's own return to its place.
      await Vue.nextTick();
      putBack(mine);
      do await new Promise((resolve) => setTimeout(resolve, 50));
      while (held === mine && !putBack(mine) && Date.now() < until);
      const holder = holders().find((each) => keyOf(each) === mine.key);
      pencil = holder && all("[data-at]", holder).find((each) => each.dataset.at === mine.at);
    },
    name(text) {
      const box = document.querySelector(".workshop .file-name input");
      box.value = text;
      box.dispatchEvent(new Event("input", { bubbles: true }));
    },
  };
})();
