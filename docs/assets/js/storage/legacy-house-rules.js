// Reads the house rules that version 1 of the storage format kept in localStorage.
import { filterLegacyNames } from "./scopes.js";

// Returns [key, {text, is_off}] pairs, with this copy of Salvo's own key first.
export function readLegacyHouseRules(scope, game) {
  try {
    const keys = filterLegacyNames(Object.keys(localStorage), scope, `${game} house rules`);
    return keys.map((key) => [
      key,
      { text: localStorage.getItem(key), is_off: Boolean(localStorage.getItem(`${key} off`)) },
    ]);
  } catch {
    // The browser denies access to localStorage.
    return [];
  }
}
