// Lists of the fights on this device: one game's on its fight page, and the latest on the home page.
import { patchElement } from "../calculator/dom-patch.js";
import { isValidRecord } from "../storage/fight-record.js";
import { getFightStore } from "../storage/fight-store.js";

const MAX_HOME_PAGE_FIGHT_COUNT = 2;

function createElement(tagName, properties, ...children) {
  const element = Object.assign(document.createElement(tagName), properties);
  element.append(...children);
  return element;
}

function createListItem(description, fightName, fightId, labelsByCommand) {
  const buttons = Object.entries(labelsByCommand).map(([command, label]) => {
    const button = createElement("button", { type: "button", className: "quiet" }, label);
    button.setAttribute("aria-label", `${label}: ${fightName}`);
    Object.assign(button.dataset, { command, fight: fightId });
    return button;
  });
  return createElement("li", { className: "tools" }, createElement("span", {}, description), ...buttons);
}

function renderRecord(record, openFightId) {
  const { id, view, deleted: isDeleted, touched } = record;
  if (!isValidRecord(record)) {
    return createListItem("A damaged fight", "damaged fight", id, { download: "Download", erase: "Erase for good" });
  }
  const date = new Date(touched).toLocaleDateString();
  const description = `${view.name}, turn ${view.turn} (${date}${isDeleted ? ", deleted" : ""})`;
  const labels = isDeleted ? { restore: "Restore", erase: "Erase for good" } : { open: "Open", delete: "Delete" };
  const item = createListItem(description, view.name, id, labels);
  item.querySelector("button").disabled = id === openFightId;
  return item;
}

// Patched, not replaced, so that a button keeps its focus and a tap in progress is not lost.
export function renderFightList(list, records, openFightId) {
  patchElement(list, records.map((record) => renderRecord(record, openFightId).outerHTML).join(""));
}

export function defineFightsInProgress(urlState) {
  class FightsInProgressElement extends HTMLElement {
    async connectedCallback() {
      const { root } = this.dataset;
      const rootHref = urlState.getRootHref(root);
      const store = getFightStore(urlState.getStorageScope(root));
      const records = await store.listRecords().catch(() => []);
      const createLink = ({ id, game, title, view }) => {
        const href = `${rootHref}${game}/fight/?fight=${id}`;
        return createElement("a", { href }, `Go on with ${title}, turn ${view.turn}: ${view.name}`);
      };
      const activeRecords = records.filter((record) => isValidRecord(record) && record.length && !record.deleted);
      this.replaceChildren(...activeRecords.slice(0, MAX_HOME_PAGE_FIGHT_COUNT).map(createLink));
    }
  }
  customElements.define("salvo-fights-in-progress", FightsInProgressElement);
}
