/** The page /join: the box for a code, and then the class under a bar that says how it stands. */

import { routeBy } from "../channel/way.js";
import { button, el, setAttribute, setText, watcher } from "../common/dom.js";
import { Words } from "../common/format.js";
import { Theme } from "../figures/theme.js";
import { keepsake } from "../hall/keepsake.js";
import { address, setParameter } from "../state/address.js";
import { plainAxes } from "./axes.js";
import { Follower } from "./follower.js";
import { Guest } from "./guest.js";

const CODE_LENGTH = 6;

/** @type {Record<string, Record<string, string>>} */
const TEXTS = JSON.parse(String(document.getElementById("words")?.textContent));
const [bar, main] = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("header, main")]);

/** As it may be typed: in either case, and with spaces or a dash. @param {string} typed */
const tidied = (typed) =>
  typed
    .toUpperCase()
    .replace(/[^0-9A-Z]/g, "")
    .slice(0, 2 * CODE_LENGTH);

/** The link's, or else the first of the phone's own that we have. */
function wantedLanguage() {
  const wanted = [address().searchParams.get("lang"), ...navigator.languages];
  return (
    wanted.map((each) => each?.slice(0, 2) ?? "").find((each) => Object.hasOwn(TEXTS, each)) ?? "en"
  );
}

class JoinPage {
  /** @type {Guest | null} */
  guest = null;
  /** @type {Follower | null} */
  follower = null;
  language = wantedLanguage();
  /** Whether the class has given way to its slides' link. */
  isAside = false;
  notice = el("div", { class: "sl-stage sl-notice" });
  host = el("div");
  status = el("span", { role: "status", "data-testid": "join-status" });
  code = button("", () => this.setAside(!this.isAside), { "data-testid": "join-about" });
  toLive = button("", () => this.guest?.look(null), {
    class: "sl-to-live",
    "data-testid": "to-live",
  });
  choices = Object.keys(TEXTS).map((each) =>
    button(each.toUpperCase(), () => this.translate(each), {
      lang: each,
      "data-testid": `lang-${each}`,
    }),
  );
  noticed = watcher();
  refusal = el("p", { class: "sl-feedback", role: "alert", "data-testid": "join-refusal" });

  constructor() {
    const languages = el(
      "div",
      { role: "group", "aria-label": "Language / Jezik" },
      ...this.choices,
    );
    bar.append(el("div", {}, this.code, this.status, this.toLive), languages);
    main.append(this.notice, this.host);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => {
      this.follower?.update(this.follower.component);
      this.draw();
    });
    this.enter(tidied(address().searchParams.get("code") ?? ""));
  }

  get words() {
    return new Words(this.language, TEXTS[this.language]);
  }

  /** @param {string} key @param {Record<string, string | number>} [values] */
  say(key, values) {
    return this.words.say(`hall.${key}`, values);
  }

  /** @param {string} code "" for none */
  enter(code) {
    this.guest?.line.close();
    this.follower?.dispose();
    setParameter("code", code || null);
    routeBy(code);
    this.guest = code ? new Guest(code, this.language, () => this.draw()) : null;
    this.follower = null;
    if (this.guest?.ticket.isEnded) this.guest.line.close();
    this.setAside(false);
  }

  /** @param {boolean} isAside */
  setAside(isAside) {
    this.isAside = isAside;
    this.draw();
  }

  /** @param {string} language */
  translate(language) {
    this.language = language;
    setParameter("lang", language);
    this.guest?.look(this.guest.looking, language);
    this.draw();
  }

  draw() {
    const { guest } = this;
    const isOver = guest?.line.isClosed;
    const isIn = Boolean(guest?.told.view && !isOver);
    document.documentElement.lang = this.language;
    document.title = `${this.say("join.title")} · Shatterline`;
    this.drawBar(isIn);
    this.notice.hidden = isIn && !this.isAside;
    this.host.hidden = !this.notice.hidden;
    if (guest && isIn) this.drawClass(guest);
    if (!this.notice.hidden) this.drawNotice(isIn);
  }

  /** @param {boolean} isIn */
  drawBar(isIn) {
    const { guest, status, toLive, code } = this;
    const { away, shown } = guest?.told ?? {};
    const following = shown?.isExploring ? "exploring" : "live";
    const state = !guest?.line.isOpen ? "connecting" : away ? "away" : following;
    code.hidden = !isIn;
    setText(code, guest?.ticket.code ?? "");
    setAttribute(code, "aria-pressed", this.isAside);
    setAttribute(code, "title", this.say("slides"));
    toLive.hidden = !(isIn && guest?.looking && guest.line.isOpen);
    setText(toLive, this.say("join.to_live"));
    status.hidden = !isIn || !toLive.hidden;
    setText(status, this.say(`join.${state}`));
    setAttribute(status, "data-value", isIn ? state : "");
    for (const each of this.choices)
      setAttribute(each, "aria-pressed", each.lang === this.language);
  }

  /** @param {Guest} guest */
  drawClass(guest) {
    const { setup } = guest.told;
    if (!setup) return;
    const shown = this.follower?.component.data.setup;
    if (shown?.slug !== setup.slug || shown.language !== setup.language) {
      const data = { assets: "", setup: { ...setup, words: TEXTS[setup.language], room: "" } };
      this.follower?.dispose();
      this.follower = new Follower({ data, parentElement: this.host }, guest);
      this.follower.update(this.follower.component);
    }
    this.follower?.hear();
  }

  /** @param {boolean} isIn */
  drawNotice(isIn) {
    const { guest, notice, words } = this;
    const { refused = "", limit = 0 } = guest?.line.refusal ?? {};
    const slides = guest?.ticket.slides ?? [];
    const isEnded = refused === "ended" || guest?.ticket.isEnded;
    const waiting = guest?.line.isOpen ? "join.waiting" : "join.connecting";
    const why = refused === "unknown" && slides.length ? "gone" : refused;
    const text = isEnded ? "refused.ended" : why ? `refused.${why}` : guest && !isIn ? waiting : "";
    setText(this.refusal, text && this.say(text, { limit }));
    setAttribute(this.refusal, "data-value", isEnded ? "ended" : why);
    this.refusal.classList.toggle("sl-calm", Boolean(isEnded || !why));
    new Theme(notice);
    const isElsewhere = refused === "elsewhere";
    if (!this.noticed([this.language, guest?.ticket.code, slides, isElsewhere, isIn])) return;

    const back = () => (isIn ? this.setAside(false) : this.enter(String(guest?.ticket.code)));
    const resume = button(this.say(isIn ? "join.back" : "join.here"), back, {
      "data-testid": "join-here",
    });
    const kept = guest && slides.length ? [keepsake(slides, guest.ticket, words)] : [];
    const title = el("h1", {}, this.say("join.title"));
    const form = this.form(kept.length ? "" : (guest?.ticket.code ?? ""), kept.length > 0);
    const first = [this.refusal, ...(isIn || isElsewhere ? [resume] : []), ...kept];
    notice.replaceChildren(title, ...(kept.length ? [...first, form] : [form, ...first]));
    if (!guest) form.querySelector("input")?.focus();
  }

  /** @param {string} value @param {boolean} isAnother */
  form(value, isAnother) {
    const typing = { autocomplete: "off", autocapitalize: "characters", autocorrect: "off" };
    const input = el("input", {
      type: "text",
      value,
      required: "",
      spellcheck: "false",
      ...typing,
    });
    input.dataset.testid = "join-code";
    const go = el("button", { class: "sl-main", "data-testid": "join" }, this.say("join.go"));
    const label = this.say(isAnother ? "join.another" : "join.code");
    const form = el("form", {}, el("label", {}, label, input), go);
    form.onsubmit = (event) => {
      event.preventDefault();
      this.enter(tidied(input.value));
    };
    return form;
  }
}

export function start() {
  Object.assign(window, { Plotly: plainAxes });
  new JoinPage();
}
