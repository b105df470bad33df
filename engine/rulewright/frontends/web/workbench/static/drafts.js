// Unsaved drafts are kept in the browser, so that they outlive a lost connection and a restart.
// Each has a slot of its own and one owner. No page ever writes in a slot that another page owns.
workbench.drafts = (() => {
  const unique = () => crypto.getRandomValues(new Uint32Array(3)).join("-");
  const me = unique();
  const pages = new BroadcastChannel("rulewright-drafts");
  let prefix = null;
  let listing = null;

  const slot = (id) => `${prefix}:${id}`;
  const lastFor = (ruleset) => `${prefix}/${ruleset}`;
  const lastIn = (file) => `${prefix}|${file}`;

  // A browser may be set to store nothing, or be full.
  function stored(work, otherwise = null) {
    try {
      return work();
    } catch {
      return otherwise;
    }
  }

  const read = (id) => stored(() => JSON.parse(localStorage.getItem(slot(id))));
  const write = (id, draft) => localStorage.setItem(slot(id), JSON.stringify(draft));
  const isMine = (id) => read(id)?.owner === me;

  // A page that crashed or was discarded never said that it left, so those that are there are asked.
  async function openPages() {
    const heard = new Set([me]);
    const hear = ({ data }) => heard.add(data.here);
    pages.addEventListener("message", hear);
    pages.postMessage({ whoIsThere: true });
    await new Promise((resolve) => setTimeout(resolve, 250));
    pages.removeEventListener("message", hear);
    return heard;
  }

  async function tell() {
    const open = await openPages();
    const ids = stored(() => Object.keys(localStorage), []).filter((key) => key.startsWith(slot("")));
    const drafts = ids.map((key) => key.slice(slot("").length)).map((id) => ({ ...read(id), id }));
    const others = drafts.filter(({ owner, text }) => owner !== me && typeof text === "string");
    const style = { dateStyle: "medium", timeStyle: "short" };
    emitEvent("drafts", others.sort((a, b) => (b.time ?? 0) - (a.time ?? 0)).map(({ id, name, time, owner }) => ({
      id,
      name,
      time: time ?? 0,
      when: time ? new Date(time).toLocaleString(document.documentElement.lang, style) : "",
      is_open: open.has(owner),
    })));
  }

  function remember(id, { ruleset, file }) {
    sessionStorage.setItem(lastFor(ruleset), id);
    if (file) sessionStorage.setItem(lastIn(file), id);
  }

  // What this tab last had in hand under a key, if it still fits and no other tab has it.
  async function recall(key, fits) {
    const id = stored(() => sessionStorage.getItem(key));
    const owner = read(id)?.owner;
    const isTaken = owner && owner !== me && (await openPages()).has(owner);
    return read(id) && fits(read(id)) && !isTaken ? id : null;
  }

  function list() {
    clearTimeout(listing);
    if (prefix) listing = setTimeout(tell, 100);
  }

  pages.addEventListener("message", ({ data }) => {
    if (data.whoIsThere) pages.postMessage({ here: me });
    if (data.hasLeft) list();
  });
  addEventListener("storage", list);
  addEventListener("pagehide", () => {
    pages.postMessage({ hasLeft: true });
    pages.close();
  });
  // A page that comes back from the browser's cache has lost its channel, and its place on the server.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

  return {
    list,
    read,
    isMine,
    about: (id) => read(id) && { ...read(id), text: undefined },
    begin(folder) {
      prefix = `rulewright-draft-${folder}`;
      list();
    },
    // It gives the draft's id, which is new unless this page owns the old one, or null if it cannot be kept.
    keep: (id, draft) => stored(() => {
      const own = isMine(id) ? id : unique();
      write(own, { ...draft, time: Date.now(), owner: me });
      remember(own, draft);
      return own;
    }),
    forget: (id) => isMine(id) && localStorage.removeItem(slot(id)),
    take: (id, ruleset) => stored(() => {
      write(id, { ...read(id), ruleset, owner: me });
      remember(id, read(id));
    }),
    setAside: (id) => isMine(id) && stored(() => write(id, { ...read(id), owner: null })),
    stopFollowing: (ruleset) => stored(() => sessionStorage.removeItem(lastFor(ruleset))),
    lastOfRuleset: (ruleset) => recall(lastFor(ruleset), (draft) => draft.ruleset === ruleset),
    lastOfFile: (file) => recall(lastIn(file), (draft) => draft.file === file),
    // Only the draft that the GM was shown: not one that has been typed in since.
    discard(id, time) {
      if ((read(id)?.time ?? 0) === time) localStorage.removeItem(slot(id));
      list();
    },
  };
})();
