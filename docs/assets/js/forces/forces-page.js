// The state of the forces page. Every task runs in order, and is stored before it is shown as done.
import { patchKeepingDetails } from "../calculator/dom-patch.js";
import { ActionController } from "../fight/action-controller.js";
import { FightDialog } from "../fight/dialog.js";
import { describeError, RefusalError } from "../fight/errors.js";
import { FightClient } from "../fight/fight-client.js";
import { FightLocation } from "../fight/fight-location.js";
import { FocusKeeper } from "../fight/focus-keeper.js";
import { Notice } from "../fight/notice.js";
import { getRosterSession } from "../fight/roster-session.js";
import { TaskQueue } from "../fight/task-queue.js";
import { registerUnsavedWork } from "../runtime/unsaved-work.js";
import { createId, getDatabase, WriteConflictError } from "../storage/database.js";
import { DraftStore } from "../storage/draft-store.js";
import { getFightStore } from "../storage/fight-store.js";
import { getForceStore } from "../storage/force-store.js";
import { getHouseRulesStore } from "../storage/house-rules-store.js";
import { MatchupView } from "./matchup-view.js";

const MAX_UNDO_COUNT = 50;
const MATCHUP_FORCE_COUNT = 2;
const REFRESHED_MESSAGE = "Your forces changed in another tab. Your input is kept, and has been checked again.";

export class ForcesPage {
  #element;
  #client;
  #houseRules;
  #location;
  #queue;
  #matchup;
  // What this tab keeps across a reload: `chosen` force ids, the matchup's `inputs`, and `undoSteps`.
  #tabState;
  #tabStore;
  // The forces, choice and house rules that the list shows.
  #rendered = {};
  #forceIdsToExpand = [];

  constructor(element, workerClient, urlState, signal) {
    const { game, root } = element.dataset;
    const scope = urlState.getStorageScope(root);
    this.#element = element;
    this.#client = new FightClient(workerClient, { scope, game, rootHref: urlState.getRootHref(root) });
    this.#houseRules = getHouseRulesStore(workerClient, scope, game);
    this.#location = new FightLocation(urlState, (isForward) => this.#handleTraversal(isForward), signal);
    this.#queue = new TaskQueue((isBusy) => (element.dataset.state = isBusy ? "busy" : "current"));
    this.#tabStore = new DraftStore(scope, `${game} forces page`);
    this.#tabState = this.#tabStore.read() ?? { chosen: null, inputs: {}, undoSteps: [] };
    const matchupElement = element.querySelector(".matchup-section");
    this.#matchup = matchupElement && new MatchupView(matchupElement, (...request) => this.#sendRequest(...request));
    this.fightStore = getFightStore(scope);
    this.session = getForceStore(scope, game);
    this.rosterSession = getRosterSession(this.fightStore, game);
    this.focusKeeper = new FocusKeeper(element);
    this.notice = new Notice(element.querySelector(".notice"));
    this.dialog = new FightDialog(element.querySelector("dialog"));
    this.actions = new ActionController(this, new DraftStore(scope, `${game} forces`), REFRESHED_MESSAGE);
    const synchronize = () => this.enqueue(() => this.session.synchronize());
    getDatabase(scope).addEventListener("change", ({ detail }) => detail.isLocal || synchronize(), { signal });
    this.#houseRules.addEventListener("change", () => this.enqueue(), { signal });
    registerUnsavedWork(() => this.actions.isFormOpen, signal);
    synchronize();
  }

  get chosenIds() {
    return this.#tabState.chosen ?? [];
  }

  // With no `task`, only brings the page up to date.
  enqueue(task = () => {}) {
    this.#queue.enqueue(async () => {
      await this.#reportErrors(task);
      if (!this.#element.isConnected) return;
      await this.#location.update(undefined, this.dialog.isOpen);
      await this.#reportErrors(() => this.#render());
      await this.#reportErrors(() => this.actions.refreshIfStale());
      if (!this.dialog.isOpen) this.focusKeeper.restoreFocus();
    });
  }

  sendCommand(command, parameters) {
    return this.#sendRequest(command, { forces: this.session.value, new_id: createId(), ...parameters });
  }

  async runCommand(command, parameters) {
    await this.applyReply(await this.sendCommand(command, parameters));
  }

  // Stores what `reply` changes. Tasks run in order, so `session.value` is what its request carried.
  async applyReply({ state, changes, notice, house_fault: houseFault }) {
    if (state) {
      await this.session.save(state, this.session.value);
      const newIds = changes.filter(({ before }) => before === null).map(({ id }) => id);
      const freeCount = Math.max(0, MATCHUP_FORCE_COUNT - this.chosenIds.length);
      this.#forceIdsToExpand = changes.map(({ id }) => id);
      this.#updateTabState({
        chosen: [...this.chosenIds, ...newIds.slice(0, freeCount)],
        undoSteps: [...this.#tabState.undoSteps, { changes, notice }].slice(-MAX_UNDO_COUNT),
      });
    }
    const text = [houseFault, notice].join(" ").trim();
    if (text) this.notice.show(text);
  }

  async undo() {
    const step = this.#tabState.undoSteps.at(-1);
    if (!step) return this.notice.show("Nothing to undo.");
    const undoSteps = this.#tabState.undoSteps.slice(0, -1);
    const { state } = await this.sendCommand("undo", { changes: step.changes }).catch((error) => {
      // A step that is refused once would block the earlier ones for good.
      if (error instanceof RefusalError) this.#updateTabState({ undoSteps });
      throw error;
    });
    await this.session.save(state, this.session.value);
    this.#updateTabState({ undoSteps });
    this.notice.show(`Undone: ${step.notice}`);
  }

  chooseForce(forceId, isChosen) {
    const otherIds = this.chosenIds.filter((id) => id !== forceId);
    this.#updateTabState({ chosen: isChosen ? [...otherIds, forceId] : otherIds });
    this.enqueue();
  }

  editMatchupInput({ name, value }) {
    this.#updateTabState({ inputs: { ...this.#tabState.inputs, [name]: value } });
    this.#showMatchup();
  }

  // The grids are not there yet when Back restores the scroll position.
  scrollToMatchupOnReturn() {
    this.#updateTabState({ isAtMatchup: true });
  }

  scrollToMatchup() {
    this.#element.querySelector(".matchup-section").scrollIntoView();
  }

  #sendRequest(command, parameters) {
    return this.#client.sendCommand(command, { to: "forces", ...parameters });
  }

  #updateTabState(changes) {
    this.#tabStore.write(Object.assign(this.#tabState, changes));
  }

  async #render() {
    const { activeText: house } = await this.#houseRules.load();
    const forces = this.session.value;
    const { chosen } = this.#tabState;
    const rendered = this.#rendered;
    if (forces === rendered.forces && chosen === rendered.chosen && house === rendered.house) return;
    const reply = await this.sendCommand("show", { chosen });
    // A checkbox has changed meanwhile, and its task will render again.
    if (chosen !== this.#tabState.chosen) return;
    this.#updateTabState({ chosen: reply.chosen });
    this.#rendered = { forces, chosen: reply.chosen, house };
    const list = this.#element.querySelector(".force-list");
    patchKeepingDetails(list, reply.html);
    for (const checkbox of list.querySelectorAll("[type=checkbox]")) checkbox.checked = checkbox.defaultChecked;
    for (const details of list.querySelectorAll("details")) {
      details.open ||= this.#forceIdsToExpand.includes(details.dataset.force);
    }
    this.#forceIdsToExpand = [];
    this.#element.dataset.live = "";
    this.#showMatchup();
  }

  #showMatchup() {
    const { forces, chosen, house } = this.#rendered;
    const inputs = Object.entries(this.#tabState.inputs);
    this.#matchup?.show({ forces, chosen, inputs, house }, () => {
      if (this.#tabState.isAtMatchup) this.scrollToMatchup();
      this.#updateTabState({ isAtMatchup: false });
    });
  }

  #handleTraversal(isForward) {
    if (!isForward) this.actions.dismissDialog();
    this.enqueue(() => isForward && this.actions.restoreDraft({ includeClosed: true }));
  }

  async #reportErrors(task) {
    try {
      await task();
    } catch (error) {
      for (const { notice } of this.dialog.isOpen ? [this, this.dialog] : [this]) {
        notice.show(describeError(error), { isError: true });
      }
      if (error instanceof WriteConflictError) await this.#reportErrors(() => this.session.synchronize());
    }
  }
}
