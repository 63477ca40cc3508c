// Import, export, copy and print. `page` is the FightPage.
import { downloadJson } from "../runtime/download.js";
import { readBase64 } from "../runtime/read-base64.js";

// `subject` is "fight" or "roster", and `data` is exactly what is stored.
export function downloadDamagedData(game, subject, data) {
  downloadJson(`salvo-${game}-damaged-${subject}.json`, JSON.stringify(data));
}

export async function importFight(page, file, maxByteCount) {
  // One byte over the limit is enough for Python to refuse the file.
  await page.createFight("read", { file_base64: await readBase64(file.slice(0, maxByteCount + 1)) });
}

export async function exportFight(page) {
  const { file, name } = await page.sendCommand("export", { eventCount: Infinity });
  downloadJson(name, file);
}

// A browser allows a clipboard write only shortly after a tap, so the text is also selected.
export async function copyFight(page) {
  const { text } = await page.sendCommand("text", { eventCount: Infinity });
  page.view.selectText(text);
  try {
    await navigator.clipboard.writeText(text);
    page.notice.show("Copied.");
  } catch {
    page.notice.show("The text is selected below: copy it from there.");
  }
}

export async function printFight(page) {
  await page.migrateFight();
  await page.printedRecord.prepare();
  page.printedRecord.render();
  print();
}
