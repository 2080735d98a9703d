// The browser's session storage. Each tab has its own, so no tab overwrites another's text, and
// long texts take no room from the games.

const PREFIX = "hanoi:check:";

/** The value is unknown, because another release or a person may have written it. */
export function recall(key: string): unknown {
  try {
    return JSON.parse(sessionStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/** Says whether that worked. If not, an older value is not left to pass for this one. */
export function remember(key: string, value: unknown): boolean {
  try {
    sessionStorage.removeItem(PREFIX + key);
    sessionStorage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
