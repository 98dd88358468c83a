// Fetching that never waits for ever.

/** How long the other end may be silent, in milliseconds. A slow download goes on for as long as it moves. */
const patience = 15_000;

/**
 * @param {string} path
 * @param {RequestInit} [request]
 * @returns {Promise<Blob>} the reply; it fails on an error status, and on silence
 */
export async function download(path, request) {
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
      window.clearTimeout(timer);
      timer = watch();
    }
    return new Blob(pieces);
  } finally {
    window.clearTimeout(timer);
  }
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
