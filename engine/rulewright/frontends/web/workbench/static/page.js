// What only the browser can do for the workbench: focus, scrolling and keys.
window.workbench = (() => {
  // The server's call can come before Vue has drawn the elements that it names.
  const drawn = () => new Promise((resolve) => setTimeout(resolve, 20));
  const visible = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.offsetParent);

  function address(changes, isNew) {
    const url = new URL(location);
    for (const [key, value] of Object.entries(changes)) {
      if (value) url.searchParams.set(key, value);
      else url.searchParams.delete(key);
    }
    if (url.href !== location.href) history[isNew ? "pushState" : "replaceState"](null, "", url);
  }

  // The place in the book is an entry and a share of its height, since both outlast a change of language.
  let place = null;
  const entryOf = (name) => [...document.querySelectorAll(".book .entry")].find((each) => each.dataset.name === name);
  const readingLine = () => document.querySelector(".masthead").offsetHeight + 80;

  function markPlace() {
    if (!visible(".book").length) return;
    const entries = [...document.querySelectorAll(".book .entry")].filter((each) => each.checkVisibility());
    const entry = entries.findLast((each) => each.getBoundingClientRect().top <= readingLine());
    const { top, height } = entry?.getBoundingClientRect() ?? {};
    place = { name: entry?.dataset.name, share: (readingLine() - top) / height };
  }

  function unfold(element) {
    for (let at = element?.closest("details"); at; at = at.parentElement.closest("details")) at.open = true;
  }

  history.scrollRestoration = "manual";
  for (const kind of ["click", "change"]) document.addEventListener(kind, markPlace, true);
  addEventListener("popstate", () => {
    markPlace();
    emitEvent("address", Object.fromEntries(new URL(location).searchParams));
  });

  let foldedForScreen = [];
  addEventListener("beforeprint", () => {
    foldedForScreen = [...document.querySelectorAll(".book .paper details:not([open], .screen-only)")];
    for (const each of foldedForScreen) each.open = true;
  });
  addEventListener("afterprint", () => {
    for (const each of foldedForScreen) each.open = false;
  });

  const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replaceAll("_", " ").trim();
  const holds = (text, wanted) => wanted.split(/\s+/).every((word) => text.includes(word));
  const inOrder = (links) => links.sort((a, b) => a.style.order - b.style.order);
  // What was searched for, if the entry that was chosen has it in a row and not in its title.
  let sought = "";

  function search(box) {
    const wanted = plain(box.value);
    for (const link of box.parentElement.querySelectorAll(".links button")) {
      const title = plain(link.textContent);
      const text = `${title} ${plain(link.dataset.text)}`;
      const rank = [title === wanted, title.includes(wanted), holds(title, wanted), text.includes(wanted), holds(text, wanted)].indexOf(true);
      link.hidden = rank < 0;
      link.style.order = wanted && rank;
    }
  }

  document.addEventListener("input", ({ target }) => target.matches(".find") && search(target));
  document.addEventListener("click", ({ target }) => {
    if (!target.matches(".links button")) return;
    const box = target.closest(".contents").querySelector(".find");
    sought = target.style.order > 2 ? plain(box.value) : "";
    // On a narrow screen the matches lie over the page, and must make way.
    if (visible(".narrow").length) {
      box.value = "";
      search(box);
    }
  }, true);

  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    const step = { ArrowDown: 1, ArrowUp: -1 }[key];
    if (key === "s" && (event.ctrlKey || event.metaKey) && visible(".workshop").length) {
      event.preventDefault();
      visible(".save")[0]?.click();
    } else if (key === "/" && !target.closest("input, select, [contenteditable]") && visible(".find").length) {
      event.preventDefault();
      visible(".find")[0].focus();
      visible(".find")[0].select();
    } else if (step && target.matches(".find, .links button")) {
      event.preventDefault();
      const stops = [...visible(".find"), ...inOrder(visible(".links button"))];
      stops[stops.indexOf(target) + step]?.focus();
    } else if (key === "Enter" && target.matches(".find")) {
      inOrder(visible(".links button"))[0]?.click();
    }
  });

  return {
    address,
    async focus(id, selector) {
      await drawn();
      const element = getHtmlElement(id);
      const wanted = selector && element?.querySelector(selector);
      // This call comes a moment late, and someone who has begun typing elsewhere must not be cut off.
      if (wanted || !document.activeElement.matches("input")) (wanted || element)?.focus();
    },
    async reveal(id) {
      await drawn();
      const element = getHtmlElement(id);
      (element?.querySelector(".question") ?? element)?.scrollIntoView({ block: "nearest" });
    },
    // What has been typed after the text that was taken stays.
    takeOut(id, text) {
      const box = getHtmlElement(id)?.querySelector("input");
      if (!box?.value.startsWith(text)) return;
      box.value = box.value.slice(text.length);
      box.dispatchEvent(new Event("input"));
    },
    scrollToPane(id) {
      getHtmlElement(id).scrollIntoView({ block: "start" });
    },
    speak(language) {
      document.documentElement.lang = language;
    },
    async turnTo(id) {
      await drawn();
      const entry = id === null ? null : getHtmlElement(id);
      if (!entry) return scrollTo(0, 0);
      unfold(entry);
      entry.scrollIntoView({ block: "start" });
      entry.querySelector("button, select, input")?.focus({ preventScroll: true });
      for (const row of document.querySelectorAll("[data-found]")) delete row.dataset.found;
      const rows = [...entry.querySelectorAll(":is(.live, .listed) tbody tr")];
      const found = sought ? rows.filter((row) => holds(plain(row.textContent), sought)) : [];
      for (const row of found) row.dataset.found = "";
      unfold(found[0]);
      found[0]?.scrollIntoView({ block: "nearest" });
      sought = "";
    },
    async resume(view, name) {
      await drawn();
      const entry = view === "book" && entryOf(place ? place.name : name);
      if (!entry) return scrollTo(0, 0);
      unfold(entry);
      const { top, height } = entry.getBoundingClientRect();
      scrollBy(0, top + (place?.share ?? 0) * height - readingLine());
    },
    flash(row) {
      row?.scrollIntoView({ block: "nearest", inline: "nearest" });
      // The same row can come up twice running, and must still be seen to.
      if (!matchMedia("(prefers-reduced-motion)").matches) row?.animate({ opacity: [0.25, 1] }, 350);
    },
  };
})();
