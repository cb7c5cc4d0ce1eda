// Reloading, and the browser's Back and Forward.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, play, until } from "./harness.js";
import { openSettings, waitMatches } from "./stored.js";

/** @typedef {import("./harness.js").Game} Game */

const MENU = /^Carom$/;

/** @param {Game} game @param {string} query @param {number} depth in the history */
function waitEntry({ page }, query, depth) {
  const entry = () => page.evaluate(() => `${location.search} ${history.state?.depth ?? 0}`);
  return until(async () => (await entry()) === `${query} ${depth}`, async () => `another entry than ${await entry()}`);
}

/** @param {Game} game @param {RegExp} title that follows */
async function back(game, title) {
  await game.page.evaluate(() => history.back());
  await game.waitTitle(title);
}

test("a reload returns to the match, and Back leaves it a step at a time", async (t) => {
  const game = await play(t, "new&seed=1");
  await game.click(190, 130);
  await game.waitTitle("Pool");
  await game.key("Space");
  await waitMatches(game, "shoot");
  await game.reload();
  await game.key("u");
  await waitMatches(game, "shoot undo");

  await openSettings(game);
  for (const title of [/Paused$/, MENU]) {
    await waitEntry(game, "?game=pool", 1);
    await back(game, title);
  }
  await waitEntry(game, "", 0);
  await game.page.goBack();
  assert.equal(game.page.url(), "about:blank");
});

test("on a phone Back pauses, Forward returns, and a game that was left costs no Back", async (t) => {
  const game = await play(t, "game=slime&seed=1", { device: PHONE });
  await game.tap(180, 330);
  await game.screenshot("slime-upright");
  await waitEntry(game, "?game=slime", 1);
  await back(game, /Paused$/);
  await game.screenshot("paused-by-back");
  await waitEntry(game, "?game=slime", 1);
  await back(game, MENU);
  await Promise.all([game.page.waitForEvent("load"), game.page.evaluate(() => history.forward())]);
  await game.waitTitle("Slime");

  for (const key of ["Escape", "Shift+Tab", "Enter"]) await game.key(key); // All games
  await waitEntry(game, "", 0);
});
