// The latest values of the inputs that one game's calculators share. Python defines the contents.
export class InputStore {
  #key;

  constructor(scope, game) {
    this.#key = `salvo ${scope} ${game} memory`;
  }

  // These values are only defaults, so unavailable storage is treated as empty.
  readInputs() {
    try {
      return JSON.parse(localStorage.getItem(this.#key)) ?? {};
    } catch {
      return {};
    }
  }

  writeInputs(inputs) {
    try {
      localStorage.setItem(this.#key, JSON.stringify(inputs));
    } catch (error) {
      console.warn(error);
    }
  }
}
