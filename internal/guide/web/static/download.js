// Fetching that never waits for ever.

/** How long the other end may be silent, in milliseconds. A slow download goes on for as long as it moves. */
const patience = 15_000;

/**
 * @param {string} path
 * @param {RequestInit} [request]
 * @param {(bytes: number) => void} [onPiece] is told the size of each piece that arrives
 * @returns {Promise<Blob>} the reply; it fails on an error status, and on silence
 */
export async function download(path, request, onPiece) {
  const control = new AbortController();
  const watch = () => window.setTimeout(() => control.abort(), patience);
  let timer = watch();
  try {
    const response = await fetch(path, { ...request, signal: control.signal });
    if (!response.ok || !response.body) throw new Error(`${path}: ${response.status}`);
    const reader = response.body.getReader();
    const pieces = [];
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      pieces.push(piece.value);
      onPiece?.(piece.value.length);
      window.clearTimeout(timer);
      timer = watch();
    }
    return new Blob(pieces);
  } finally {
    window.clearTimeout(timer);
  }
}

/** @typedef {(text: string) => void} Progress */

/**
 * @template T
 * @param {(progress: Progress) => Promise<T>} load its progress goes to whoever asked last
 * @returns {(progress?: Progress) => Promise<T>} starts the load, unless that has begun. One that fails is forgotten,
 *   and so tried again.
 */
export function once(load) {
  /** @type {Promise<T> | undefined} */
  let loading;
  /** @type {Progress | undefined} */
  let latest;
  return (progress) => {
    latest = progress;
    if (!loading) (loading = load((text) => latest?.(text))).catch(() => (loading = undefined));
    return loading;
  };
}

let scripts = 0;

/**
 * Unlike import(), a script element can be tried again after a failure. Each try has an
 * address of its own, or the browser would join it to an earlier one that still hangs.
 * @param {string} path
 * @returns {Promise<unknown>}
 */
export function runScript(path) {
  return new Promise((onload, onerror) => {
    const src = `${path}?try=${++scripts}`;
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
    window.setTimeout(onerror, patience);
  });
}
