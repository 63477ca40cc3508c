// Shows house rules on a page that was built without them. Python determines what has changed.
import { scrollToFragment } from "../runtime/scroll-restoration.js";

const REQUESTER = {};
// Each function restores one part of the page to its printed state.
let cleanupFunctions = [];
let latestRequest;

function createElement(tagName, textContent, className = "") {
  return Object.assign(document.createElement(tagName), { textContent, className });
}

function trackAddedNode(node) {
  cleanupFunctions.push(() => node.remove());
  return node;
}

function annotateTable(tableElement, { changed_cells: changedCells, added_rows: addedRows }) {
  const body = tableElement.querySelector("tbody");
  for (const [rowIndex, columnIndex, text, remark] of changedCells) {
    const cell = body.rows[rowIndex].cells[columnIndex];
    if (remark) {
      cell.append(trackAddedNode(createElement("small", remark, "house-remark")));
      continue;
    }
    const printedNodes = [...cell.childNodes];
    const label = cell.querySelector(".edition-value") ? "this edition: " : "printed: ";
    const printedValue = createElement("small", label, "house-printed");
    printedValue.append(...printedNodes);
    cell.replaceChildren(createElement("ins", text), " ", printedValue);
    cleanupFunctions.push(() => cell.replaceChildren(...printedNodes));
  }
  for (const [rowIndex, html] of addedRows) {
    const container = Object.assign(document.createElement("tbody"), { innerHTML: html });
    body.insertBefore(trackAddedNode(container.rows[0]), body.rows[rowIndex] ?? null);
  }
}

// The marker follows the text of its figure.
function replaceFigure(marker, { printed_text: printedText, current_text: currentText, remark }) {
  const textNode = marker.previousSibling;
  if (textNode?.nodeType === Node.TEXT_NODE && textNode.data.endsWith(printedText)) {
    textNode.data = textNode.data.slice(0, -printedText.length);
    cleanupFunctions.push(() => (textNode.data += printedText));
  }
  const figure = trackAddedNode(createElement("span", "", "house-figure"));
  figure.append(createElement("ins", currentText), " ", createElement("small", `(${remark})`));
  marker.before(figure);
}

// A block's marker precedes it. The derived figures of one paragraph, list or table share a notice.
function annotateFigures(markers, changes) {
  const noticesByElement = new Map();
  for (const [index, change] of changes.entries()) {
    if (change?.notice) noticesByElement.set(markers[index].closest("p, ul, ol, div"), change.notice);
    else if (change) replaceFigure(markers[index], change);
  }
  for (const [element, notice] of noticesByElement) {
    const banner = trackAddedNode(createElement("p", notice, "house-banner"));
    if (element.matches("[data-read]")) element.after(banner);
    else element.before(banner);
  }
}

function annotateRulings(notesById) {
  for (const [id, text] of Object.entries(notesById)) {
    const selector = `.ruling:has(> a[href$="#${id}"]), .erratum[id="${id}"]`;
    for (const element of document.querySelectorAll(selector)) {
      element.after(trackAddedNode(createElement("p", text, "house-banner")));
    }
  }
}

function createBanner(text, linkText, href) {
  const banner = trackAddedNode(createElement("p", `${text} `, "house-banner"));
  banner.append(Object.assign(createElement("a", linkText), { href }));
  return banner;
}

// `link` is the token of a link's house rules, which are shown in place of `text`. If both are empty,
// the annotations are removed.
export async function annotatePage({ workerClient, urlState, game, text, link, figures, root }) {
  const tableElements = [...document.querySelectorAll("[data-table]")];
  const markers = [...document.querySelectorAll("[data-read]")];
  const request = (latestRequest = (text || link) && {
    to: "house_marks",
    game,
    house: text,
    link,
    tables: tableElements.map(({ dataset, id }) => [dataset.table, dataset.columns.split(" "), id !== ""]),
    figures: markers.map(({ dataset }) => figures[dataset.read]),
  });
  const response =
    request && (await new Promise((resolve) => workerClient.sendRequest(REQUESTER, request, resolve)));
  if (request !== latestRequest || [...tableElements, ...markers].some((element) => !element.isConnected)) return;
  const { hash } = urlState.url;
  const wasTargetMissing = hash && !document.getElementById(hash.slice(1));
  for (const cleanUp of cleanupFunctions.reverse()) cleanUp();
  cleanupFunctions = [];
  if (!request) return;
  if (response.fault) throw new Error(response.fault);
  annotateFigures(markers, response.figures);
  response.tables.forEach((change, index) => annotateTable(tableElements[index], change));
  annotateRulings(response.rulings);
  const warning = response.house_fault ?? response.warning;
  const title = document.querySelector(".md-typeset h1");
  const editorHref = `${root}${game}/house-rules/`;
  if (warning) title.after(createBanner(warning, "See your house rules", editorHref));
  if (response.link_notice) {
    const banner = createBanner(response.link_notice, "Import them", `${editorHref}?house=${link}`);
    const targetTable = document.getElementById(hash.slice(1))?.closest("[data-table]");
    if (targetTable) targetTable.before(banner);
    else title.after(banner);
  }
  // A link may target a row that has only now been added.
  if (wasTargetMissing || (link && hash)) scrollToFragment(hash);
}
