// Renders the fight page outside the dialog: the bar, the board, the log and the list of fights.
import { patchKeepingDetails } from "../calculator/dom-patch.js";
import { renderFightList } from "./fight-list.js";

export class FightView {
  #element;
  #blankView;
  #stepKey;

  constructor(element) {
    this.#element = element;
    this.#blankView = { turn: "1", board: element.querySelector(".board").innerHTML, log: "" };
  }

  get isListOpen() {
    return this.#element.querySelector(".fights").open;
  }

  renderFight(session, view = session.record.view ?? this.#blankView) {
    this.#element.querySelector("[name=turn]").value = view.turn;
    this.#renderBoard(view.board, `${session.record.id} ${view.turn}`);
    patchKeepingDetails(this.#element.querySelector(".log"), view.log);
    this.#element.querySelector("[data-command=redo]").hidden = !session.redoEvent;
    if (!session.isBlank) this.setStorageWarning(session.isUnsaved);
  }

  // A step that the user has picked stays checked until the fight's own step or turn changes.
  #renderBoard(html, turnKey) {
    const board = this.#element.querySelector(".board");
    const pickedValue = board.querySelector("[name=step]:checked")?.value;
    patchKeepingDetails(board, html);
    const ownValue = board.querySelector("[name=step][data-current]")?.value;
    const stepKey = `${turnKey} ${ownValue}`;
    const checkedValue = stepKey === this.#stepKey ? pickedValue : ownValue;
    this.#stepKey = stepKey;
    for (const radio of board.querySelectorAll("[name=step]")) radio.checked = radio.value === checkedValue;
  }

  renderList(records, openFightId) {
    renderFightList(this.#element.querySelector(".fights ul"), records, openFightId);
  }

  // There is one warning in the bar and one in the dialog, which covers the bar.
  setStorageWarning(isVisible) {
    for (const warning of this.#element.querySelectorAll(".unsaved, .unsaved-in-dialog")) warning.hidden = !isVisible;
  }

  markLive() {
    this.#element.dataset.live = "";
  }

  selectText(text) {
    const textArea = this.#element.querySelector("textarea");
    Object.assign(textArea, { value: text, hidden: false });
    textArea.select();
  }
}
