// The game. The page keeps only what the board shows, and Go replays the moves for each new one.
// So a request that fails changes nothing, and the next tap starts from the same board.
import { Route } from "./api.js";
import { bringIntoView, byId, coin, find, make, setText, setUsable, showInFrame } from "./dom.js";

/** @typedef {import("./api.js").Game} Game */

const stage = byId("game");
const says = byId("game-says");
const sides = { first: find("#side-first", HTMLInputElement), second: find("#side-second", HTMLInputElement) };

/** @type {Route<Game>} */
const games = new Route("api/game");

/** @type {Game} */
let game;

/** @param {import("./api.js").Lesson} lesson */
export function showGame(lesson) {
  games.cancel();
  draw(lesson.page.game);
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
  says.ariaBusy = "true";
  const answer = await games.ask({ row: `[${game.nums.join(", ")}]`, second: you === "second", moves });
  if (!answer) return;
  if ("error" in answer) {
    draw(game);
    says.append(make("p", "failure", answer.error));
  } else {
    draw(answer);
  }
  bringIntoView(stage);
}

/** @param {"left" | "right"} end */
function take(end) {
  if (!game.over) play(played() + end[0].toUpperCase());
}

/** @param {Game} next */
function draw(next) {
  game = next;
  const { nums, moves, you, lo, hi, over, result, review } = next;
  sides[you].checked = true;

  const coins = nums.map((value) => coin(value, ""));
  moves.forEach(({ index, player }, turn) => {
    coins[index] = coin(nums[index], player, player === you ? "you" : "them", `move ${turn + 1}`);
  });
  for (const [end, index] of /** @type {const} */ ([["right", hi], ["left", lo]])) {
    const button = byId(`take-${end}`);
    setText(button, over ? `Take the ${end} end` : `Take ${nums[index]} from the ${end}`);
    setUsable(button, !over);
    if (over) continue;
    coins[index] = coin(nums[index], "active", "take");
    coins[index].classList.add("end");
    coins[index].onclick = () => take(end);
  }
  byId("board").replaceChildren(...coins);

  const last = moves.at(-1);
  const reply = last && last.player !== you ? `The opponent took ${last.takes} from the ${last.end}. ` : "";
  says.replaceChildren(make("p", "", reply, over ? make("b", "", result) : `${result} Your move.`));
  says.append(...review.map((line) => make("p", "", line)));
  says.ariaBusy = "false";
  setUsable(byId("hint"), !over);
  setUsable(byId("undo"), played() !== "");
  showInFrame(byId("board-frame"), coins[last?.end === "right" ? hi : lo], coins[last?.index ?? 0]);
}

byId("take-left").onclick = () => take("left");
byId("take-right").onclick = () => take("right");
byId("undo").onclick = () => played() && play(played().slice(0, -1));
byId("restart").onclick = () => play("");
sides.first.onchange = () => play("", "first");
sides.second.onchange = () => play("", "second");
byId("hint").onclick = () => {
  if (game.hint && !says.querySelector(".hint")) says.append(make("p", "hint", make("b", "", "Hint: "), game.hint));
  bringIntoView(stage);
};
