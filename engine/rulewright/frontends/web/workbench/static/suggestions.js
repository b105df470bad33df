// The editor's suggestions, which the server works out. They never take a key that was meant for the text.
workbench.suggestions = (() => {
  const { editor } = workbench;
  const PATIENCE = 30_000;
  const waiting = new Map();
  let CM, view, moving;
  let tickets = 0;
  // Whether the list was opened by taking a suggestion, and whether the GM has since picked from it.
  let isLed = false;
  let isPicked = false;
  let isPressing = false;

  const around = (doc, at) => ({ before: doc.sliceString(0, at), after: doc.sliceString(at) });
  // A server that is only slow counts as a lost connection, and will still answer.
  const canAsk = () => socket.connected && !editor.isTooLong();
  const isListed = () => view.contentDOM.hasAttribute("aria-activedescendant");

  function pick(picked) {
    isPicked = picked;
    view.dom.parentElement.classList.toggle("picked", picked);
  }

  // The bundle exports none of the completion's commands, so they are reached by their keys.
  function press(init) {
    isPressing = true;
    CM.runScopeHandlers(view, new KeyboardEvent("keydown", init), "editor");
    isPressing = false;
    return true;
  }

  function open(led) {
    isLed = led;
    // Setting the cursor drops a question that is on its way.
    view.dispatch({ selection: view.state.selection });
    return press({ key: " ", ctrlKey: true });
  }

  function take({ label, text, closing }, from, to) {
    const [, word, next] = view.state.sliceDoc(to, view.state.doc.lineAt(to).to).match(/^([\p{L}\p{N}_]*)(.?)/u);
    // A word after the cursor is kept, unless it is the end of this very name.
    const isOwn = label.endsWith(word);
    const typed = closing && isOwn && next === "(" ? label : (text ?? label);
    view.dispatch({
      changes: { from, to: to + (isOwn ? word.length : 0), insert: typed !== label && isOwn ? typed + closing : typed },
      selection: { anchor: from + typed.length },
      userEvent: "input.complete",
      scrollIntoView: true,
    });
    pick(false);
    if (typed.endsWith(" ")) open(true);
  }

  async function suggest(context) {
    const { state, pos, explicit } = context;
    if (!canAsk()) return null;
    const [ticket, isAsked] = [++tickets, explicit && !isLed];
    const answer = await new Promise((resolve) => {
      waiting.set(ticket, resolve);
      setTimeout(resolve, PATIENCE);
      // The editor would not ask again after an empty answer to a question that typing has overtaken.
      context.addEventListener("abort", resolve, { onDocChange: true });
      emitEvent("complete", { ticket, ...around(state.doc, pos) });
    });
    waiting.delete(ticket);
    if (!answer?.offers?.length) return null;
    const { typed, offers, when } = answer;
    const isWanted = { always: true, led: typed || explicit, typed, asked: false }[when];
    if (!isWanted && !isAsked) return null;
    const from = pos - typed.length;
    const options = offers.map((offer, place) => ({
      label: offer.label,
      detail: offer.help,
      sortText: String(place).padStart(7, "0"),
      apply: (_view, _option, start, end) => take(offer, start, end),
    }));
    // A first digit may begin dice, which the server must see. A sign or a space always changes the question.
    return { from, options, validFor: (text) => text.startsWith(typed) && /^(\p{L}[\p{L}\p{N}_]*)?$/u.test(text) };
  }

  function follow(update) {
    view = update.view;
    if (update.docChanged || update.selectionSet) pick(false);
    if (!(update.docChanged || update.selectionSet || (update.focusChanged && view.hasFocus))) return;
    clearTimeout(moving);
    moving = setTimeout(() => canAsk() && emitEvent("cursor", around(view.state.doc, view.state.selection.main.head)), 120);
  }

  function ask() {
    view.focus();
    open(false);
    pick(true);
    return true;
  }

  editor.extensions.push((module) => {
    CM = module;
    const picking = (key) => ({ key, run: () => void (isListed() && pick(true)) });
    return [
      CM.ViewPlugin.define((made) => ((view = made), { update: follow })),
      CM.EditorState.languageData.of(() => [{ autocomplete: suggest }]),
      CM.tooltips({ tooltipSpace: () => ({ top: 0, left: 4, right: innerWidth - 4, bottom: visualViewport.height + visualViewport.offsetTop }) }),
      CM.Prec.highest(
        CM.keymap.of([
          { key: "Enter", run: () => !isPressing && !isPicked && isListed() && CM.insertNewlineAndIndent(view) },
          { key: "Tab", run: () => isListed() && press({ key: "Enter" }) },
          { key: "Ctrl-Space", run: () => !isPressing && ask() },
          picking("ArrowDown"),
          picking("ArrowUp"),
        ]),
      ),
      // A list that has only just opened takes nothing, and Tab must not then make a new line.
      CM.Prec.high(CM.keymap.of([{ key: "Enter", run: () => isPressing }])),
    ];
  });

  return { ask, answer: (ticket, answer) => waiting.get(ticket)?.(answer) };
})();
