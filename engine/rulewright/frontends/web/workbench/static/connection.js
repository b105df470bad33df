// A connection can drop with neither side told, and the socket itself takes half a minute to notice.
workbench.connection = (() => {
  const BETWEEN = 1000;
  const PATIENCE = 3000;
  let isLost = false;
  let overdue = null;

  function set(lost) {
    if (lost === isLost) return;
    isLost = lost;
    document.body.classList.toggle("disconnected", lost);
    dispatchEvent(new Event("connection"));
  }

  function pulse() {
    // A page that was itself busy has the answer waiting, so it gets a moment to read it.
    overdue ??= setTimeout(() => (overdue = setTimeout(() => set(true), 250)), PATIENCE);
    if (socket.connected) emitEvent("pulse");
  }

  return {
    get isLost() {
      return isLost;
    },
    watch() {
      socket.on("disconnect", () => set(true));
      setInterval(pulse, BETWEEN);
    },
    answer() {
      clearTimeout(overdue);
      overdue = null;
      set(false);
    },
  };
})();
