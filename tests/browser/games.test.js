// Each game is played with a mouse, a keyboard or a gamepad.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { difference, findPixels, play, until } from "./harness.js";

/** @typedef {import("./harness.js").Game} Game */

/** How much of the racked balls' place shows cloth. @param {Game} game */
async function clothAtRack(game) {
  const isCloth = (/** @type {number} */ red, /** @type {number} */ green) => green > 90 && red < green / 2;
  return findPixels(await game.screenshot(), [430, 168, 456, 188], isCloth).count / (26 * 20);
}

test("pool is chosen in the menu, broken with the mouse, heard and undone; then nothing is drawn", async (t) => {
  const game = await play(t, "seed=1&utm_source=friend&fbclid=x");
  await game.click(190, 130);
  await game.waitTitle("Pool - Player 1 0, Player 2 0");
  await game.waitIdle();
  assert.ok((await clothAtRack(game)) < 0.3);

  await game.point(400, 178);
  await game.button(true);
  await game.point(220, 178);
  await game.button(false);
  await game.waitIdle();
  assert.ok((await clothAtRack(game)) > 0.5);
  assert.ok((await game.probe()).sounds > 0);

  await game.key("KeyU");
  await game.waitIdle();
  assert.ok((await clothAtRack(game)) < 0.3);
  // A tip or a message may still be due to come or go.
  await until(async () => {
    const before = await game.probe();
    await sleep(1500);
    return (await game.probe()).frames === before.frames;
  }, "a time with no frames");
});

test("a point of Slime is played by keys, and losing the focus pauses it", async (t) => {
  const game = await play(t, "game=slime&seed=1");
  await game.page.keyboard.down("KeyD"); // Red steps away from its serve
  await game.waitTitle("Red 0, Green 1");
  await game.page.keyboard.up("KeyD");
  await game.blur();
  await game.waitTitle("Paused");
  await game.key("Escape");
  await game.waitTitle("Paused", false);
});

test("a point of Slime is played by gamepad", async (t) => {
  const game = await play(t, "game=slime&seed=1");
  const pad = await game.page.evaluateHandle(() => {
    const made = { index: 0, axes: [0, 0, 0, 0], buttons: Array.from({ length: 17 }, () => ({ value: 0 })) };
    Object.assign(navigator, { getGamepads: () => [made, null] });
    dispatchEvent(new Event("gamepadconnected"));
    return made;
  });
  await game.frame();
  await pad.evaluate((made) => (made.axes[0] = 1));
  await game.waitTitle("Red 0, Green 1");
  await pad.evaluate((made) => (made.buttons[9].value = 1)); // Start
  await game.waitTitle("Paused");
});

test("hockey's mallet follows the mouse, and scores", async (t) => {
  const game = await play(t, "game=hockey&seed=1");
  await game.key("ArrowUp");
  await game.key("ArrowLeft"); // from Easy round to a friend
  await game.key("ArrowDown");
  await game.point(150, 60);
  await game.key("Enter");
  await game.page.keyboard.down("ArrowUp"); // Blue leaves its goal
  await game.waitTitle(/Red 0, Blue 0$/);

  let puck = { x: 0, y: 0, count: 0 };
  await until(async () => {
    puck = findPixels(await game.screenshot(), [224, 130, 252, 252], (red, _, blue) => red < 90 && blue < 120);
    return puck.count > 100;
  }, "the puck");
  // Up to the puck in steps, along the line through it to the middle of Blue's goal.
  const goal = { x: 554, y: 191.5 };
  for (const x of [105, 150, 195, 280]) {
    const y = Math.round(goal.y + ((puck.y - goal.y) * (x - goal.x)) / (puck.x - goal.x));
    await game.point(x, y);
    await until(async () => {
      const mallet = findPixels(await game.screenshot(), [x - 4, y - 4, x + 4, y + 4], (_, green) => green < 170);
      return mallet.count > 48;
    }, `the mallet at ${x}, ${y}`);
  }
  await game.waitTitle("Red 1, Blue 0");
});

test("a pull putts in minigolf, and the ball comes to rest", async (t) => {
  const game = await play(t, "game=golf&hole=1");
  await game.waitTitle("Dogleg: Player 1, stroke 1");
  await game.point(300, 200);
  await game.button(true);
  await game.point(270, 200);
  await game.button(false);
  await game.waitTitle("stroke 2");
});

test("pinball's plunger follows a drag, and the ball scores", async (t) => {
  const game = await play(t, "game=pinball&seed=1");
  await game.waitTitle("Ball 1, 0, ready");
  await game.point(500, 150);
  await game.button(true);
  await game.point(500, 260);
  await game.button(false);
  await game.waitTitle(/Ball 1, [1-9]/);
});

test("the wheel and the right button reach the game, and not the page", async (t) => {
  const game = await play(t, "game=pool&new&seed=1");
  await game.key("Tab");
  await game.point(320, 150);
  await game.waitIdle();
  const before = await game.screenshot();
  const taken = await game.page.evaluateHandle(() => {
    /** @type {string[]} */
    const types = [];
    for (const type of ["wheel", "contextmenu"]) {
      addEventListener(type, (event) => event.defaultPrevented && types.push(type));
    }
    return types;
  });
  await game.page.mouse.wheel(0, 300);
  await until(async () => difference(before, await game.screenshot()) > 0.05, "the view to zoom");
  await game.page.mouse.click(320, 150, { button: "right" });
  assert.deepEqual(await taken.jsonValue(), ["wheel", "contextmenu"]);
});
