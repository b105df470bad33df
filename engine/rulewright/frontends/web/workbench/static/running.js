// Playing: what the tab keeps, and that one gesture does one thing. Only − and + count every quick click.
(() => {
  const drawn = () => new Promise((resolve) => setTimeout(resolve, 20));
  const ACTS = ":is(.play, .bill, .question) button:not(.stepper button)";
  const halt = (event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };

  // By a double click's second half, the next question or item may lie under the pointer.
  let pressed = null;
  document.addEventListener("click", (event) => {
    const { target, detail } = event;
    const isAnotherDie = target === pressed && target.matches(".faces.several button");
    if (detail > 1 && pressed && !isAnotherDie) return halt(event);
    pressed = target.closest(ACTS);
  }, true);
  // Nor may that half take the focus from the new question's box.
  document.addEventListener("mousedown", (event) => event.detail > 1 && pressed && event.preventDefault(), true);
  document.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter" && event.target.closest(".running, .question")) halt(event);
  }, true);

  // The Book's tray and Play each have this box, and it is one setting.
  document.addEventListener("change", ({ target }) => {
    if (!target.matches(".real-dice input")) return;
    for (const box of document.querySelectorAll(".real-dice input")) box.checked = target.checked;
  });

  Object.assign(window.workbench, {
    renameInTab(old, now) {
      for (const key of Object.keys(sessionStorage).filter((each) => each.includes(old))) {
        sessionStorage.setItem(key.replace(old, now), sessionStorage.getItem(key));
        sessionStorage.removeItem(key);
      }
    },
    keepInTab(key, text) {
      try {
        sessionStorage.removeItem(`rulewright:${key}`);
        if (text) sessionStorage.setItem(`rulewright:${key}`, text);
      } catch {
        // A browser that stores nothing can still play.
      }
    },
    keptInTab(key, from, to) {
      try {
        return sessionStorage.getItem(`rulewright:${key}`)?.slice(from, to) ?? "";
      } catch {
        return "";
      }
    },
    async turnToRule(id) {
      await drawn();
      const page = getHtmlElement(id);
      page?.querySelector("h1").scrollIntoView({ block: "nearest" });
      page?.querySelector("button, select, input")?.focus({ preventScroll: true });
    },
    async focusRun() {
      await drawn();
      document.querySelector(".running .run > .primary")?.focus();
    },
  });
})();
