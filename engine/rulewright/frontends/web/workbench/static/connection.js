// A connection can drop with neither side told, and the socket itself takes half a minute to notice.
// From here such a drop looks just like a busy server, so the page says no more than that it is "silent".
workbench.connection = (() => {
  // Time is counted in ticks, which stop while the page is itself busy or asleep and could read no answer.
  const TICK = 250;
  const TICKS_BETWEEN_PULSES = 3;
  const PATIENCE = 16;
  let state = "up";
  let unanswered = 0;

  function set(next) {
    if (next === state) return;
    state = document.body.dataset.connection = next;
    dispatchEvent(new Event("connection"));
  }

  function tick() {
    unanswered += 1;
    if (!socket.connected) return;
    if (unanswered > PATIENCE) set("silent");
    if (unanswered % TICKS_BETWEEN_PULSES === 0) emitEvent("pulse");
  }

  // A choice that never reached the server must not name rules that are not open.
  function resetPicker() {
    for (const option of document.querySelectorAll(".picker option")) option.selected = option.defaultSelected;
  }

  return {
    get state() {
      return state;
    },
    get isLost() {
      return state !== "up";
    },
    watch() {
      socket.on("disconnect", () => {
        set("closed");
        resetPicker();
      });
      setInterval(tick, TICK);
    },
    answer() {
      unanswered = 0;
      set("up");
    },
  };
})();
