// A table's cells as a sheet to type in. The tab keeps what is typed until it is written or discarded.
const { h } = Vue;

const plain = (text) => text.trim().toLowerCase().replaceAll("\u2212", "-").replace(/^\+/, "");

// As a spreadsheet copies it: tabs between cells, and quotes around one that holds a tab or a line break.
function blockOf(text) {
  const lines = [[]];
  const whole = `${text.replace(/\r\n?/g, "\n").replace(/\n$/, "")}\n`;
  for (const [, quoted, bare, end] of whole.matchAll(/(?:"((?:[^"]|"")*)"|([^\t\n]*))([\t\n])/gy)) {
    lines.at(-1).push((quoted?.replaceAll('""', '"') ?? bare).replaceAll("\n", " ").trim());
    if (end === "\n") lines.push([]);
  }
  return lines.slice(0, -1);
}

// Each heading is a list of the ways to write it. This gives where the texts start among them, or -1.
const among = (texts, headings) =>
  headings.findIndex((_, start) => texts.every((text, n) => headings[start + n]?.map(plain).includes(plain(text))));

export default {
  props: ["rows", "columns", "cells", "marks", "labels", "store"],
  mounted() {
    this.boxes = [...this.$el.querySelectorAll("tbody tr")].map((row) => [...row.querySelectorAll("input")]);
    this.at = [0, 0];
    this.typed = {};
    const kept = this.recall();
    for (const box of this.boxes.flat()) if (kept[box.name]?.[0] === box.dataset.was) this.put(box, kept[box.name][1]);
    if (Object.keys(this.typed).length) this.tell(this.labels.kept);
    this.go(0, 0);
  },
  methods: {
    recall() {
      try {
        return JSON.parse(sessionStorage.getItem(this.store)) ?? {};
      } catch {
        return {};
      }
    },
    keep() {
      try {
        if (Object.keys(this.typed).length) sessionStorage.setItem(this.store, JSON.stringify(this.typed));
        else sessionStorage.removeItem(this.store);
      } catch {
        // A browser that keeps nothing still has the cells for as long as the dialog is open.
      }
    },
    forget() {
      this.typed = {};
      this.keep();
    },
    // Not through Vue, which would draw every cell again.
    tell(text) {
      this.$el.querySelector("[role=status]").textContent = text;
    },
    isMark(text) {
      return this.marks.some((names) => names.some((name) => name.toLowerCase() === text.trim().toLowerCase()));
    },
    put(box, text) {
      if (box.value !== text) box.value = text;
      const isNew = text.trim() !== "" && text !== box.dataset.was;
      box.classList.toggle("typed", isNew);
      box.setAttribute("aria-invalid", isNew && this.marks.length > 0 && !this.isMark(text));
      if (isNew) this.typed[box.name] = [box.dataset.was, text];
      else delete this.typed[box.name];
    },
    go(down, across) {
      const box = this.boxes[down]?.[across];
      box?.focus();
      box?.select();
      return box;
    },
    enter({ target }) {
      if (!target.matches("input")) return;
      this.at = target.name.split(" ").map(Number);
      target.select();
    },
    type({ target }) {
      this.put(target, target.value);
      this.keep();
    },
    press(event) {
      const { key, target, shiftKey } = event;
      if (!target.matches("input") || event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
      const [down, across] = this.at;
      if (key === "Enter" && shiftKey) this.go(down - 1, across);
      else if (key === "Enter") this.go(down + 1, across) ?? this.go(0, across + 1);
      else if (shiftKey) return;
      else if (key === "ArrowDown") this.go(down + 1, across);
      else if (key === "ArrowUp") this.go(down - 1, across);
      else if (key === "ArrowLeft" && target.selectionStart === 0) this.go(down, across - 1);
      else if (key === "ArrowRight" && target.selectionEnd === target.value.length) this.go(down, across + 1);
      else return;
      event.preventDefault();
    },
    mark(text) {
      const [down, across] = this.at;
      this.put(this.boxes[down][across], text);
      this.keep();
      this.go(down, across + 1) ?? this.go(down + 1, 0) ?? this.go(down, across);
    },
    // A block that was copied with its headings goes where they say. Any other starts at the cursor.
    placed(block) {
      const [head, ...body] = block;
      const side = (lines) => among(lines.map(([first]) => first), this.rows);
      const [down, across] = this.at;
      const isData = (texts) => !this.marks.length || texts.every((text) => !text || this.isMark(text));
      if (body.length && head.length > 1 && side(body) >= 0 && among(head.slice(1), this.columns) >= 0) {
        return [body.map((line) => line.slice(1)), side(body), among(head.slice(1), this.columns)];
      }
      const isTooWide = head.length > this.columns.length;
      if (head.length > 1 && side(block) >= 0 && (isTooWide || !isData(block.map(([first]) => first)))) {
        return [block.map((line) => line.slice(1)), side(block), across];
      }
      if (body.length && among(head, this.columns) >= 0 && (block.length > this.rows.length || !isData(head))) {
        return [body, down, among(head, this.columns)];
      }
      return [block, down, across];
    },
    paste(event) {
      const text = event.clipboardData.getData("text/plain");
      if (!event.target.matches("input") || !/[\t\n]/.test(text)) return;
      event.preventDefault();
      const [block, top, left] = this.placed(blockOf(text));
      const [height, width] = [block.length, block.reduce((most, line) => Math.max(most, line.length), 0)];
      const cells = block.flatMap((line, down) => line.map((cell, across) => [this.boxes[top + down]?.[left + across], cell]));
      const fits = cells.every(([box, cell]) => box || !cell);
      if (fits) for (const [box, cell] of cells) if (cell) this.put(box, cell);
      this.keep();
      this.tell((fits ? this.labels.pasted : this.labels.unfit).replace("{size}", `${height} × ${width}`));
    },
    cell(was, down, across) {
      const label = `${this.rows[down][0]}, ${this.columns[across][0]}`;
      const manner = { autocomplete: "off", autocapitalize: "off", spellcheck: false, enterkeyhint: "next" };
      const size = Math.min(Math.max(was.length, 4), 24);
      const shown = { defaultValue: was, placeholder: was, size, "aria-label": label };
      return h("td", h("input", { name: `${down} ${across}`, "data-was": was, ...shown, ...manner }));
    },
  },
  render() {
    const events = { onFocusin: this.enter, onInput: this.type, onKeydown: this.press, onPaste: this.paste };
    const markButton = ([label, value]) => h("button", { type: "button", onClick: () => this.mark(value) }, label);
    const line = (cells, down) =>
      h("tr", [h("th", { scope: "row" }, this.rows[down][0]), ...cells.map((was, across) => this.cell(was, down, across))]);
    return h("div", { class: "grid", onForget: this.forget, ...events }, [
      this.marks.length > 0 && h("div", { class: "marks actions", role: "group", "aria-label": this.labels.marks }, this.marks.map(markButton)),
      h("div", { class: "cells" }, h("table", [
        h("thead", h("tr", [h("td"), ...this.columns.map(([label]) => h("th", { scope: "col" }, label))])),
        h("tbody", this.cells.map(line)),
      ])),
      h("p", { class: "remark", role: "status" }),
    ]);
  },
};
