import assert from "node:assert/strict";
import { test } from "node:test";
import { address, setParameter } from "../../ui/stage/state/address.js";
import { addressOf, Link } from "../../ui/stage/state/link.js";
import { changedFields } from "../../ui/stage/state/store.js";
import { newBrowser } from "./browser.js";

const DEFAULTS = { x: null, names: null, n: 12, hide: false };
const MANY = Array.from({ length: 3000 }, (_, k) => k);

const fieldsOf = (state) => changedFields(state, DEFAULTS);

test("a link lists what differs from the default, and keeps what is not the lesson's", () => {
  newBrowser("http://app.test/fit?n=3&lang=hr");
  new Link(DEFAULTS).write(
    fieldsOf({ x: [1e21, -0.5], names: ["a,b", "5% č"], n: 12, hide: true }),
  );
  assert.equal(location.search, "?x=1e21,-0.5&names=a%252Cb,5%2525%20%C4%8D&hide=1&lang=hr");
  assert.equal(addressOf("loss", { n: 3, x: null }, [["lang", "en"]]), "loss?n=3&lang=en");
});

test("lists that are too long for a link stay in this browser, and another knows that it lacks them", () => {
  newBrowser();
  assert.equal(new Link(DEFAULTS).write(fieldsOf({ ...DEFAULTS, x: MANY, n: 3 })), "kept");
  assert.deepEqual(new Link(DEFAULTS).read(), { state: { x: MANY, n: "3" }, isLost: false });
  newBrowser(location.href);
  assert.deepEqual(new Link(DEFAULTS).read(), { state: { n: "3" }, isLost: true });
});

test("a kept state of format 1 opens", () => {
  newBrowser("http://app.test/fit?kept=abc");
  localStorage.setItem("shatterline.kept.abc", '{"format":1,"state":{"x":[1,2]}}');
  assert.deepEqual(new Link(DEFAULTS).read().state, { x: [1, 2] });
});

test("older kept states make room, and nothing else does", () => {
  newBrowser(undefined, { room: 15_000 });
  localStorage.setItem("shatterline.kept.0", "0".repeat(5000));
  localStorage.setItem("shatterline.progress", "{}");
  const link = new Link(DEFAULTS);
  assert.equal(link.write(fieldsOf({ ...DEFAULTS, x: MANY })), "kept");
  assert.equal(link.write(fieldsOf({ ...DEFAULTS, x: [...MANY, ...MANY] })), "unkept");
  assert.deepEqual(Object.keys(localStorage), [
    "shatterline.progress",
    `shatterline.kept.${link.name}`,
  ]);
});

test("a file goes along only if there is room for it", () => {
  newBrowser();
  const link = new Link(DEFAULTS);
  link.write(fieldsOf({ ...DEFAULTS, n: 3 }), "abc");
  assert.equal(location.search, "?n=3&file=abc");
  link.write(fieldsOf({ ...DEFAULTS, n: 3 }), "a".repeat(8000));
  assert.equal(location.search, "?n=3");
});

for (const [browser, refuse] of Object.entries({ Chromium() {}, Safari: assert.fail })) {
  test(`when ${browser} throttles, a later zoom does not cancel the state's address`, (context) => {
    context.mock.timers.enable({ apis: ["setTimeout"] });
    newBrowser();
    const { replaceState } = history;
    history.replaceState = refuse;
    new Link(DEFAULTS).write(fieldsOf({ ...DEFAULTS, n: 3 }));
    setParameter("zoom", "data,0,1,0,1");
    assert.deepEqual([location.search, address().search], ["", "?n=3&zoom=data,0,1,0,1"]);
    history.replaceState = replaceState;
    context.mock.timers.tick(1000);
    assert.equal(location.search, "?n=3&zoom=data,0,1,0,1");
  });
}
