// Asks Go: the server, or on the static site WebAssembly. Every number of the game arrives
// as a string, and is only ever shown; the fields of type number are places and counts.
import { askWasm } from "./wasm.js";

/**
 * @typedef {object} Move
 * @property {"first" | "second"} player
 * @property {"left" | "right"} end
 * @property {number} index
 * @property {string} takes
 */

/** @typedef {{i: number, j: number, value: string, onPath: boolean, says: string}} Cell */

/**
 * @typedef {object} Step
 * @property {"fuse" | "take" | "done"} kind
 * @property {{value: string, len: number}[]} blocks
 * @property {number} from
 * @property {number} to
 * @property {string} says
 */

/**
 * @typedef {object} Lesson
 * @property {string} link
 * @property {string[]} nums
 * @property {string} verdict
 * @property {string} first
 * @property {string} second
 * @property {Move[]} line
 * @property {Cell[]} cells
 * @property {string} reading
 * @property {Step[]} fusion
 * @property {{title: string, text: string}[]} notes
 * @property {Page} page
 */

/**
 * @typedef {object} Page
 * @property {string} skipped
 * @property {{first: string, second: string}} guesses
 * @property {Game} game
 * @property {Tree} tree
 * @property {Record<string, string>} work
 * @property {number} digits
 * @property {boolean} wide
 */

/**
 * @typedef {object} Tree
 * @property {TreeNode[]} nodes
 * @property {{node: number, says: string}[]} steps
 * @property {number} width
 * @property {number} height
 * @property {number} box
 * @property {string} summary
 */

/**
 * @typedef {object} TreeNode
 * @property {string} name
 * @property {string} value
 * @property {number} parent
 * @property {number} original
 * @property {string} saves
 * @property {number} called
 * @property {number} returned
 * @property {number} x
 * @property {number} y
 */

/**
 * @typedef {object} Game
 * @property {string[]} nums
 * @property {"first" | "second"} you
 * @property {Move[]} moves
 * @property {number} lo
 * @property {number} hi
 * @property {boolean} over
 * @property {string} result
 * @property {string} hint
 * @property {string[]} review
 */

/** @typedef {{error: string}} Refusal */

/** Whether the page is of the static site, with no server behind it. */
export const isStatic = document.body.classList.contains("static");

/** The server's limit on a request, in bytes. */
const maxRequest = 64 * 1024;

/**
 * @param {string} path
 * @param {object} request
 * @returns {Promise<any>} the answer, or a refusal
 */
async function ask(path, request) {
  const json = JSON.stringify(request);
  const body = new Blob([json], { type: "application/json" });
  if (body.size > maxRequest) {
    return { error: "That is too much text: this page takes 64 KiB and 100 numbers. For more, use winner solve." };
  }
  try {
    return isStatic ? await askWasm(path, json) : await (await fetch(path, { method: "POST", body })).json();
  } catch {
    return {
      error: isStatic
        ? "The solver did not load. Check your connection, and try again."
        : "The server did not answer. Check your connection and that winner serve is running, and try again.",
    };
  }
}

/**
 * Asks one route, and hands on only the answer to the latest request, so that a
 * slow reply never overwrites a newer one.
 * @template T
 */
export class Route {
  #path;
  #requests = 0;

  /** @param {string} path */
  constructor(path) {
    this.#path = path;
  }

  /**
   * @param {object} request
   * @returns {Promise<T | Refusal | undefined>} undefined if the answer is no longer wanted
   */
  async ask(request) {
    const number = ++this.#requests;
    const answer = await ask(this.#path, request);
    return number === this.#requests ? answer : undefined;
  }

  /** Drops the answer that is on its way, if one is. */
  cancel() {
    this.#requests++;
  }
}
