// The log of results in two tabs, and the record's download.
import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT, until, visit } from "./harness.js";
import { chooseFile, desktop, downloaded, openSettings, press, storedFiles } from "./stored.js";

/** An export with one match, and a log with one score. @param {import("./harness.js").Test} t @param {number} score */
function exportWith(t, score) {
  const linux = desktop(t);
  const folder = join(linux.home, ".local/share/carom");
  mkdirSync(join(folder, "pool/online"), { recursive: true });
  if (score === 1) copyFileSync(join(ROOT, "tests/data/match-v1-casual.json"), join(folder, "pool/online/a.json"));
  const result = { id: `${score}`, date: 1799177400, game: "golf", name: "=Zoë", score };
  writeFileSync(join(folder, "results.jsonl"), `${JSON.stringify(result)}\n`);
  linux.run("carom", "--export", "all.json");
  return readFileSync(join(linux.home, "all.json"), "utf8");
}

test("tabs that hear nothing of each other keep both results, and the record downloads", async (t) => {
  const visitor = await visit(t);
  await visitor.context.addInitScript(() => {
    BroadcastChannel.prototype.postMessage = () => {};
  });
  const tabs = [await visitor.newTab(), await visitor.newTab()];
  for (const tab of tabs) await tab.open("game=pool&seed=1");
  for (const [index, tab] of tabs.entries()) {
    await openSettings(tab);
    await chooseFile(tab, () => press(tab, "Shift+Tab Shift+Tab Shift+Tab Enter"), exportWith(t, index + 1));
    const scores = async () => (await storedFiles(tab, "results"))["results.jsonl"]?.match(/"score"/g)?.length;
    await until(async () => (await scores()) === index + 1, `${index + 1} results in the log`);
  }

  const record = await visitor.newTab();
  await record.open("game=record");
  await record.waitIdle();
  const { name, text } = await downloaded(record, () => press(record, "ArrowUp ArrowLeft Enter"));
  assert.match(name, /^Carom record .*\.csv$/);
  assert.match(text, /"Ana","Bo",won,1,0,/);
  assert.equal(text.match(/"'=Zoë"/g)?.length, 2);
});
