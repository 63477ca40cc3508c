// Performs actions: opens their forms, sends each edit to Python, and keeps the input as a draft.
//
// A request is `{ action, piece, inputs, defaults, presses }`. `inputs` and `defaults` are undefined
// until Python has opened a form, and `presses` are those that no rendered reply has applied yet.
const COMMITTING_PRESSES = ["confirm", "roll"];
const REFRESHED_MESSAGE = "The fight changed in another tab. Your input is kept, and has been checked again.";

// A blank fight has a new id on every visit.
const getDraftFightId = (session) => (session.isBlank ? null : session.record.id);

export class ActionController {
  #page;
  #drafts;
  #refreshedMessage;
  // What the dialog shows, the panel that was last rendered for it, and the fight that it is for.
  #request;
  #panel;
  #session;
  // The record and roster that `#request` was last sent with. A result has none: it is never stale.
  #sentWith;

  // `page` is a FightPage or a ForcesPage.
  constructor(page, drafts, refreshedMessage = REFRESHED_MESSAGE) {
    this.#refreshedMessage = refreshedMessage;
    this.#page = page;
    this.#drafts = drafts;
  }

  get isFormOpen() {
    return Boolean(this.#request?.inputs);
  }

  // The tap is dropped if an earlier tap has replaced what it was made on by the time that it runs.
  openAction(action, piece) {
    const requestAtTap = this.#request;
    this.#page.enqueue(async () => {
      if (this.#request !== requestAtTap) return;
      const draft = this.#readDraft();
      const { revision } = this.#page.session.record;
      if (draft?.action === action && draft.piece === piece && draft.revision === revision) this.#showDraft(draft);
      else await this.performAction(action, piece);
    });
  }

  performAction(action, piece) {
    return this.#sendRequest({ action, piece, presses: [] }, { canCommit: true });
  }

  editInput({ name, value }) {
    if (!this.isFormOpen) return;
    this.#request.inputs = [...this.#request.inputs.filter(([otherName]) => otherName !== name), [name, value]];
    this.pressButton(`edit ${name}`);
  }

  pressButton(press) {
    const request = this.#request;
    if (!this.isFormOpen) return;
    const canCommit = COMMITTING_PRESSES.includes(press);
    // A committing press is sent once. If it fails, the next edit must not repeat it.
    if (!canCommit) request.presses = [...request.presses, press];
    this.#saveDraft();
    this.#page.enqueue(async () => {
      if (request !== this.#request || !(canCommit || request.presses.length)) return;
      this.#page.dialog.notice.show("");
      await this.#sendRequest(request, { canCommit, finalPresses: canCommit ? [press] : [] });
    });
  }

  // After a reload or a visit to another page, shows the form that was open. Forward also shows one
  // that Back had closed.
  restoreDraft({ includeClosed = false } = {}) {
    const draft = this.#readDraft();
    if (draft && (draft.isOpen || includeClosed)) this.#showDraft(draft);
  }

  // Back or Escape may be an accident, so the input is kept for when the action is opened again.
  dismissDialog() {
    if (!this.#request) return;
    this.#saveDraft({ isOpen: false });
    this.#closeDialog();
  }

  cancelDialog() {
    if (this.isFormOpen) this.#drafts.write(null);
    this.#closeDialog();
  }

  closeIfFightReplaced() {
    if (this.#session !== this.#page.session) this.dismissDialog();
  }

  // Sends the dialog's request again if the fight or the roster has changed since it was sent.
  async refreshIfStale() {
    const { session, rosterSession, dialog } = this.#page;
    if (!this.#request || !this.#sentWith) return;
    const { record, roster } = this.#sentWith;
    if (record === session.record && roster === rosterSession.roster) return;
    const isFightChanged = record !== undefined && record !== session.record;
    if (isFightChanged && this.isFormOpen && !dialog.notice.text) dialog.notice.show(this.#refreshedMessage);
    await this.#sendRequest(this.#request, { canCommit: false });
  }

  async #sendRequest(request, { canCommit, finalPresses = [] }) {
    const { session, rosterSession, dialog } = this.#page;
    const isUpdate = request === this.#request;
    await rosterSession.synchronize();
    await this.#page.migrateFight?.();
    const { record } = session;
    const { roster } = rosterSession;
    if (isUpdate) this.#sentWith = { record, roster };
    const { action, piece, inputs, defaults, presses } = request;
    const parameters = { action, piece, inputs, defaults, presses: [...presses, ...finalPresses], roster };
    const reply = await this.#page.sendCommand("act", parameters);
    const isCommit = Boolean(reply.state || reply.roster);
    if (isCommit && !canCommit) return;
    await this.#page.applyReply(reply, roster);
    if (isUpdate && (isCommit || !reply.panel)) this.#drafts.write(null);
    if (!reply.panel) return this.#closeDialog();
    // The dialog was closed, or a later press is queued and would be overwritten.
    if (isUpdate && !isCommit && (request !== this.#request || request.presses !== presses)) return;
    const isSameContent = isUpdate && !isCommit;
    this.#request = Object.assign(isSameContent ? request : { action, piece }, {
      inputs: reply.inputs,
      defaults: reply.defaults,
      presses: [],
    });
    this.#panel = reply.panel;
    this.#session = session;
    this.#sentWith = isCommit ? undefined : { record, roster };
    if (!isSameContent) dialog.notice.show("");
    dialog.render(reply, { isUpdate: isSameContent });
    this.#saveDraft();
  }

  #closeDialog() {
    this.#request = undefined;
    this.#page.dialog.close();
  }

  #readDraft() {
    const draft = this.#drafts.read();
    return draft?.fightId === getDraftFightId(this.#page.session) ? draft : undefined;
  }

  #saveDraft({ isOpen = true } = {}) {
    if (!this.isFormOpen) return;
    const { title, form } = this.#panel;
    const fightId = getDraftFightId(this.#session);
    const { revision } = this.#session.record;
    this.#drafts.write({ ...this.#request, panel: { title, form }, fightId, revision, isOpen });
  }

  #showDraft({ action, piece, inputs, defaults, presses, panel }) {
    this.#request = { action, piece, inputs, defaults, presses };
    this.#panel = panel;
    this.#session = this.#page.session;
    this.#sentWith = {};
    this.#page.dialog.renderDraft({ panel, inputs });
    this.#saveDraft();
  }
}
