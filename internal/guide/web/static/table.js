// The table, filled one cell at a time.
import { byId, coin, fillGrid, hasModifier, make, makeRoom, say, showInFrame, withMinus } from "./dom.js";
import { Stepper } from "./stepper.js";

const grid = byId("grid");
const subRow = byId("sub-row");

/** @type {import("./api.js").Lesson} */
let lesson;
/** @type {HTMLElement[]} one for each of lesson.cells */
let cells = [];
/** @type {HTMLElement[][]} the whole square, by i and j */
let square = [];

const stepper = new Stepper("#table-stage", draw);

/** @type {Record<string, [number, number]>} */
const arrows = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

grid.role = "grid";
grid.ariaLabel = "The table. Arrow keys move between cells.";

/** @param {import("./api.js").Lesson} next */
export function showTable(next) {
  lesson = next;
  const places = [...lesson.nums.keys()];
  square = fillGrid(grid, places.map((i) => `i = ${i}`), places.map((j) => `j = ${j}`));
  cells = lesson.cells.map(setUpCell);
  grid.style.setProperty("--digits", String(lesson.page.digits)); // an empty cell keeps room for its figure
  grid.classList.toggle("wide", lesson.page.wide);
  byId("grid-frame").hidden = places.length === 0;
  const count = Math.max(1, cells.length);
  makeRoom(byId("table-says"), Array.from({ length: count }, (_, step) => wordsAt(step)));
  stepper.reset(count);
}

/**
 * @param {number} step
 * @returns {string} how its cell is worked out and, after the last, how the answer is read
 */
function wordsAt(step) {
  return [lesson.cells[step]?.says, step >= lesson.cells.length - 1 && lesson.reading].filter(Boolean).join("\n\n");
}

/**
 * @param {number} i
 * @param {number} j
 * @returns {HTMLElement | undefined}
 */
function cellAt(i, j) {
  return i <= j ? square[i]?.[j] : undefined;
}

/**
 * @param {import("./api.js").Cell} cell
 * @param {number} step
 * @returns {HTMLElement}
 */
function setUpCell({ i, j }, step) {
  const cell = Object.assign(square[i][j], { className: "cell" });
  Object.assign(cell.dataset, { i, j });
  cell.onclick = () => stepper.go(step);
  cell.onkeydown = (event) => {
    const arrow = arrows[event.key];
    if (!arrow || hasModifier(event)) return;
    event.preventDefault();
    const neighbour = cellAt(i + arrow[0], j + arrow[1]);
    neighbour?.click();
    neighbour?.focus({ preventScroll: true });
    byId("table-stage").scrollIntoView({ block: "nearest" });
  };
  return cell;
}

/** @param {number} step */
function draw(step) {
  const current = lesson.cells[step];
  const done = step >= lesson.cells.length - 1;
  say(byId("table-says"), wordsAt(step));
  byId("path-legend").hidden = !done;
  if (!current) return subRow.replaceChildren();

  const afterLeft = cellAt(current.i + 1, current.j);
  const afterRight = cellAt(current.i, current.j - 1);
  cells.forEach((cell, k) => {
    const filled = k <= step;
    if (filled !== cell.hasChildNodes()) cell.textContent = filled ? withMinus(lesson.cells[k].value) : "";
    cell.classList.toggle("current", k === step);
    cell.classList.toggle("path", done && lesson.cells[k].onPath);
    cell.tabIndex = k === step ? 0 : -1;
    if (cell === afterLeft) cell.dataset.after = "L";
    else if (cell === afterRight) cell.dataset.after = "R";
    else delete cell.dataset.after;
  });
  drawSubRow(current);
  showInFrame(byId("grid-frame"), afterLeft, afterRight, cells[step]);
}

/**
 * Draws the row with a[i..j] marked, on one line. If that is too long it draws only the two ends, or else nothing.
 * @param {import("./api.js").Cell} cell
 */
function drawSubRow({ i, j }) {
  const coins = lesson.nums.map((value, k) => coin(value, i <= k && k <= j ? "" : "outside", `a[${k}]`));
  const ends = [coins[i], ...(j - i > 1 ? [make("li", "gap", "…")] : []), ...(j > i ? [coins[j]] : [])];
  for (const items of [coins, ends, []]) {
    subRow.replaceChildren(...items);
    if (subRow.scrollWidth <= subRow.clientWidth) return;
  }
}
