// A table's rows, drawn by the browser from plain data. An element of NiceGUI's for each cell would be
// too slow for a long table, and every row must be in the page to be lit, found and printed.
// A ruleset's words are given to `h` only as children, which Vue sets as text.
const { h } = Vue;

const content = ({ parts, about, marks, was }, isWide) => [
  ...parts.map(([text, isWorkedOut]) => (isWorkedOut ? h("var", text) : text)),
  ...marks.map(({ kind, word, reason }) => h("span", { class: ["badge", kind], title: reason }, word)),
  was && !isWide && h("span", { class: "remark was" }, was),
  about && h("span", { class: "remark" }, about),
];

const bar = ({ share, figure, exact }) =>
  h("span", { class: "chance", title: exact }, [
    h("span", { class: "bar", "aria-hidden": "true", style: { "--share": share } }),
    h("span", { class: "figure" }, figure),
  ]);

export default {
  props: ["labels", "columns", "lines", "chances", "bands"],
  emits: ["pick", "change"],
  data: () => ({ lit: [] }),
  methods: {
    // Each place is a line's number and a column's.
    async light(places, isShown) {
      this.lit = places;
      await this.$nextTick();
      if (isShown) workbench.flash(this.$el.querySelector(".wide td.lit") ?? this.$el.querySelector("tr.lit"));
    },
    pick({ target }) {
      const [line, column] = ["line", "column"].map((key) => target.closest(`[data-${key}]`)?.dataset[key]);
      if (target.closest("button")) this.$emit("change", { line: Number(line), column: column && Number(column) });
      else if (getSelection().isCollapsed) this.$emit("pick", { line: line && Number(line), column: column && Number(column) });
    },
    // The cells share one pencil, which follows the mouse. It is moved by hand, so that no row is drawn again.
    // A finger and a keyboard use the row's pencil, whose dialog has every cell.
    point({ target, pointerType }) {
      const { pencil } = this.$refs;
      if (!pencil || target === pencil) return;
      const cell = pointerType === "mouse" && target.closest(".live td[data-column]");
      pencil.hidden = !cell;
      if (!cell) return;
      const [box, frame] = [cell, this.$el].map((each) => each.getBoundingClientRect());
      Object.assign(pencil.dataset, { line: cell.parentElement.dataset.line, column: cell.dataset.column });
      pencil.style.left = `${box.right - frame.left + this.$el.scrollLeft - pencil.offsetWidth}px`;
      pencil.style.top = `${box.top - frame.top + this.$el.scrollTop}px`;
    },
    cell(cell, n, isLit) {
      const isWide = this.columns.length > 1;
      const marked = isWide && cell.was;
      return h("td", { class: { lit: isLit, amended: marked }, title: marked || null, "data-column": n }, content(cell, isWide));
    },
    row({ key, label, cells }, line, band, isLive) {
      const lit = isLive ? this.lit.filter(([at]) => at === line).map(([, column]) => column) : [];
      const { change } = this.labels;
      const amended = cells.length === 1 && cells[0].was;
      return h("tr", { class: { lit: lit.length, amended }, "data-line": line }, [
        h("th", { class: "key", scope: "row" }, label),
        ...band.map((n) => this.cell(cells[n], n, lit.includes(n))),
        this.chances && h("td", { class: "odds" }, bar(this.chances[line])),
        isLive && h("td", { class: "pencil" }, h("button", { type: "button", class: "change", title: change, "data-at": `row ${key}` }, change)),
      ]);
    },
    table(band, isLive) {
      const { key, across, chance } = this.labels;
      const wide = this.columns.length > 1;
      const keyHeading = h("th", { class: "key", scope: "col", rowspan: across ? 2 : 1 }, key);
      return h("table", { class: ["printed", isLive ? "live" : "band", { wide }], onClick: this.pick }, [
        h("thead", [
          across && h("tr", [keyHeading, h("th", { class: "across", colspan: band.length }, across)]),
          h("tr", [
            !across && keyHeading,
            ...band.map((n) => h("th", { scope: "col" }, this.columns[n])),
            this.chances && h("th", { class: "odds", scope: "col" }, chance),
            isLive && h("td", { class: "pencil" }),
          ]),
        ]),
        h("tbody", this.lines.map((line, n) => this.row(line, n, band, isLive))),
      ]);
    },
  },
  render() {
    const bands = this.bands.length > 1 ? this.bands : [];
    const look = ["sideways", { long: this.lines.length > 60, banded: bands.length }];
    const pencil = { ref: "pencil", type: "button", class: "change", title: this.labels.changeCell, tabindex: -1 };
    return h("div", { class: look, onPointerover: this.point, onPointerleave: this.point }, [
      this.table(this.bands.flat(), true),
      this.columns.length > 1 && h("button", { ...pencil, hidden: true, onClick: this.pick }, pencil.title),
      ...bands.map((band) => this.table(band, false)),
    ]);
  },
};
