/** The lecturer's buttons for a live class, its badge in the corner, and the card that invites the room. */

import { way } from "../channel/way.js";
import { button, el, setAttribute, setText } from "../common/dom.js";
import { downloadTable } from "../sharing/download.js";
import { publicOrigin, qrCode } from "../sharing/link-box.js";
import { answerList } from "./answers.js";
import { keepsake } from "./keepsake.js";
import { records, unended } from "./record.js";
import { resultRows } from "./tally.js";

/** @param {import("../stage.js").Stage} stage @param {import("./host.js").Host} host */
export function classPanel(stage, host) {
  const { words, setup } = stage;
  /** @type {(key: string, values?: Record<string, string | number>) => string} */
  const say = (key, values) => words.say(`hall.${key}`, values);
  /** @param {string} key @param {() => void} action */
  const tool = (key, action, testid = `class-${key.replace("_", "-")}`) =>
    button(say(key), action, { "data-testid": testid });
  const card = el("div", { class: "sl-dialog sl-card", popover: "auto", role: "dialog" });
  card.dataset.testid = "class-card";
  card.ariaLabel = say("title");
  const { origin, isLocal } = publicOrigin(setup.room);
  const join = `${origin}${new URL("join", location.href).pathname}`;
  const joined = el("p", { class: "sl-joined" });
  const trouble = el("p", { class: "sl-feedback", role: "alert", "data-testid": "class-trouble" });

  /** @param {(Node | string)[]} contents */
  function show(...contents) {
    const close = button(words.say("share.close"), () => card.hidePopover(), { class: "sl-close" });
    card.replaceChildren(close, ...contents);
    card.togglePopover(true);
    update();
  }
  const tell = (/** @type {string} */ key) =>
    show(el("h2", {}, say("title")), el("p", {}, say(key)));

  async function start() {
    if (!way.classes) return tell("needs_server");
    starter.disabled = true;
    await host.start().then(invite, () => tell("no_start"));
    starter.disabled = false;
  }

  function takeUp() {
    const old = unended();
    if (old) host.resume(old);
    else offer();
  }

  /** @param {import("./record.js").ClassRecord} record */
  const save = (record) => () =>
    downloadTable(`shatterline-${record.code}`, resultRows(record, words));

  function invite() {
    const record = host.relay?.record;
    if (!record) return;
    const ending = tool("end", () => ending.replaceWith(tool("end_sure", end)));
    const command = el("b", {}, "shatterline --classroom");
    const local = isLocal
      ? [el("p", { class: "sl-feedback" }, say("local"), el("br"), command)]
      : [];
    const told = [
      el("p", {}, say("invite")),
      el("p", { class: "sl-address" }, join.replace(/^https?:\/\//, "")),
      el("p", { class: "sl-code" }, record.code),
      ...[joined, ...local],
      el("div", { class: "sl-actions" }, lock, tool("save", save(record)), ending),
    ];
    const code = qrCode(`${join}?code=${record.code}`, words, "class-qr");
    show(el("div", {}, code, el("section", {}, ...told)));
  }

  function end() {
    host.set({ isEnded: true });
    past();
  }

  /** The results of the last few classes, and the newest one's slides. */
  function past() {
    const own = host.relay?.record;
    const all = [...(own ? [own] : []), ...records().filter(({ code }) => code !== own?.code)];
    const saving = all.map((record, k) => {
      const time = new Date(record.began).toLocaleString(words.language, WHEN);
      return el(
        "p",
        {},
        tool("save", save(record), `class-save${k || ""}`),
        ` ${record.code}, ${time}`,
      );
    });
    const slides = all[0].cues.map(({ slide }) => slide);
    show(
      el(
        "section",
        {},
        el("h2", {}, say("over")),
        ...saving,
        keepsake(slides, all[0], words, join),
      ),
    );
  }

  const lock = tool("lock", () => host.set({ isLocked: !host.relay?.record.isLocked }));
  const starter = tool("start", start, "start-class");
  const resume = button("", takeUp, { class: "sl-main", "data-testid": "class-resume" });
  const results = tool("results", past);
  const explore = tool("explore", () => host.letExplore(!host.exploring));
  const list = answerList(stage, host);
  const answers = tool("answers", () => show(list.make()));
  const remove = tool("remove", () =>
    host.remove(host.poolOf(stage.store.scene).name, Number(host.picked)),
  );
  const code = el("b", { "data-testid": "class-code" });
  const size = el("span", { "data-testid": "class-size" });
  const badge = el(
    "button",
    { type: "button", "data-testid": "class-badge", title: say("title") },
    code,
    size,
  );
  badge.onclick = invite;
  const tools = el("span", { class: "sl-hosting" }, results, resume, starter, answers, explore);
  const corner = el("div", { class: "sl-badge" }, trouble, remove, tools, badge);
  stage.element.append(corner, card);

  /** What she should know of at once, or "". */
  function fault() {
    const { relay } = host;
    const { refused, limit = 0 } = relay?.line.refusal ?? {};
    if (!relay || relay.record.isEnded) return "";
    if (refused) return say(`refused.${refused}`, { limit });
    if (!relay.line.isOpen) return say("connecting");
    return relay.isTooLarge ? say("too_large") : relay.isStored ? "" : say("unkept");
  }

  /** Reading the stored classes takes time, and only another tab could change them. */
  let wasLive = /** @type {boolean | null} */ (null);
  addEventListener("storage", () => host.isLive || offer(), { signal: stage.lifetime.signal });
  function offer() {
    const old = unended();
    resume.hidden = host.isLive || !old;
    setText(resume, old ? say("resume", { code: old.code }) : "");
    results.hidden = host.isLive || !(host.relay || records().length);
  }

  function update() {
    const { isLive, relay } = host;
    if (wasLive !== isLive) offer();
    wasLive = isLive;
    const count = isLive && relay?.line.isOpen ? relay.size : 0;
    stage.element.classList.toggle("sl-hosted", isLive);
    starter.hidden = isLive;
    badge.hidden = explore.hidden = !isLive;
    answers.hidden = !list.polled();
    remove.hidden = host.picked === null || !host.poolOf(stage.store.scene).round;
    setText(trouble, fault());
    setText(explore, say(host.exploring ? "call_back" : "explore"));
    setAttribute(explore, "aria-pressed", Boolean(host.exploring));
    setAttribute(lock, "aria-pressed", Boolean(relay?.record.isLocked));
    setText(code, isLive ? String(relay?.record.code) : "");
    setAttribute(code, "data-value", String(code.textContent));
    const state = host.exploring ? "exploring" : relay?.record.isLocked ? "locked" : "";
    setText(size, [say("size", { count }), ...(state ? [say(state)] : [])].join(" · "));
    setAttribute(size, "data-value", count);
    setText(joined, say("size", { count }));
  }
  update();

  /** Returns whether it was open. */
  const putAway = () => card.offsetWidth > 0 && !card.togglePopover(false);
  return { update, putAway };
}

/** @type {Intl.DateTimeFormatOptions} */
const WHEN = { dateStyle: "medium", timeStyle: "short" };
