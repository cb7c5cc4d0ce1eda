// A Linux window plays Chromium through carom-server, which serves the page by plain http.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Desktop } from "./desktop.js";
import { HOME_HOST, until, visit } from "./harness.js";
import { storedFiles } from "./stored.js";

/** @typedef {import("./harness.js").Game} Game */

const LEAST_POWER = /** @type {const} */ ([195, 323]); // on pool's slider, at 640 by 360

/** @param {import("node:test").TestContext} t */
async function meet(t) {
  const desktop = await Desktop.create(t);
  const port = await desktop.serve();
  const visitor = await visit(t);
  visitor.server.url = `http://${HOME_HOST}:${port}/`;
  return { desktop, visitor, port };
}

/** The rooms in which the browser has a seat. @param {Game} game @returns {Promise<string[]>} */
async function rooms(game) {
  return Object.values(await storedFiles(game, "/.seats/")).map((text) => JSON.parse(text).room);
}

test("a page invites with no question, and each tab keeps its own place", async (t) => {
  const { visitor } = await meet(t);
  const first = await visitor.newTab();
  await first.open();
  assert.equal(await first.page.evaluate(() => isSecureContext), false);
  // Play online comes after the five games.
  for (const key of [...Array(5).fill("Tab"), "Enter", "Enter"]) await first.key(key);
  await first.waitTitle("New match online");
  await first.key("Enter");
  await first.waitTitle("Waiting for your friend");
  await first.page.evaluate(() =>
    addEventListener("copy", ({ target }) => (window.name = /** @type {HTMLInputElement} */ (target).value)),
  );
  await first.key("Enter");
  const link = await first.page.evaluate(() => window.name);
  assert.equal(link, `${visitor.server.url}#pool=room:${await rooms(first)}`);

  const second = await visitor.newTab();
  await second.page.goto(link);
  await first.waitTitle("Waiting", false);
  const breaks = async (/** @type {Game} */ game) => (await game.page.title()).includes("your turn");
  await until(async () => (await breaks(first)) || breaks(second), "somebody's turn");
  const [shooter, other] = (await breaks(first)) ? [first, second] : [second, first];
  await shooter.reload();
  await shooter.waitTitle("your turn");
  assert.doesNotMatch(await other.page.title(), /Disconnected|your turn/);
  assert.equal((await rooms(shooter)).length, 2);
  assert.doesNotMatch(shooter.page.url(), /room/);

  // Pings go on, and bring no frame.
  const devtools = shooter.devtools;
  let pings = 0;
  devtools.on("Network.webSocketFrameSent", () => pings++);
  await devtools.send("Network.enable");
  await until(async () => {
    const [{ frames }, start] = [await shooter.probe(), pings];
    await until(() => pings > start + 1, "two pings");
    return (await shooter.probe()).frames === frames;
  }, "an idle table to draw nothing");
});

test("a window and a page play a whole rack", async (t) => {
  const { desktop, visitor, port } = await meet(t);
  const window = await desktop.open("pool", "--join", `ws://127.0.0.1:${port}/rack`, "--rules=9-ball", "--race=1");
  await window.waitTitle("Waiting for your friend");
  const game = await visitor.newTab();
  await game.open("#pool=room:rack");

  // Each tap is a foul, and a player's third loses the rack. Keys are pressed only in a turn, since one
  // that reached the result's dialog would ask for a rematch.
  const isTurn = async (/** @type {{title(): Promise<string>}} */ side) => (await side.title()).endsWith("your turn");
  await until(async () => {
    if (await isTurn(window)) await window.click(...LEAST_POWER);
    if (await isTurn(window)) await window.xdotool("key", "Return");
    if (await isTurn(game.page)) await game.click(...LEAST_POWER);
    if (await isTurn(game.page)) await game.key("Enter");
    return (await game.page.title()).includes("wins") && (await window.title()).includes("wins");
  }, async () => `the rack's end: "${await window.title()}", "${await game.page.title()}"`);
  assert.equal(await game.page.title(), await window.title());
  const pagesFile = async () => Object.values(await storedFiles(game, "/online/")).join();
  await until(async () => (await pagesFile()) === (await desktop.matchOnline()), "the same match file");
});

test("a window and a page play a whole Slime match", async (t) => {
  const { desktop, visitor, port } = await meet(t);
  const window = await desktop.open("slime", "--join", `ws://127.0.0.1:${port}/court`);
  await window.waitTitle("Waiting for your friend");
  const game = await visitor.newTab();
  await game.open("#slime=room:court");
  await game.waitTitle("Player 2 0");
  await game.waitTitle("Connecting", false);
  await window.waitTitle("Player 2 0");

  // Each server walks out from under the ball.
  await window.xdotool("keydown", "Left");
  await game.page.keyboard.down("ArrowRight");
  await game.waitTitle("(won)");
  await window.waitTitle("(won)");
  const score = (/** @type {string} */ title) => title.slice(0, title.indexOf("(won)"));
  assert.equal(score(await game.page.title()), score(await window.title()));
  assert.match(await window.title(), /Player [12] 7/);
});
