/** The dialog for taking a scene elsewhere: its link and QR code, its files, and a sequence. */

import { post } from "../channel/channel.js";
import { copyText } from "../common/clipboard.js";
import { button, el } from "../common/dom.js";
import { textEntry } from "../controls/entry.js";
import { removeButton } from "../controls/remove.js";
import { address as currentAddress } from "../state/address.js";
import { exportRows } from "./exports.js";

const LOOPBACK = /^(localhost|127\..*|\[::1\]|0\.0\.0\.0)$/;

/** @param {import("../stage.js").Stage} stage */
export function shareDialog(stage) {
  const { words, setup, store, sequence } = stage;
  const say = (/** @type {string} */ key) => words.say(`share.${key}`);
  const element = el("dialog", {
    class: "sl-dialog",
    "aria-label": say("title"),
    "data-testid": "share-dialog",
  });
  const trouble = el("p", { class: "sl-feedback", role: "alert", "data-testid": "share-trouble" });
  const complain = (/** @type {string} */ text) => trouble.replaceChildren(text);
  const list = el("ol", { "data-testid": "scenes" });
  const back = button(
    words.say("tool.undo"),
    () => listScenes(sequence.replace(sequence.before ?? [])),
    { "data-testid": "scenes-undo" },
  );

  function linkSection() {
    const address = currentAddress();
    for (const name of ["present", "scene"]) address.searchParams.delete(name);
    const origin = LOOPBACK.test(address.hostname) && setup.room ? setup.room : address.origin;
    const link = `${origin}${address.pathname}${address.search.replaceAll("%2C", ",")}`;
    const box = el("input", {
      type: "text",
      readonly: "",
      value: link,
      "aria-label": say("link"),
      "data-testid": "share-link",
    });
    const copy = button(say("copy"), () => {
      copyText(box);
      copy.textContent = say("copied");
    });
    const code = el("img", { alt: say("qr"), class: "sl-qr", "data-testid": "share-qr" });
    const isListed = store.state.x && !setup.table_room?.several_inputs;
    const needsFile = store.state.source && !isListed && !address.searchParams.has("file");
    const warnings = [
      LOOPBACK.test(new URL(origin).hostname) && "local",
      (address.searchParams.has("kept") || needsFile) && "partial",
    ].flatMap((key) => (key ? [el("p", { class: "sl-feedback" }, say(key))] : []));
    post("qr", link).then(
      (svg) => code.setAttribute("src", `data:image/svg+xml,${encodeURIComponent(svg)}`),
      () => code.replaceWith(el("p", {}, say("no_qr"))),
    );
    return el(
      "section",
      {},
      el("h2", {}, say("link")),
      el("div", { class: "sl-row" }, box, copy),
      ...warnings,
      code,
    );
  }

  /** @param {boolean} stored */
  function listScenes(stored = true) {
    complain(stored ? "" : say("unkept"));
    list.replaceChildren(...sequence.scenes.map(sceneRow));
    back.hidden = !sequence.before;
  }

  /** @param {import("../teaching/sequence.js").SavedScene} scene @param {number} i */
  function sceneRow(scene, i) {
    const named = (/** @type {string} */ key) => `${say(key)}: ${scene.title}`;
    const title = textEntry(say("scene_title"), (text) =>
      sequence.replace(sequence.scenes.with(i, { ...scene, title: text })),
    );
    title.show(scene.title);
    const show = () => {
      element.close();
      sequence.show(i);
    };
    /** @param {boolean} kept */
    const move = (kept) => {
      const others = sequence.scenes.toSpliced(i, 1);
      listScenes(
        sequence.replace(
          kept ? others.toSpliced(Math.max(0, i - 1), 0, sequence.scenes[i]) : others,
        ),
      );
    };
    function remove() {
      move(false);
      const left = [...list.querySelectorAll("button")].filter((each) =>
        each.matches(".sl-remove"),
      );
      (left[i] ?? left.at(-1) ?? back).focus();
    }
    const tools = [
      button(say("show"), show, { "data-testid": "scene", "aria-label": named("show") }),
      button("↑", () => move(true), { "aria-label": named("earlier") }),
      removeButton(named("remove"), remove),
    ];
    return el("li", {}, el("div", { class: "sl-row" }, title.input, ...tools));
  }

  function sequenceSection() {
    const chooser = el("input", { type: "file", hidden: "", "data-testid": "scenes-file" });
    chooser.onchange = async () => {
      const problem = chooser.files?.[0] ? await sequence.open(chooser.files[0]) : "";
      listScenes();
      complain(problem && say(problem));
      chooser.value = "";
    };
    const tools = [
      button(say("add"), () => listScenes(sequence.add()), { "data-testid": "scenes-add" }),
      button(say("save"), () => sequence.save(), { "data-testid": "scenes-save" }),
      button(say("open"), () => chooser.click()),
      back,
    ];
    listScenes();
    return [
      el("h2", {}, say("sequence")),
      el("p", {}, say("sequence_hint")),
      list,
      el("div", { class: "sl-row" }, ...tools),
      chooser,
    ];
  }

  function open() {
    const close = button(say("close"), () => element.close(), {
      class: "sl-close",
      "data-testid": "share-close",
    });
    const saving = el(
      "section",
      {},
      el("h2", {}, say("export")),
      ...exportRows(stage, complain),
      ...sequenceSection(),
      trouble,
    );
    element.replaceChildren(close, el("div", {}, linkSection(), saving));
    element.showModal();
  }
  return { element, open };
}
