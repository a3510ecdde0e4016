/** A deck as a file or a link. docs/classes.md has the formats. */

import { BLANK, newDeck } from "../classes/decks.js";
import { filesOf, kept, packedBlob, upload } from "../my-data/files.js";
import { LINK_LIMIT } from "../state/link.js";
import { newName } from "../state/storage.js";
import { equal } from "../state/store.js";

/** @typedef {import("../classes/decks.js").Deck} Deck */
/** @typedef {import("../classes/decks.js").Slide} Slide */

/** The newest format of each kind of file. "scenes" is any deck whole, and "homework" a student's copy. */
export const FORMATS = { scenes: 2, homework: 1, answers: 1 };
const FORMS = ["exercise", "choice", "number", "written"];
const ID = /^[\w-]{1,40}$/;

/** Its message is the key of the words that say why a file cannot be used. */
export class Unfit extends Error {}

/** What students may see of it. @param {Deck} deck @returns {Deck} */
export function forStudents(deck) {
  const { notes, right, answer, result, within } = BLANK;
  const hidden = deck.kind === "class" ? { notes } : { notes, right, answer, result, within };
  return { ...deck, slides: deck.slides.map((slide) => ({ ...slide, ...hidden })) };
}

/** @param {Deck} deck @param {keyof typeof FORMATS} sort */
export async function textOf(deck, sort) {
  const { origin, kind, name } = deck;
  /** @type {Record<string, string>} */
  const files = {};
  for (const key of new Set(filesOf(deck))) {
    const file = await kept(key);
    if (file) files[key] = await base64(file);
  }
  const scenes = deck.slides.map((slide) => {
    const fields = /** @type {[keyof Slide, unknown][]} */ (Object.entries(slide));
    return Object.fromEntries(fields.filter(([field, value]) => !equal(value, BLANK[field])));
  });
  const format = FORMATS[sort];
  return JSON.stringify({ shatterline: sort, format, origin, kind, name, scenes, files });
}

/** The link that opens a deck's text, or null if that is too long for one. @param {string} text @param {Deck["kind"]} kind @param {string} lang */
export async function linkOf(text, kind, lang, base = location.href) {
  const query = new URLSearchParams({ open: await packedBlob(new Blob([text])), lang });
  const link = new URL(`${kind}?${query}`, base);
  return link.href.length <= LINK_LIMIT ? link : null;
}

/** @param {Blob} blob @returns {Promise<string>} */
function base64(blob) {
  const reader = new FileReader();
  reader.readAsDataURL(blob);
  return new Promise((done) => {
    reader.onload = () => done(String(reader.result).split(",")[1] ?? "");
  });
}

/** What a file of this sort holds. @param {string} text @param {keyof typeof FORMATS} sort */
export function contentsOf(text, sort) {
  let saved;
  try {
    saved = JSON.parse(text);
  } catch {
    throw new Unfit("unfit.damaged");
  }
  const found = saved?.shatterline;
  if (!Object.hasOwn(FORMATS, found) || !Number.isInteger(saved.format))
    throw new Unfit("unfit.damaged");
  if (found !== sort) throw new Unfit(`unfit.is_${found}`);
  if (saved.format > FORMATS[sort]) throw new Unfit("unfit.newer");
  return saved;
}

/**
 * Its data files go to this browser and to Python. It is not stored.
 * @param {string} text @param {"scenes" | "homework"} sort @param {Py.Card[]} cards @returns {Promise<Deck>}
 */
export async function deckIn(text, sort, cards) {
  const saved = contentsOf(text, sort);
  const kind = saved.kind === "homework" ? "homework" : "class";
  let [deck, files] = [newDeck(kind, String(saved.name ?? "")), /** @type {Blob[]} */ ([])];
  try {
    for (const scene of saved.scenes) deck.slides.push(slideOf(scene, deck, cards));
    files = Object.values(saved.files ?? {}).map(
      (coded) => new Blob([Uint8Array.from(atob(coded), (c) => c.charCodeAt(0))]),
    );
  } catch {
    throw new Unfit("unfit.damaged");
  }
  for (const file of files)
    await upload(file).catch(() => Promise.reject(new Unfit("unfit.unsent")));
  if (typeof saved.origin === "string" && ID.test(saved.origin)) deck.origin = saved.origin;
  return deck;
}

/** @param {Record<string, unknown>} scene @param {Deck} deck @param {Py.Card[]} cards @returns {Slide} */
function slideOf(scene, { kind, slides }, cards) {
  const fields = Object.entries(BLANK).map(([field, blank]) => {
    const value = scene[field] ?? blank;
    if (value.constructor !== blank.constructor) throw new TypeError(field);
    return [field, value];
  });
  /** @type {Slide} */
  const slide = Object.fromEntries(fields);
  const card = cards.find(({ slug }) => slug === slide.lesson);
  const isKnown = slide.exercise
    ? Object.hasOwn(card?.exercises ?? {}, slide.exercise)
    : card || !slide.lesson;
  const hasForm =
    FORMS.includes(slide.form) && (slide.form === "exercise") === Boolean(slide.exercise);
  if (!isKnown || (kind === "homework" && !hasForm)) throw new TypeError(slide.lesson);
  const isOwnId = ID.test(slide.id) && slides.every(({ id }) => id !== slide.id);
  return { ...slide, id: isOwnId ? slide.id : newName() + slides.length };
}
