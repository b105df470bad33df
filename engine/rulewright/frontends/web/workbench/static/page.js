// What only the browser can do for the workbench: focus, scrolling, keys, and keeping a draft.
window.workbench = (() => {
  // The server's call can come before Vue has drawn the elements that it names.
  const drawn = () => new Promise((resolve) => setTimeout(resolve, 20));
  const visible = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.offsetParent);
  const editorOf = async (id) => {
    for (let tries = 0; tries < 500 && !getElement(id)?.editor; tries++) await drawn();
    // If another file has taken its place by now, what waited for this one never happens.
    return getElement(id)?.editor ?? new Promise(() => {});
  };
  let draft = null;

  function address(changes) {
    const url = new URL(location);
    for (const [key, value] of Object.entries(changes)) {
      if (value) url.searchParams.set(key, value);
      else url.searchParams.delete(key);
    }
    history.replaceState(null, "", url);
  }

  // A tab keeps its own draft for a reload, and a copy under the file's name in case it is closed.
  const slotOf = (key, { name }) => `${key}:${name}`;

  function storeDraft(text) {
    if (!draft) return;
    try {
      const { key, file, saved } = draft;
      const earlier = sessionStorage.getItem(key);
      const slot = earlier && slotOf(key, JSON.parse(earlier));
      // Another tab may have written there since.
      if (slot && localStorage.getItem(slot) === earlier) localStorage.removeItem(slot);
      if (text === saved) return sessionStorage.removeItem(key);
      const stored = JSON.stringify({ ...file, text });
      sessionStorage.setItem(key, stored);
      localStorage.setItem(slotOf(key, file), stored);
    } catch {
      // A browser that stores nothing can still edit and save.
    }
  }

  document.addEventListener("input", ({ target }) => {
    if (!target.matches(".find")) return;
    const wanted = target.value.toLowerCase().replaceAll("_", " ").trim();
    for (const link of target.parentElement.querySelectorAll(".links button")) {
      link.hidden = !link.textContent.toLowerCase().includes(wanted);
    }
  });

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
      const stops = visible(".find, .links button");
      stops[stops.indexOf(target) + step]?.focus();
    } else if (key === "Enter" && target.matches(".find")) {
      const links = visible(".links button");
      const wanted = target.value.toLowerCase().replaceAll("_", " ").trim();
      (links.find((link) => link.textContent.toLowerCase() === wanted) ?? links[0])?.click();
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
    async turnTo(id, name) {
      await drawn();
      address({ name });
      getHtmlElement(id)?.scrollIntoView({ block: "start" });
      getHtmlElement(id)?.querySelector("button, select, input")?.focus({ preventScroll: true });
    },
    async flash(id) {
      await drawn();
      const row = getHtmlElement(id);
      row?.scrollIntoView({ block: "nearest" });
      // The same row can come up twice running, and must still be seen to.
      if (!matchMedia("(prefers-reduced-motion)").matches) row?.animate({ opacity: [0.25, 1] }, 350);
    },
    async editAt(id, line) {
      const editor = await editorOf(id);
      await drawn();
      const { to } = editor.state.doc.line(Math.min(line, editor.state.doc.lines));
      editor.dispatch({ selection: { anchor: to }, scrollIntoView: true });
      editor.focus();
    },
    async text(id) {
      return (await editorOf(id)).state.doc.toString();
    },
    // The draft is kept here and not on the server, so that it outlives a lost connection and a restart.
    storedDraft(key) {
      try {
        const left = Object.keys(localStorage).find((slot) => slot.startsWith(`${key}:`));
        const stored = sessionStorage.getItem(key) ?? (left && localStorage.getItem(left));
        if (stored) sessionStorage.setItem(key, stored);
        return JSON.parse(stored ?? null);
      } catch {
        return null;
      }
    },
    async keepDraft(id, key, file, saved) {
      const editor = await editorOf(id);
      editor.contentDOM.setAttribute("aria-label", "The file's text");
      draft = { key, file, saved };
      await drawn();
      storeDraft(editor.state.doc.toString());
    },
    async typed(id) {
      const editor = await editorOf(id);
      storeDraft(editor.state.doc.toString());
    },
  };
})();
