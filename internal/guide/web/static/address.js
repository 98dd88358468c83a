// The page's address. address.go reads one in the same way.

/** The row of an address that has none, as in address.go. */
const exampleRow = "6, 2, 4, 12, 7";

/**
 * @returns {{text: string, reveal: boolean}} the row as it stands in the field, and whether its answer shows at once
 */
export function readAddress() {
  const query = new URLSearchParams(location.search);
  const row = query.get("row");
  if (row === null) return { text: exampleRow, reveal: false };
  // In a link, 100,200 is two numbers. Typed into the form it may be one.
  const isLink = !query.has("typed") && /^-?\d+(,-?\d+)+$/.test(row);
  return { text: isLink ? row.replaceAll(",", ", ") : row, reveal: !query.has("hide") };
}

/**
 * @param {string} link a row, as a lesson gives it
 * @param {boolean} reveal
 * @returns {string} the query of its address
 */
export const queryFor = (link, reveal) => `?row=${link}${reveal ? "" : "&hide=1"}`;
