// A stored JSON value with a copy in memory, so that it can be stored again after storage is cleared.
import { isStorageFailure } from "../fight/errors.js";
import { registerUnsavedWork } from "../runtime/unsaved-work.js";
import { isEqualJson, WriteConflictError } from "./database.js";

export class MirroredValue {
  // Null until there is a value. Its identity changes only when its content does.
  value = null;
  #read;
  #write;
  #isUnsaved = false;

  // `read()` resolves to undefined if nothing is stored. `write(value, expectedValue)` is a compare-and-swap.
  constructor(read, write) {
    this.#read = read;
    this.#write = write;
    registerUnsavedWork(() => this.#isUnsaved);
  }

  async synchronize() {
    try {
      const storedValue = await this.#read();
      this.#isUnsaved = storedValue === undefined && this.value !== null;
      if (this.#isUnsaved) await this.save(this.value, this.value);
      else if (!isEqualJson(storedValue, this.value)) this.value = storedValue;
    } catch (error) {
      if (error instanceof WriteConflictError) return this.synchronize();
      if (!isStorageFailure(error)) throw error;
      console.warn(error);
    }
  }

  // Unlike a fight, the value does not change unless the change is stored.
  async save(value, expectedValue) {
    await this.#write(value, expectedValue);
    this.value = value;
    this.#isUnsaved = false;
  }
}
