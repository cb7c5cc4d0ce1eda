// What a visitor's browser has stored, and the Linux program to exchange files with.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { ROOT, until } from "./harness.js";

/** @typedef {import("./harness.js").Game} Game */
/** @typedef {{path: string, offset: number, text: string}} Write */

/** The database's writes, read without the program. @param {Game} game @returns {Promise<Write[]>} */
export function storedWrites(game) {
  return game.page.evaluate(async () => {
    /** @param {IDBRequest} request */
    const resultOf = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
    const database = await resultOf(indexedDB.open("carom files"));
    /** @type {{path: string, offset: number, bytes: Uint8Array}[]} */
    const writes = await resultOf(database.transaction("writes").objectStore("writes").getAll());
    database.close();
    return writes.map(({ path, offset, bytes }) => ({ path, offset, text: new TextDecoder().decode(bytes) }));
  });
}

/** Each file's text by its name, if they are ASCII. @param {Game} game @param {string} folder */
export async function storedFiles(game, folder) {
  /** @type {Record<string, string>} */
  const files = {};
  for (const { path, offset, text } of await storedWrites(game)) {
    if (path.includes(folder)) files[basename(path)] = (files[basename(path)] ?? "").slice(0, offset) + text;
  }
  return files;
}

/** What a match's lines are, such as "shoot undo". @param {string} text */
export function entriesOf(text) {
  const lines = text.trim().split("\n").slice(1);
  return lines.map((line) => JSON.parse(line).action ?? JSON.parse(line).event).join(" ");
}

/** Waits until the stored matches have just these entries. @param {Game} game @param {string[]} expected */
export async function waitMatches(game, ...expected) {
  const entries = async () => Object.values(await storedFiles(game, "/matches/")).map(entriesOf).sort().join(", ");
  const wanted = expected.sort().join(", ");
  await until(async () => (await entries()) === wanted, async () => `"${wanted}", not "${await entries()}"`);
}

/** @param {Game} game @param {() => Promise<unknown>} act */
export async function downloaded(game, act) {
  const [download] = await Promise.all([game.page.waitForEvent("download"), act()]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") };
}

/** @param {Game} game @param {() => Promise<unknown>} act @param {string} text */
export async function chooseFile(game, act, text) {
  const [chooser] = await Promise.all([game.page.waitForEvent("filechooser"), act()]);
  await chooser.setFiles({ name: "chosen.json", mimeType: "application/json", buffer: Buffer.from(text) });
}

/** Presses keys, which are named with spaces between. @param {Game} game @param {string} keys */
export async function press(game, keys) {
  for (const key of keys.split(" ")) await game.key(key);
}

/** The keys that reach each item: the first three from play, the others from their dialogs. */
export const MENU = {
  share: "Escape ArrowUp ArrowUp ArrowUp ArrowUp Enter",
  open: "Escape ArrowUp ArrowUp ArrowUp ArrowUp ArrowUp ArrowLeft ArrowLeft Enter",
  download: "Escape ArrowUp ArrowUp ArrowUp ArrowUp ArrowUp ArrowLeft ArrowLeft ArrowRight Enter",
  exportAll: "ArrowUp ArrowUp ArrowLeft Enter",
  chooseFile: "ArrowUp ArrowRight ArrowRight Enter",
};

/** With the focus on the volume. @param {Game} game */
export async function openSettings(game) {
  await press(game, "Escape ArrowUp ArrowUp ArrowRight Enter");
  await game.waitTitle("Settings");
}

/** Waits for a warning's dark red card. @param {Game} game */
export async function waitWarning(game) {
  await until(async () => {
    const { data } = await game.screenshot();
    let count = 0;
    for (let at = 0; at < data.length; at += 4) {
      count += Number([0x3f, 0x1a, 0x1a].every((level, i) => Math.abs(data[at + i] - level) <= 6));
    }
    return count > 1000;
  }, "a warning");
}

/** The native programs, with a home folder of their own. @param {import("./harness.js").Test} t */
export function desktop(t) {
  const home = mkdtempSync(join(tmpdir(), "carom-desktop-"));
  t.after(() => rmSync(home, { recursive: true }));
  /** @param {string} program its path in the build folder @param {string[]} args */
  const run = (program, ...args) =>
    execFileSync(join(ROOT, "build", program), args, { cwd: home, env: { HOME: home }, encoding: "utf8" });
  return { home, run };
}
