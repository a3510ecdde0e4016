/** A lecturer's sequence of scenes: kept in this browser, and saved to a file with its data. */

import { kept, keyOf, upload } from "../my-data/files.js";
import { download } from "../sharing/download.js";
import { address, setParameter } from "../state/address.js";
import { recall, retain } from "../state/storage.js";
import { goToLesson } from "./present.js";

const KEY = "shatterline.sequence";
const FORMAT = 1;

/** @typedef {{ lesson: string, title: string, state: Values }} SavedScene */

export class Sequence {
  /** @type {SavedScene[]} */
  scenes = recall(KEY)?.scenes ?? [];
  /** As they were before the last change. @type {SavedScene[] | null} */
  before = null;

  /** @param {import("../stage.js").Stage} stage */
  constructor(stage) {
    this.stage = stage;
  }

  /** The scene that was shown last, or −1 if the sequence is not being played. */
  get at() {
    return Number(address().searchParams.get("scene") ?? 0) - 1;
  }

  set at(index) {
    setParameter("scene", index < 0 ? null : String(index + 1));
  }

  get playing() {
    return this.scenes[this.at]?.lesson === this.stage.setup.slug;
  }

  /** Returns whether the browser kept them. @param {SavedScene[]} scenes */
  replace(scenes) {
    [this.before, this.scenes] = [this.scenes, scenes];
    return retain(KEY, { format: FORMAT, scenes });
  }

  add() {
    const { setup, store, places } = this.stage;
    const changed = places.linked(store.state);
    const view = setup.views.find(({ id }) => id === store.state.view)?.label;
    const scene = {
      lesson: setup.slug,
      title: `${setup.title}: ${places.chapter(store.state.chapter)?.title ?? view}`,
      state: Object.fromEntries(changed),
    };
    return this.replace([...this.scenes, scene]);
  }

  /** @param {number} index */
  show(index) {
    const [scene, { setup, store }] = [this.scenes[index], this.stage];
    if (!scene || !location.pathname.endsWith(setup.slug)) return; // The next may be on its way.
    // A link with no field at all would open a story, or what this tab last had there.
    const state = { step: 0, ...scene.state };
    if (scene.lesson !== setup.slug)
      return goToLesson(scene.lesson, state, [["scene", `${index + 1}`]]);
    this.at = index;
    const known = Object.entries(state).filter(([name]) => name in setup.defaults);
    const fields = this.stage.places.opened(Object.fromEntries(known));
    store.edit({ ...setup.defaults, ...fields }, { reframe: true });
    store.refresh();
  }

  async save() {
    /** @type {Record<string, string>} */
    const files = {};
    for (const named of this.scenes.flatMap(({ state }) => [state.source, state.upload])) {
      const key = keyOf(named);
      const file = key && !(key in files) && (await kept(key));
      if (file) files[key] = await base64(file);
    }
    const saved = { shatterline: "scenes", format: FORMAT, scenes: this.scenes, files };
    download("shatterline-scenes.json", JSON.stringify(saved), "application/json");
  }

  /** Resolves to the name of what went wrong, if anything. A bad file changes nothing. @param {File} file */
  async open(file) {
    const { setup } = this.stage;
    const isScene = (/** @type {SavedScene} */ scene) =>
      setup.lessons.includes(scene?.lesson) &&
      typeof scene.title === "string" &&
      scene.state?.constructor === Object;
    let saved;
    /** @type {Blob[]} */
    let files;
    try {
      saved = JSON.parse(await file.text());
      if (saved.shatterline === "scenes" && saved.format > FORMAT) return "newer";
      if (saved.shatterline !== "scenes" || !saved.scenes.every(isScene)) return "not_scenes";
      files = Object.values(saved.files ?? {}).map(
        (text) => new Blob([Uint8Array.from(atob(text), (c) => c.charCodeAt(0))]),
      );
    } catch {
      return "not_scenes";
    }
    try {
      for (const blob of files) await upload(blob);
    } catch {
      return "unsent";
    }
    return this.replace(saved.scenes) ? "" : "unkept";
  }
}

/** @param {Blob} blob @returns {Promise<string>} */
function base64(blob) {
  const reader = new FileReader();
  reader.readAsDataURL(blob);
  return new Promise((done) => {
    reader.onload = () => done(String(reader.result).split(",")[1] ?? "");
  });
}
