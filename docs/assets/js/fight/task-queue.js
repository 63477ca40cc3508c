// Runs asynchronous tasks one at a time, in the order in which they were added.
export class TaskQueue {
  #tail = Promise.resolve();
  #pendingCount = 0;
  #onBusyChange;

  constructor(onBusyChange) {
    this.#onBusyChange = onBusyChange;
  }

  get isBusy() {
    return this.#pendingCount > 0;
  }

  enqueue(task) {
    this.#pendingCount += 1;
    this.#onBusyChange(true);
    this.#tail = this.#tail
      .then(task)
      .catch(reportError)
      .finally(() => {
        this.#pendingCount -= 1;
        this.#onBusyChange(this.isBusy);
      });
  }
}
