// Python refused a request. `message` is written for the user.
export class RefusalError extends Error {}

// Stored data cannot be used. `subject` is "fight" or "roster", and `data` is what is stored.
export class DamagedDataError extends RefusalError {
  constructor(message, subject, data) {
    super(message);
    this.subject = subject;
    this.data = data;
  }
}

const MESSAGES_BY_ERROR_NAME = {
  WriteConflictError: "That was not done, because another tab had just changed this. Check it, then try again.",
  QuotaExceededError: "That was not done, because this browser's storage is full.",
  SecurityError: "That was not done, because this browser refuses storage.",
  VersionError: "A newer version of Salvo has upgraded your stored fights. Reload this page, or open that version.",
};

export function describeError(error) {
  if (error instanceof RefusalError) return error.message;
  return MESSAGES_BY_ERROR_NAME[error.name] ?? `That was not done. ${error.message}`;
}

// Whether storage is full or refused, so that a fight can only continue in memory.
export const isStorageFailure = (error) => error instanceof DOMException && error.name !== "VersionError";
