/** A link to hand out: in a box to copy from, and as a QR code. */

import { way } from "../channel/way.js";
import { copyText } from "../common/clipboard.js";
import { button, el } from "../common/dom.js";

const LOOPBACK = /^(localhost|127\..*|\[::1\]|0\.0\.0\.0)$/;

/** Where others reach this app. @param {string} room where a classroom reaches this server, or "" */
export function publicOrigin(room) {
  const origin = LOOPBACK.test(location.hostname) && room ? room : location.origin;
  return { origin, isLocal: LOOPBACK.test(new URL(origin).hostname) };
}

/** @param {string} link @param {import("../common/format.js").Words} words */
export function qrCode(link, words, testid = "share-qr") {
  const code = el("img", { alt: words.say("share.qr"), class: "sl-qr", "data-testid": testid });
  way.post("qr", link).then(
    (svg) => code.setAttribute("src", `data:image/svg+xml,${encodeURIComponent(svg)}`),
    () => code.replaceWith(el("p", {}, words.say("share.no_qr"))),
  );
  return code;
}

/**
 * @param {string} link @param {import("../common/format.js").Words} words @param {string} label
 * @param {Record<string, string>} attributes of its box
 */
export function copyRow(link, words, label, attributes = {}) {
  const box = el("input", {
    type: "text",
    readonly: "",
    value: link,
    "aria-label": label,
    ...attributes,
  });
  const copy = button(words.say("share.copy"), () => {
    copyText(box);
    copy.textContent = words.say("share.copied");
  });
  return el("div", { class: "sl-row" }, box, copy);
}

/**
 * @param {URL} address @param {string} room
 * @param {import("../common/format.js").Words} words @param {string} label @param {string[]} warnings
 */
export function linkBox(address, room, words, label, warnings = []) {
  const say = (/** @type {string} */ key) => words.say(`share.${key}`);
  const { origin, isLocal } = publicOrigin(room);
  const link = `${origin}${address.pathname}${address.search.replaceAll("%2C", ",")}`;
  const local = isLocal ? [say("local")] : [];
  return [
    copyRow(link, words, label, { "data-testid": "share-link" }),
    ...[...local, ...warnings].map((text) => el("p", { class: "sl-feedback" }, text)),
    qrCode(link, words),
  ];
}
