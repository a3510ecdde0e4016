/** Takes the student's file where it is needed: to Python, and into the link if it is small. */

import { address } from "../state/address.js";
import { kept, keyOf, packed, unpacked, upload } from "./files.js";

const RETRY = 2000; // Milliseconds.

export class Courier {
  /** The hash of a file that is on its way to Python. */
  sending = "";
  /** The hash of one that neither this browser nor the link has. */
  lacking = "";
  /** The file that the link is to carry. */
  inLink = { key: "", text: "" };

  /** Give Python a file that it has lost, or never had. Resolves to whether to ask again. @param {string} key */
  async deliver(key) {
    if (this.sending === key) return false;
    this.sending = key;
    const file = (await kept(key)) ?? (await unpacked(address().searchParams.get("file") ?? ""));
    try {
      const delivered = file && (await upload(file));
      this.lacking = delivered === key ? "" : key;
    } catch {
      await new Promise((again) => setTimeout(again, RETRY));
    }
    this.sending = "";
    return true;
  }

  /** The packed file, or "" for now: `ready` is called once it is packed. @param {Value} source @param {() => void} ready */
  packedFor(source, ready) {
    const key = keyOf(source);
    if (key !== this.inLink.key) {
      const inLink = { key, text: "" };
      this.inLink = inLink;
      packed(key).then((text) => {
        inLink.text = text;
        if (text) ready();
      });
    }
    return this.inLink.text;
  }
}
