// Asks Go: the server, or on the static site WebAssembly. Every number of the game arrives
// as a string, and is only ever shown; the fields of type number are places and counts.
import { download } from "./download.js";
import { hideNotice, offerRetry, showWait } from "./notice.js";
import { loadWasm } from "./wasm.js";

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

/** @typedef {{error: string, page?: {from: number, to: number}}} Refusal */

/** Whether the page is of the static site, with no server behind it. */
export const isStatic = document.body.classList.contains("static");

/** The server's limit on a request, in bytes. */
const maxRequest = 64 * 1024;

const failure = isStatic
  ? "The solver did not load. Check your connection."
  : "The server did not answer. Check your connection, and that winner serve is running.";

/** The page asks one thing at a time. This counts the requests, so that a late reply is known for one. */
let latest = 0;
let waiting = false;

/** Whether an answer is on its way. */
export const isWaiting = () => waiting;

/** Drops the request that is on its way or has failed, if there is one. */
export function cancel() {
  latest++;
  waiting = false;
  hideNotice();
}

/**
 * Asks a route, in place of any earlier request. It shows the wait, and after a failure
 * offers to try again, so a caller deals only with answers.
 * @param {string} path
 * @param {object} request
 * @param {string} doing what to say meanwhile
 * @returns {Promise<any>} the answer or a refusal, or undefined if it is no longer wanted
 */
export async function ask(path, request, doing) {
  const json = JSON.stringify(request);
  const body = new Blob([json], { type: "application/json" });
  if (body.size > maxRequest) {
    return { error: "That is too much text: this page takes 64 KiB and 100 numbers. For more, use winner solve." };
  }
  const number = ++latest;
  waiting = true;
  showWait(doing);
  const reply = isStatic
    ? loadWasm().then((answerer) => answerer(path, json))
    : download(path, { method: "POST", body }).then((blob) => blob.text());
  const answer = await reply.then(JSON.parse).catch(() => undefined);
  if (number !== latest) return undefined;
  cancel();
  return answer ?? offerRetry(failure).then(() => ask(path, request, doing));
}
