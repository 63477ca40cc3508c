// The input of one form. sessionStorage is private to a tab and survives a reload.
export class DraftStore {
  #key;

  constructor(scope, formName) {
    this.#key = `salvo ${scope} ${formName} draft`;
  }

  // Returns null if there is no draft, or if the browser refuses storage.
  read() {
    try {
      return JSON.parse(sessionStorage.getItem(this.#key));
    } catch {
      return null;
    }
  }

  write(draft) {
    try {
      // If the new draft exceeds the quota, the previous one must not be restored in its place.
      sessionStorage.removeItem(this.#key);
      if (draft) sessionStorage.setItem(this.#key, JSON.stringify(draft));
    } catch (error) {
      console.warn(error);
    }
  }
}
