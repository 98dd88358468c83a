// The reader's own calls, table or game, step by step, beside what is right.
import { drawCalls } from "../calls.js";
import { byId, coin, element, fillGrid, make, makeRoom, prose, showInFrame } from "../dom.js";
import { Stepper } from "../stepper.js";

/** @typedef {import("../api.js").Move & {first: string, second: string}} Move */
/** @typedef {{value: string, note: string, look: string, line: number, column: number, inputs: number[] | null}} Cell */

/**
 * As checking/picture.go describes it.
 * @typedef {object} Picture
 * @property {string} caption
 * @property {string[]} says
 * @property {number} start
 * @property {{width: number, height: number, box: number, nodes: import("../calls.js").Call[]}} [tree]
 * @property {{lines: string[], columns: string[], cells: Cell[]}} [table]
 * @property {{nums: string[], own: Move[], slip: number, perfect: Move[]}} [game]
 */

/** @typedef {(step: number) => void} Drawing */

const frame = byId("own-frame");

/** @type {Drawing} */
let draw;
const stepper = new Stepper("#own-stage", (step) => draw(step), { isOfRow: false });

/** @param {Picture | null} picture */
export function showPicture(picture) {
  byId("own-stage").hidden = !picture;
  byId("own-caption").textContent = picture?.caption ?? "";
  if (!picture) return stepper.reset(0);
  const { says, tree, table, game } = picture;
  frame.className = `frame ${tree ? "tree" : table ? "grid-frame" : ""}`;
  const drawing = tree ? ownCalls(tree) : table ? ownTable(table) : game && ownGame(game);
  draw = (step) => {
    byId("own-says").replaceChildren(element("p", "", ...prose(says[step])));
    byId("own-says").scrollTop = byId("own-says").scrollHeight;
    drawing?.(step);
  };
  makeRoom(byId("own-says"), says.map((text) => `${text} Code is wider.`));
  stepper.reset(says.length);
  stepper.go(picture.start);
}

/**
 * @param {NonNullable<Picture["tree"]>} tree
 * @returns {Drawing}
 */
function ownCalls(tree) {
  const drawAt = drawCalls(frame, tree, tree.nodes, ({ returned }) => stepper.go(returned));
  return (step) => drawAt(step, tree.nodes.findIndex(({ returned }) => returned === step));
}

/**
 * @param {NonNullable<Picture["table"]>} table
 * @returns {Drawing}
 */
function ownTable({ lines, columns, cells }) {
  const grid = make("table", "grid");
  // An empty cell keeps room for the longest.
  const widths = cells.flatMap(({ value, note }) => [value.length + 1, 0.75 * note.length]);
  grid.style.setProperty("--digits", String(Math.max(4, ...widths)));
  const places = fillGrid(grid, lines, columns);
  const boxes = cells.map(({ line, column }) => places[line][column]);
  boxes.forEach((box, step) => (box.onclick = () => stepper.go(step)));
  frame.replaceChildren(grid);
  return (step) => {
    for (const box of boxes) Object.assign(box, { className: "cell", textContent: "" });
    cells.slice(0, step + 1).forEach(({ value, note, look }, k) => {
      boxes[k].replaceChildren(make("span", "", value), make("small", "", note));
      boxes[k].className = `cell ${look}`;
    });
    const inputs = (cells[step].inputs ?? []).map((k) => boxes[k]);
    for (const box of inputs) box.classList.add("input");
    boxes[step].classList.add("current");
    showInFrame(frame, ...inputs, boxes[step]);
  };
}

/**
 * @param {NonNullable<Picture["game"]>} game
 * @returns {Drawing}
 */
function ownGame({ nums, own, slip, perfect }) {
  /** @type {(name: string, moves: Move[], wrong?: number) => HTMLElement[]} */
  const board = (name, moves, wrong) => {
    const coins = nums.map((value) => coin(value, ""));
    moves.forEach(({ index, player }, turn) => {
      const [look, cross] = turn === wrong ? [`${player} slip`, "✗ "] : [player, ""];
      coins[index] = coin(nums[index], look, player, `${cross}move ${turn + 1}`);
    });
    const { first, second } = moves[moves.length - 1];
    return [make("p", "", `${name}: ${first} to ${second}`), make("ol", "coins", ...coins)];
  };
  return (step) => {
    const [title, coins] = board("Your code", own.slice(0, step + 1), slip);
    frame.replaceChildren(title, coins, ...board("Perfect play", perfect));
    showInFrame(frame, coins.children[own[step].index]);
  };
}
