// The editor's text lives here, and the server has only a copy: no lost message can change what is typed.
workbench.editor = (() => {
  const { drafts, connection } = workbench;
  const part = (selector) => document.querySelector(`.workshop ${selector}`);
  // Each is given the CodeMirror module, and gives an extension for every editor that is made.
  const extensions = [];
  let CM, view, setMarks, sending;
  let words = {};
  let mostBytes = 0;
  // `clean` is the text that changes no rules. `starter` is what a new file began as, which is not worth keeping.
  let open = null;
  let draftId = null;
  let isKept = true;
  // What has been typed since a file was chosen from the menu, while it is on its way.
  let early = null;

  const text = () => view.state.doc.toString();
  const name = () => part(".file-name input").value.trim();
  const isDirty = () => text() !== open.clean;
  const isTyped = () => isDirty() && text() !== open.starter;
  const fileName = () => (/\.ya?ml$/i.test(name()) ? name() : `${name() || "rules"}.yaml`);

  // A longer message would close the socket.
  const isTooLong = () => new Blob([text()]).size > mostBytes;
  const held = () => ({ serial: open.serial, name: fileName(), text: isTooLong() ? null : text() });

  function send() {
    clearTimeout(sending);
    sending = null;
    if (open) emitEvent("typed", held());
  }

  function showState() {
    if (!open) return;
    const isOnDisk = open.file === fileName();
    const state = !isKept ? "unkept" : isTyped() ? "dirty" : connection.isLost ? connection.state : isOnDisk ? "saved" : "new";
    document.body.dataset.draft = !isKept ? "unkept" : isTyped() ? "kept" : "none";
    part(".state").textContent = words[state];
    part(".state").dataset.state = state;
    part(".discard").disabled = !isDirty();
    view.contentDOM.setAttribute("aria-label", words.label);
  }

  function keep() {
    if (isTyped()) {
      const { file, version, ruleset } = open;
      const id = drafts.keep(draftId, { name: fileName(), file, version, ruleset, text: text() });
      [draftId, isKept] = [id ?? draftId, id !== null];
    } else {
      drafts.forget(draftId);
      [draftId, isKept] = [null, true];
    }
    showState();
  }

  function typed() {
    keep();
    clearTimeout(sending);
    sending = setTimeout(send, 150);
  }

  function goTo(line) {
    const { to } = view.state.doc.line(Math.min(line, view.state.doc.lines));
    view.dispatch({ selection: { anchor: to }, scrollIntoView: true });
    view.focus();
    if (early) view.dispatch(view.state.replaceSelection(early));
    early = null;
  }

  // Left to the menu, each letter would choose another file.
  function typeEarly(event) {
    const { key, ctrlKey, metaKey, altKey } = event;
    if (key === "Tab" || key === "Escape") early = null;
    if (early === null || metaKey || (ctrlKey && !altKey)) return;
    if ([...key].length === 1) early += key;
    else if (early && key === "Enter") early += "\n";
    else if (key === "Backspace") early = [...early].slice(0, -1).join("");
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  // Only what differs is replaced, so that the cursor and the scroll stay where they are.
  function rewrite(after) {
    const before = text();
    const most = Math.min(before.length, after.length);
    let [head, tail] = [0, 0];
    while (head < most && before[head] === after[head]) head += 1;
    while (head + tail < most && before.at(-1 - tail) === after.at(-1 - tail)) tail += 1;
    view.dispatch({ changes: { from: head, to: before.length - tail, insert: after.slice(head, after.length - tail) } });
  }

  // Each file gets an editor of its own, so that undoing never brings back another file's text.
  function draw(doc, language) {
    const marks = CM.StateField.define({
      create: () => CM.Decoration.none,
      update: (set, { effects, changes }) => effects.find((each) => each.is(setMarks))?.value ?? set.map(changes),
      provide: (field) => CM.EditorView.decorations.from(field),
    });
    const hadFocus = view?.hasFocus;
    view?.destroy();
    view = new CM.EditorView({
      doc,
      parent: part(".code-slot"),
      extensions: [
        ...extensions.map((extension) => extension(CM)),
        CM.basicSetup,
        language,
        marks,
        CM.themes.githubLight,
        CM.keymap.of([CM.indentWithTab]),
        CM.indentUnit.of("  "),
        CM.EditorView.lineWrapping,
        CM.EditorView.updateListener.of(({ docChanged }) => docChanged && typed()),
      ],
    });
    if (hadFocus) view.focus();
  }

  // The server's calls wait their turn, since the first has the editor's code to fetch.
  let turn = Promise.resolve();
  const inTurn = (work) => (...given) => (turn = turn.catch(() => {}).then(() => work(...given)));

  document.addEventListener("input", ({ target }) => open && target.matches(".workshop .file-name input") && typed());
  document.addEventListener("change", ({ target }) => target.matches(".workshop .opener select") && (early ??= ""), true);
  document.addEventListener("keydown", typeEarly, true);
  document.addEventListener("pointerdown", () => (early = null));
  // What is clicked or chosen next must meet the text as it stands.
  for (const kind of ["click", "change"]) document.addEventListener(kind, () => sending && send(), true);
  addEventListener("connection", () => {
    showState();
    if (connection.isLost) return;
    send();
    drafts.list();
  });
  addEventListener("storage", () => {
    if (!draftId || !isKept || drafts.isMine(draftId)) return;
    const id = draftId;
    draftId = null;
    // If it is gone and not moved, something has cleared the browser's store.
    if (drafts.read(id)) emitEvent("draft-moved", open.serial);
    else keep();
  });
  addEventListener("beforeunload", (event) => isKept || event.preventDefault());

  return {
    extensions,
    isTooLong,
    begin(folder, limit) {
      drafts.begin(folder);
      mostBytes = limit;
    },
    speak: inTurn((sentences) => {
      words = sentences;
      showState();
      drafts.list();
    }),
    // The draft that was in hand goes to the list, unless the browser cannot keep it.
    load: inTurn(async (file, name, doc, id, line) => {
      CM ??= await import("nicegui-codemirror");
      setMarks ??= CM.StateEffect.define();
      const language = await CM.languages.find((each) => each.name === "YAML").load();
      const draft = drafts.read(id);
      if (!isKept) return "unkept";
      if (id && !draft) return "gone";
      drafts.setAside(draftId);
      if (open?.ruleset === file.ruleset) drafts.stopFollowing(file.ruleset);
      [open, draftId] = [file, draft && id];
      if (draft) drafts.take(id, file.ruleset);
      part(".file-name input").value = name;
      draw(draft?.text ?? doc, language);
      if (isTyped() && draft) showState();
      else keep();
      if (line) goTo(line);
      drafts.list();
      return held();
    }),
    settle: inTurn((file, name) => {
      if (file.serial !== open.serial) return;
      open = file;
      // It gains its suffix, unless another name has been typed since.
      if (name === fileName()) part(".file-name input").value = name;
      keep();
    }),
    held: inTurn(held),
    // It gives false if something has been typed since `before` was read.
    replace: inTurn((before, after) => {
      if (text() !== before) return false;
      rewrite(after);
      return true;
    }),
    discard: inTurn(() => {
      drafts.forget(draftId);
      [draftId, isKept] = [null, true];
    }),
    goTo: inTurn(async (line) => {
      await new Promise((resolve) => setTimeout(resolve, 20));
      goTo(line);
    }),
    mark: inTurn((marks) => {
      const { doc } = view.state;
      const ranges = marks.flatMap(({ line, column, length, severity, told }) => {
        const { from, text } = doc.line(Math.min(line, doc.lines));
        // The server counts characters, and the editor UTF-16 units.
        const [start, end] = [column, column + length].map((at) => from + [...text].slice(0, at).join("").length);
        return [
          ...(told ? [CM.Decoration.line({ class: `line-${severity}`, attributes: { "data-fault": told } }).range(from)] : []),
          ...(start < end ? [CM.Decoration.mark({ class: `mark-${severity}` }).range(start, end)] : []),
        ];
      });
      view.dispatch({ effects: setMarks.of(CM.Decoration.set(ranges, true)) });
    }),
    // It needs no server, so it works when the connection is lost.
    download() {
      const href = URL.createObjectURL(new Blob([text()], { type: "application/yaml" }));
      Object.assign(document.createElement("a"), { href, download: fileName().split("/").at(-1) }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },
  };
})();
