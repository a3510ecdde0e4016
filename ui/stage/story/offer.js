/** The buttons with which a student gets a sample of her own, and sends what she made of it. */

import { button, setText } from "../common/dom.js";

/**
 * @param {import("../stage.js").Stage} stage @param {() => number} seat
 * @param {(numbers: number[]) => void} send
 */
export function offerButtons({ store, words }, seat, send) {
  const offer = () => store.scene?.telling?.gathered;
  const deal = button("", () => store.edit({ seat: seat() }), {
    class: "sl-main",
    "data-testid": "deal",
  });
  const sending = button(words.say("hall.send"), () => send(offer()?.answer ?? []), {
    class: "sl-main",
    "data-testid": "send",
  });
  function update() {
    const { deal: label = "", answer = null } = offer() ?? {};
    const hadFocus = document.activeElement === deal;
    setText(deal, label);
    deal.hidden = !label;
    sending.hidden = Boolean(label);
    sending.disabled = !answer || store.behind;
    const beat = deal.closest(".sl-beat");
    if (hadFocus && deal.hidden && beat instanceof HTMLElement) beat.focus({ preventScroll: true });
  }
  return { elements: [deal, sending], sending, update };
}
