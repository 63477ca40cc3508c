// The state of the fight page. Every task runs in order, and is stored before it is shown as done.
import { WriteConflictError } from "../storage/database.js";
import { DraftStore } from "../storage/draft-store.js";
import { getFightStore } from "../storage/fight-store.js";
import { registerUnsavedWork } from "../runtime/unsaved-work.js";
import { ActionController } from "./action-controller.js";
import { FightDialog } from "./dialog.js";
import { DamagedDataError, describeError, isStorageFailure, RefusalError } from "./errors.js";
import { FightClient } from "./fight-client.js";
import { FightLibrary } from "./fight-library.js";
import { FightLocation } from "./fight-location.js";
import { FightSession } from "./fight-session.js";
import { downloadDamagedData } from "./fight-transfer.js";
import { FightView } from "./fight-view.js";
import { FocusKeeper } from "./focus-keeper.js";
import { Notice } from "./notice.js";
import { PrintedRecord } from "./printed-record.js";
import { getRosterSession } from "./roster-session.js";
import { TaskQueue } from "./task-queue.js";

const INITIAL_LOG_LENGTH = 10;
const LOG_LENGTH_INCREMENT = 50;

export class FightPage {
  // The id in the URL while a blank fight is shown because that one cannot be opened.
  unavailableFightId;
  #title;
  #formatVersion;
  #store;
  #client;
  #location;
  #queue;
  #logLength = INITIAL_LOG_LENGTH;

  constructor(element, workerClient, urlState, signal) {
    const { game, title, root, version } = element.dataset;
    const scope = urlState.getStorageScope(root);
    this.game = game;
    this.root = root;
    this.#title = title;
    this.#formatVersion = Number(version);
    this.#store = getFightStore(scope);
    this.#client = new FightClient(workerClient, { scope, game, rootHref: urlState.getRootHref(root) });
    this.#location = new FightLocation(urlState, (isForward) => this.#handleTraversal(isForward), signal);
    this.#queue = new TaskQueue((isBusy) => (element.dataset.state = isBusy ? "busy" : "current"));
    this.session = this.#createBlankSession();
    this.rosterSession = getRosterSession(this.#store, game);
    this.view = new FightView(element);
    this.focusKeeper = new FocusKeeper(element);
    this.notice = new Notice(element.querySelector(".notice"));
    this.dialog = new FightDialog(element.querySelector("dialog"));
    this.printedRecord = new PrintedRecord(element.querySelector(".printed"), this, signal);
    this.library = new FightLibrary(this, this.#store);
    this.actions = new ActionController(this, new DraftStore(scope, game));
    this.#store.onExternalChange(() => this.enqueue(() => this.#synchronize()), signal);
    registerUnsavedWork(() => this.actions.isFormOpen, signal);
  }

  start() {
    const { fightId } = this.#location;
    this.enqueue(async () => {
      await this.library.openFight(fightId);
      await this.rosterSession.synchronize();
      this.actions.restoreDraft();
    });
  }

  // With no `task`, only brings the URL and the list of fights up to date.
  enqueue(task = () => {}) {
    this.#queue.enqueue(async () => {
      await this.#reportErrors(task);
      await this.#updateLocation();
      await this.#reportErrors(() => this.actions.refreshIfStale());
      if (this.view.isListOpen) await this.#reportErrors(() => this.library.renderList());
      if (!this.dialog.isOpen) this.focusKeeper.restoreFocus();
    });
  }

  showFight(session) {
    this.session = session;
    this.unavailableFightId = undefined;
    this.actions.closeIfFightReplaced();
    this.view.renderFight(session);
    this.refreshView();
  }

  showBlankFight(unavailableFightId) {
    this.showFight(this.#createBlankSession());
    this.unavailableFightId = unavailableFightId;
  }

  // The dialog covers the bar, so it repeats the message.
  showError(message, action) {
    this.notice.show(message, { action, isError: true });
    if (this.dialog.isOpen) this.dialog.notice.show(message, { action, isError: true });
  }

  // The stored view may be from an older release. Only a migration makes later tasks wait for this.
  async refreshView() {
    if (this.#needsMigration) return this.enqueue(() => this.migrateFight());
    const { record } = this.session;
    try {
      const { view } = await this.sendCommand("show");
      if (record === this.session.record) this.#renderCurrentFight(view);
    } catch (error) {
      if (record === this.session.record) this.#showException(this.#attributeToFight(error));
    }
    this.view.markLive();
  }

  showEarlierEvents() {
    this.#logLength += LOG_LENGTH_INCREMENT;
    return this.refreshView();
  }

  // Sends a command about the open fight, with its latest `eventCount` events.
  async sendCommand(command, { eventCount = this.#logLength, ...parameters } = {}) {
    if (this.#needsMigration) await this.migrateFight();
    const { record, events } = this.session;
    const latestEvents = this.session.getLatestEvents(eventCount);
    return this.#client.sendCommand(command, { events: latestEvents, ...parameters }, { record, events });
  }

  // Converts the open fight to the current format. On a refusal, nothing is written.
  async migrateFight() {
    if (!this.#needsMigration) return;
    const { record, events } = this.session;
    const reply = await this.#client.sendCommand("migrate", { events }, { record, events }).catch((error) => {
      throw this.#attributeToFight(error);
    });
    try {
      await this.session.commitMigration(reply);
    } catch (error) {
      // Another tab has migrated it too.
      if (!(error instanceof WriteConflictError)) throw error;
      await this.library.synchronize();
      if (this.session.record.length !== record.length || this.#needsMigration) throw error;
    }
    this.#renderCurrentFight();
    this.view.markLive();
  }

  async createFight(command, parameters) {
    await this.applyReply(await this.#client.sendCommand(command, parameters));
  }

  async undo() {
    if (this.session.record.length) await this.applyReply(await this.sendCommand("undo"));
    else this.notice.show("Nothing to undo.");
  }

  async redo() {
    await this.migrateFight();
    const { redoEvent } = this.session;
    if (redoEvent) await this.applyReply(await this.sendCommand("redo", { undone: redoEvent }));
  }

  // Stores, then shows, what `reply` changes. `sentRoster` is the roster that its request carried.
  async applyReply(reply, sentRoster) {
    const { state, length, view, roster } = reply;
    if (state) {
      const session = reply.is_new ? this.#createBlankSession() : this.session;
      await session.commit({ state, length, view }, reply.add);
      this.session = session;
      this.actions.closeIfFightReplaced();
      this.#renderCurrentFight();
    }
    if (roster) await this.rosterSession.save(roster, sentRoster);
    const restoreRoster = async () => {
      await this.rosterSession.save(sentRoster, roster);
      this.notice.show("Restored.");
    };
    const action = reply.can_restore ? { label: "Restore", run: restoreRoster } : undefined;
    const text = [reply.house_fault, reply.notice].join(" ").trim();
    if (text) this.notice.show(text, { action });
  }

  get #needsMigration() {
    return this.session.record.state?.version < this.#formatVersion;
  }

  // For a fight that Python has just read, and so can print.
  #renderCurrentFight(view) {
    this.view.renderFight(this.session, view);
    this.printedRecord.schedulePreparation();
  }

  #createBlankSession() {
    return FightSession.createBlank(this.#store, this.game, this.#title);
  }

  #updateLocation() {
    const fightId = this.session.isBlank ? this.unavailableFightId : this.session.record.id;
    return this.#location.update(fightId, this.dialog.isOpen);
  }

  #handleTraversal(isForward) {
    if (!isForward) this.actions.dismissDialog();
    this.enqueue(() => isForward && this.actions.restoreDraft({ includeClosed: true }));
  }

  async #synchronize() {
    await this.rosterSession.synchronize();
    try {
      await this.library.synchronize();
    } catch (error) {
      if (!isStorageFailure(error)) throw error;
      console.warn(error);
    }
  }

  async #reportErrors(task) {
    try {
      await task();
    } catch (error) {
      this.#showException(error);
      if (error instanceof WriteConflictError) await this.#reportErrors(() => this.#synchronize());
    }
  }

  // For a request that has no input but the stored fight, which is then the cause of any failure.
  #attributeToFight(error) {
    const { isBlank, record, events } = this.session;
    if (isBlank) return error;
    const message = error instanceof RefusalError ? error.message : `This fight cannot be read. ${error.message}`;
    return new DamagedDataError(message, "fight", { record, events });
  }

  #showException(error) {
    const action = error instanceof DamagedDataError ? this.#createDownloadAction(error) : undefined;
    this.showError(describeError(error), action);
  }

  #createDownloadAction({ subject, data }) {
    const resetRoster = async () => {
      await this.#store.archiveRoster(this.game, data);
      this.dialog.notice.show("");
      this.notice.show("The roster is now empty.");
    };
    const download = () => {
      downloadDamagedData(this.game, subject, data);
      if (subject !== "roster") return;
      this.showError("The damaged roster is downloaded.", { label: "Start a new roster", run: resetRoster });
    };
    return { label: "Download the data", run: download };
  }
}
