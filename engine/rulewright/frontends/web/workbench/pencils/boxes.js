// The boxes of a form, drawn from plain data, since a menu may list the thousands of rows of a table.
const { h } = Vue;

// The parts that say where a row stands. All the others say what it gives, which "same as" decides.
const PLACING = ["rolls", "weight", "same_as", "freed_to"];

function submitOnEnter(event) {
  if (event.key !== "Enter" || event.shiftKey || event.ctrlKey || event.metaKey || event.isComposing) return;
  event.preventDefault();
  event.target.form.querySelector("button.primary").click();
}

export default {
  props: ["parts", "more"],
  data: () => ({ isSameAs: false }),
  mounted() {
    const boxes = [...this.$el.querySelectorAll("[data-was]")].filter((box) => !box.closest("details"));
    const first = boxes.find((box) => box.name !== "rolls" || !box.value) ?? boxes[0];
    if (this.$el.closest("form").querySelector(".which select:focus")) return;
    first?.focus();
    if (first?.matches("input")) first.select();
  },
  methods: {
    control({ name, label, kind, value, choices }) {
      const shared = { name, "data-was": value, "aria-label": label };
      if (kind === "choice") {
        const onChange = ({ target }) => name === "same_as" && (this.isSameAs = target.value !== "");
        const option = ([own, text]) => h("option", { value: own, defaultSelected: own === value }, text);
        return h("select", { ...shared, onChange }, choices.map(option));
      }
      const typed = { ...shared, defaultValue: value, autocomplete: "off" };
      const code = { autocapitalize: "off", spellcheck: false };
      if (kind === "steps") return h("textarea", { ...typed, ...code, class: "code", rows: value.split("\n").length + 1 });
      if (kind === "text") return h("textarea", { ...typed, rows: Math.ceil(value.length / 45) || 1, onKeydown: submitOnEnter });
      return value.includes("\n") ? h("textarea", { ...typed, ...code }) : h("input", { ...typed, ...code });
    },
    box(part) {
      const { name, label, kind, value, choices, hint, caution } = part;
      const texts = [label, value, hint, caution, ...choices.map(([, text]) => text)];
      const isShort = kind !== "steps" && !PLACING.includes(name) && texts.every((text) => text.length <= 20);
      const hidden = this.isSameAs && !PLACING.includes(name);
      return h("label", { class: ["field", { whole: !isShort || this.parts.length < 6 }], hidden }, [
        h("span", { class: "name" }, label),
        this.control(part),
        hint && h("span", { class: "remark" }, hint),
        caution && h("span", { class: "remark caution" }, caution),
      ]);
    },
  },
  render() {
    const usual = this.parts.filter((part) => !part.isExtra);
    const extra = usual.length ? this.parts.filter((part) => part.isExtra) : [];
    const fields = (parts) => h("div", { class: "fields" }, parts.map(this.box));
    return h("div", { class: "boxes" }, [
      fields(usual.length ? usual : this.parts),
      extra.length > 0 && h("details", [h("summary", this.more), fields(extra)]),
    ]);
  },
};
