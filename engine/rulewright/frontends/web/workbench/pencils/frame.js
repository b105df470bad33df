// The frame of a pencil's dialog. It is the browser's own, which leaves the page behind it where it is.
// What has been typed is read from the boxes when it is sent, so no lost message can alter it.
const { h } = Vue;
// A longer message would close the socket.
const MOST_SENT = 400_000;

export default {
  props: ["heading", "labels"],
  emits: ["send", "leave"],
  data: () => ({ isBusy: false, told: "" }),
  mounted() {
    this.$el.showModal();
    addEventListener("popstate", this.close);
    addEventListener("connection", this.settle);
  },
  beforeUnmount() {
    removeEventListener("popstate", this.close);
    removeEventListener("connection", this.settle);
  },
  methods: {
    close() {
      this.$el.close();
    },
    settle() {
      this.isBusy = false;
    },
    // The server could write nothing. `part` names the box that needs an answer, if one does.
    async refuse(part) {
      this.settle();
      await new Promise((resolve) => setTimeout(resolve, 20));
      const box = part && this.$el.querySelector("form").elements.namedItem(part);
      box?.closest?.("details")?.setAttribute("open", "");
      box?.focus?.();
    },
    // What has been written or discarded need not be kept for the next time.
    forget() {
      this.$el.querySelector(".grid")?.dispatchEvent(new Event("forget"));
    },
    typed() {
      const boxes = [...this.$el.querySelectorAll("[data-was]")].filter((box) => box.value !== box.dataset.was);
      return Object.fromEntries(boxes.filter((box) => !box.closest("[hidden]")).map((box) => [box.name, box.value]));
    },
    send(event) {
      event.preventDefault();
      const [action, typed] = [event.submitter?.value ?? "0", this.typed()];
      this.told = "";
      if (action === "cancel") {
        this.forget();
        this.close();
      } else if (new Blob([JSON.stringify(typed)]).size > MOST_SENT) {
        this.told = this.labels.tooLong;
      } else if (workbench.connection.isLost) {
        this.told = this.labels.lost;
      } else if (!this.isBusy) {
        this.isBusy = true;
        this.$emit("send", { action, typed });
      }
    },
    press(event) {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
        event.preventDefault();
        this.$el.querySelector("button.primary")?.click();
      } else if (event.key === "Escape") this.guard(event);
    },
    guard(event) {
      if (!this.$el.querySelector(".grid") || !Object.keys(this.typed()).length) return;
      event.preventDefault();
      this.told = this.labels.unwritten;
    },
  },
  render() {
    const events = { onClose: () => this.$emit("leave"), onCancel: this.guard, onKeydown: this.press };
    return h("dialog", { class: "pencil-dialog", "aria-label": this.heading, "aria-busy": this.isBusy, ...events }, [
      h("form", { novalidate: true, onSubmit: this.send, onInput: () => (this.told = "") }, [
        h("h2", this.heading),
        this.$slots.default?.(),
        this.told && h("p", { class: "notice warning told", role: "alert" }, this.told),
      ]),
    ]);
  },
};
