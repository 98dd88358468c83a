// The game. The page keeps only what the board shows, and Go replays the moves for each new one.
// So a request that fails changes nothing, and the next tap starts from the same board.
import { ask, isWaiting } from "./api.js";
import { byId, coin, find, make, makeRoom, say, setText, setUsable, showInFrame } from "./dom.js";
import { keep } from "./work.js";

/** @typedef {import("./api.js").Game} Game */

const says = byId("game-says");
const sides = { first: find("#side-first", HTMLInputElement), second: find("#side-second", HTMLInputElement) };

/** A longer number would not fit on a Take button of a phone. */
const longestNamed = 13;

/** @type {Game} */
let game;
keep("game", () => game, draw);

/** @param {import("./api.js").Lesson} lesson */
export function showGame({ nums, page }) {
  // About the most that a turn says: a reply, the scores and a hint.
  makeRoom(says, nums.map((n) => `The opponent took ${n} from the right. You have ${n}, and the opponent has ${n}. ` +
    `Your move.\nHint: Take ${n} from the right. The other end would cost you ${n} points.`));
  draw(page.game);
}

/** @returns {string} the person's moves on the board, as L and R */
function played() {
  const yours = game.moves.filter((move) => move.player === game.you);
  return yours.map((move) => move.end[0].toUpperCase()).join("");
}

/**
 * @param {string} moves
 * @param {"first" | "second"} [you]
 */
async function play(moves, you = game.you) {
  if (isWaiting()) return; // the first tap stands
  const request = { row: `[${game.nums.join(", ")}]`, second: you === "second", moves };
  /** @type {Game | import("./api.js").Refusal | undefined} */
  const answer = await ask("api/game", request, "Waiting for the opponent…");
  if (!answer) return;
  if ("error" in answer) say(says, answer.error);
  else draw(answer);
}

/**
 * Says how the game stands.
 * @param {...(Node | string)} more
 */
function report(...more) {
  const { moves, you, over, result } = game;
  const last = moves.at(-1);
  const reply = last && last.player !== you ? `The opponent took ${last.takes} from the ${last.end}. ` : "";
  say(says, reply, over ? make("b", "", result) : `${result} Your move.`, ...more);
}

/** @param {"left" | "right"} end */
function take(end) {
  if (!game.over) play(played() + end[0].toUpperCase());
}

/** @param {Game} next */
function draw(next) {
  game = next;
  const { nums, moves, you, lo, hi, over, review } = next;
  sides[you].checked = true;

  const coins = nums.map((value) => coin(value, ""));
  moves.forEach(({ index, player }, turn) => {
    coins[index] = coin(nums[index], player, player === you ? "you" : "them", `move ${turn + 1}`);
  });
  for (const [end, index] of /** @type {const} */ ([["right", hi], ["left", lo]])) {
    const button = byId(`take-${end}`);
    const isNamed = !over && nums[index].length <= longestNamed;
    setText(button, isNamed ? `Take ${nums[index]} from the ${end}` : `Take the ${end} end`);
    setUsable(button, !over);
    if (over) continue;
    coins[index] = coin(nums[index], "active", "take");
    coins[index].classList.add("end");
    coins[index].onclick = () => take(end);
  }
  byId("board").replaceChildren(...coins);

  report();
  byId("review").replaceChildren(...review.map((line) => make("p", "", line)));
  setUsable(byId("hint"), !over);
  setUsable(byId("undo"), played() !== "");
  const last = moves.at(-1);
  showInFrame(byId("board-frame"), coins[last?.end === "right" ? hi : lo], coins[last?.index ?? 0]);
}

byId("take-left").onclick = () => take("left");
byId("take-right").onclick = () => take("right");
byId("undo").onclick = () => played() && play(played().slice(0, -1));
byId("restart").onclick = () => play("");
byId("hint").onclick = () => game.hint && report("\n", make("span", "hint", make("b", "", "Hint: "), game.hint));
for (const you of /** @type {const} */ (["first", "second"])) {
  sides[you].onclick = (event) => {
    event.preventDefault(); // the mark moves when the new game is drawn
    // The browser takes the mark back after this click, so an answer must not be drawn before then.
    if (you !== game.you) window.setTimeout(() => play("", you));
  };
}
