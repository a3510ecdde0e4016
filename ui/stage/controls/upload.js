/** The control that takes a file or pasted cells, and opens their preview. */

import { button, el } from "../common/dom.js";
import { asFileText } from "../common/parse.js";
import { MOST_BYTES, upload } from "../my-data/files.js";
import { Feedback } from "./entry.js";

/** @type {import("./controls.js").Maker<Py.Upload>} */
export function uploadControl({ store, words }) {
  const say = (/** @type {string} */ key) => words.say(`upload.${key}`);
  const feedback = new Feedback();
  const chooser = el("input", { type: "file", hidden: "", "data-testid": "upload-file" });
  const area = el("textarea", {
    rows: "3",
    "aria-label": say("paste"),
    placeholder: words.say("paste.hint"),
    "data-testid": "upload-text",
  });
  const apply = button(
    say("read"),
    () => take(new Blob([asFileText(area.value, words.mark)]), say("pasted")),
    {
      "data-testid": "upload-apply",
    },
  );
  const box = el("div", { class: "sl-paste", hidden: "" }, area, apply);
  function toggle() {
    box.hidden = !box.hidden;
    area.focus();
  }

  /** @param {Blob} file @param {string} name */
  async function take(file, name) {
    if (file.size > MOST_BYTES) return feedback.say(say("too_large"));
    feedback.tell(say("reading"));
    try {
      const key = await upload(file);
      feedback.clear();
      box.hidden = true;
      store.edit({ upload: [key, name.slice(0, 100).toWellFormed()] });
    } catch {
      feedback.say(say("failed"));
    }
  }
  chooser.onchange = async () => {
    const file = chooser.files?.[0];
    if (file) await take(file, file.name);
    chooser.value = "";
  };

  const buttons = [
    button(say("choose"), () => chooser.click()),
    button(say("paste"), toggle, { "data-testid": "upload-paste" }),
  ];
  return {
    element: el(
      "div",
      { class: "sl-upload" },
      el("div", { class: "sl-player" }, ...buttons),
      chooser,
      box,
      feedback.element,
    ),
    update() {},
  };
}
