// The Import tab's sources: what is typed, pasted, dropped or chosen. The server fetches them in pieces.
(() => {
  const KEY = "rulewright:import-sources";
  // The tab's storage is small, and the editor's draft needs room in it too.
  const MOST_KEPT = 2_500_000;
  const box = () => document.querySelector(".importing textarea");
  const isShown = () => limits && box()?.offsetParent;
  const newId = () => Math.random().toString(36).slice(2);

  let limits = null;
  let files = [];
  let typed = { text: "", source: null };
  let areKept = true;
  let timer;

  const inBase64 = (blob) => new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(";base64,")[1] ?? "");
    reader.onerror = reject;
    reader.readAsDataURL(blob);
  });
  const sourceOf = async (name, blob, is_pasted) =>
    ({ id: newId(), name, size: blob.size, is_pasted, content: await inBase64(blob) });

  function keep() {
    try {
      const stored = JSON.stringify({ text: box().value, files });
      sessionStorage.removeItem(KEY);
      areKept = stored.length <= MOST_KEPT;
      if (areKept) sessionStorage.setItem(KEY, stored);
    } catch {
      areKept = false;
    }
  }

  function changed(refused = {}) {
    clearTimeout(timer);
    keep();
    emitEvent("import-sources", { tooMuch: [], unreadable: [], ...refused });
  }

  // A file takes the place of one of the same name, so that a mended file keeps its corrections.
  async function add(named, is_pasted) {
    const refused = { tooMuch: [], unreadable: [] };
    for (const [name, blob] of named) {
      const others = files.filter((file) => file.name !== name);
      const size = others.reduce((sum, file) => sum + file.size, blob.size + new Blob([box().value]).size);
      if (size > limits.bytes || others.length >= limits.files) {
        refused.tooMuch.push(name);
        continue;
      }
      try {
        const source = await sourceOf(name, blob, is_pasted);
        const at = files.findIndex((file) => file.name === name);
        files[at < 0 ? files.length : at] = source;
      } catch {
        refused.unreadable.push(name);
      }
    }
    changed(refused);
  }

  // Code editors put HTML on the clipboard too, but only to colour the text.
  function takeFrom(event, transfer) {
    const html = transfer.getData("text/html");
    if (/<(table|tr|li)[\s>]/i.test(html)) {
      let number = 1;
      while (files.some(({ name }) => name === `<pasted page ${number}>`)) number++;
      add([[`<pasted page ${number}>`, new Blob(["<!doctype html>", html])]], true);
    } else if (transfer.files.length) {
      add([...transfer.files].map((file) => [file.name, file]), false);
    } else if (event.target !== box() && transfer.getData("text/plain")) {
      box().value = [box().value, transfer.getData("text/plain")].filter(Boolean).join("\n\n");
      changed();
    } else {
      return;
    }
    event.preventDefault();
  }

  const isOurs = ({ target }) => isShown() && !target.matches?.("input:not([type=checkbox], [type=file])");
  document.addEventListener("paste", (event) => isOurs(event) && takeFrom(event, event.clipboardData));
  document.addEventListener("dragover", (event) => isShown() && event.target !== box() && event.preventDefault());
  document.addEventListener("drop", (event) => {
    if (event.dataTransfer.files.length ? isShown() : isOurs(event)) takeFrom(event, event.dataTransfer);
  });
  document.addEventListener("input", ({ target }) => {
    if (!limits || target !== box()) return;
    clearTimeout(timer);
    timer = setTimeout(changed, 200);
  });
  document.addEventListener("change", ({ target }) => {
    if (!target.matches(".importing [type=file]")) return;
    add([...target.files].map((file) => [file.name, file]), false);
    target.value = "";
  });
  addEventListener("pagehide", () => limits && keep());

  Object.assign(window.workbench, {
    importBegin(bytes, mostFiles, typedName) {
      limits = { bytes, files: mostFiles, typedName };
      try {
        const stored = JSON.parse(sessionStorage.getItem(KEY));
        files = stored?.files ?? [];
        box().value ||= stored?.text ?? "";
      } catch {
        // A browser that stores nothing can still import.
      }
      changed();
    },
    async importSources() {
      const text = box().value;
      if (text !== typed.text) {
        typed = { text, source: text.trim() ? await sourceOf(limits.typedName, new Blob([text]), true) : null };
      }
      return { sources: [typed.source, ...files].filter(Boolean).map(({ content, ...rest }) => rest), areKept };
    },
    importPiece(id, from, to) {
      return [typed.source, ...files].find((source) => source?.id === id)?.content.slice(from, to) ?? "";
    },
    importRemove(name) {
      files = files.filter((file) => file.name !== name);
      changed();
    },
    importClear() {
      files = [];
      box().value = "";
      box().focus();
      changed();
    },
  });
})();
