// This follows a solution, in JavaScript or in TypeScript.
/* eslint no-unused-vars: ["error", { "varsIgnorePattern": "winnerNote" }] */

/** @type {(id: number, notes: unknown, value: any) => any} */
function winnerSee(id, notes, value) {
  const events = (Object(winnerSee).events = (Object(winnerSee).events || 0) + 1);
  if (events > 100000) return value;
  let text = typeof value === "function" ? "?" : value;
  if (typeof value === "string") text = JSON.stringify(value.slice(0, 60));
  if (typeof value === "object" && value !== null) {
    const items = value.length > 24 ? [value] : Object.values(value);
    text = items.some((item) => typeof item === "object") || value.size !== undefined ? "?" : `[${items}]`;
  }
  Object(globalThis).process.stderr.write(`\x1fwinner ${id} ${String(text)}\n`);
  return value;
}

/** @type {(id: number, notes: unknown, value: unknown) => void} */
function winnerNote(id, notes, value) {
  winnerSee(id, notes, value);
}
