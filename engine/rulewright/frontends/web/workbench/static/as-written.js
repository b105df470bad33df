// The fold beside the editor opens by itself for a definition, unless the GM has closed it.
workbench.asWritten = (() => {
  const fold = () => document.querySelector(".as-written");
  let isDismissed = false;
  document.addEventListener("click", ({ target }) => {
    if (target.closest(".as-written > summary")) isDismissed = fold().open;
  });
  return {
    async show() {
      await new Promise((resolve) => setTimeout(resolve, 20));
      fold().open ||= !isDismissed;
      const box = fold().querySelector(".excerpts");
      const mark = [...box.querySelectorAll("mark")].at(-1);
      box.scrollTop = mark && mark.offsetTop + mark.offsetHeight > box.clientHeight ? mark.offsetTop - 48 : 0;
    },
  };
})();
