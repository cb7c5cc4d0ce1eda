// Pool played by touch. Places are those of the layout for a 360 by 640 phone.
import assert from "node:assert/strict";
import { test } from "node:test";
import { difference, PHONE, play, until } from "./harness.js";
import { storedFiles, waitMatches } from "./stored.js";

/** @typedef {import("./harness.js").Game} Game */

/** Pulls the power bar, and keeps the finger down. @param {Game} game */
async function pull(game) {
  await game.touch(22, 190);
  await game.slide(22, 290, 0, 2);
}

/** Fast-forwards with a tap. @param {Game} game */
async function waitForRest(game) {
  await game.tap(180, 130);
  await game.waitIdle();
}

/** The saved strokes. @param {Game} game @returns {Promise<{angle: number, top: number}[]>} */
async function strokes(game) {
  const [text] = Object.values(await storedFiles(game, "/matches/"));
  const entries = text.trim().split("\n").map((line) => JSON.parse(line));
  return entries
    .filter((entry) => entry.action === "shoot")
    .map(({ stroke }) => ({ angle: stroke[1], top: stroke[4] }));
}

test("pool is aimed and shot by touch, and only an undisturbed pull shoots", async (t) => {
  const game = await play(t, "game=pool&new&seed=1", { device: PHONE });
  await game.waitIdle();
  const racked = await game.screenshot("pool-upright");

  await pull(game);
  await game.tap(180, 300, 1);
  await game.lift();
  await pull(game);
  await game.blur();
  await game.lift();
  await pull(game);
  await game.turn();
  await game.lift();
  await game.waitIdle();
  await game.screenshot("pool-sideways");
  await game.turn();
  await game.waitIdle();
  assert.ok(difference(racked, await game.screenshot()) < 0.001);

  await pull(game);
  await game.lift();
  await waitMatches(game, "shoot");
  await waitForRest(game);
  await game.tap(77, 615); // Undo
  await waitMatches(game, "shoot undo");

  await game.touch(280, 470);
  await game.slide(280, 430, 0, 2);
  await game.lift();
  await game.tap(334, 615); // Spin
  await game.tap(100, 480);
  await game.screenshot("pool-spin");
  await game.tap(260, 555); // Done
  await pull(game);
  await game.lift();
  await waitMatches(game, "shoot undo shoot");
  const [first, second] = await strokes(game);
  assert.ok(second.angle - first.angle > 0.1, "the drag turned the cue to the left");
  assert.ok(second.top < -0.1, "the tip was low");
  assert.deepEqual(await game.page.evaluate(() => [window.scrollY, window.visualViewport?.scale]), [0, 1]);
});

test("the query opens the lesson and the puzzle, and a try is stored", async (t) => {
  const game = await play(t, "game=pool&lesson", { device: PHONE });
  await game.waitTitle("First lesson");
  await game.open("game=pool&puzzle");
  await game.waitTitle("Puzzle for");
  await game.waitIdle();
  await pull(game);
  await game.lift();
  await until(
    async () => Object.values(await storedFiles(game, "results")).join().includes("Daily puzzle"),
    "the puzzle's try to be stored",
  );
});
