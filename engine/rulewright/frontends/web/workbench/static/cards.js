// The boxes of a sheet's card, which send what is typed on Enter or on leaving, and files of sheets.
(() => {
  const isBox = (element) => element.matches?.(".entry-box input");
  const isTyped = (box) => box.value !== box.defaultValue;
  const settle = (box) => {
    box.form.reset();
    box.removeAttribute("aria-invalid");
    if (box === document.activeElement) box.select();
  };

  // What is typed replaces the number, even if another player changes it in the meantime.
  const changes = new MutationObserver(([{ target }]) => isTyped(target) || target.select());
  document.addEventListener("focusin", ({ target }) => {
    if (!isBox(target)) return;
    if (!isTyped(target)) target.select();
    changes.observe(target, { attributeFilter: ["value"] });
  });
  document.addEventListener("focusout", ({ target }) => {
    // A box keeps its place as the active element when it is the window that was left.
    if (!isBox(target) || target === document.activeElement) return;
    changes.disconnect();
    if (target.isConnected && !target.hasAttribute("aria-invalid")) target.form.requestSubmit();
  });
  document.addEventListener("input", ({ target }) => isBox(target) && target.removeAttribute("aria-invalid"));
  document.addEventListener("keydown", ({ key, target }) => key === "Escape" && isBox(target) && settle(target));

  // On a closed menu an arrow or a letter chooses at once, which here would be a ruling.
  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (!target.matches?.(".card select") || !target.showPicker || event.ctrlKey || event.metaKey) return;
    if (!key.startsWith("Arrow") && key.length > 1) return;
    event.preventDefault();
    target.showPicker();
  });

  const inBase64 = (file) => new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.result?.split(";base64,")[1] ?? "");
    reader.readAsDataURL(file);
  });

  Object.assign(window.workbench, {
    // The box is emptied of it at once, so that Enter and then leaving do not roll twice.
    sendBox({ target }, emit) {
      const box = target.querySelector("input");
      if (isTyped(box)) emit(box.value);
      settle(box);
    },
    sendChoice(select, emit) {
      if (select.selectedIndex) emit(select.selectedIndex);
      select.selectedIndex = 0;
    },
    putBack(id, text) {
      const box = getHtmlElement(id);
      // A blank has nothing to mend, and would hide the value that still stands.
      if (!box || isTyped(box) || !text.trim()) return;
      box.value = text;
      box.setAttribute("aria-invalid", "true");
    },
    dropRefused(id) {
      for (const box of getHtmlElement(id)?.parentElement.querySelectorAll("[aria-invalid]") ?? []) {
        settle(box);
        box.focus();
      }
    },
    clearBox(id, selector, text) {
      const box = getHtmlElement(id)?.querySelector(selector);
      if (box?.value !== text) return;
      box.value = "";
      box.dispatchEvent(new Event("input"));
    },
    async sendFiles(input, mostBytes, emit) {
      const files = [...input.files];
      input.value = "";
      for (const file of files) {
        emit({ name: file.name, content: file.size > mostBytes ? null : await inBase64(file), is_first: file === files[0] });
      }
    },
    turnToView(view) {
      workbench.address({ view, name: "" }, true);
      dispatchEvent(new PopStateEvent("popstate"));
    },
  });
})();
