// Small builders. Text is only ever set as text, never parsed as HTML.

/**
 * @template {HTMLElement} T
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
export function find(selector, type) {
  const found = document.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`the page has no ${selector}`);
  return found;
}

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export const byId = (id) => find(`#${id}`, HTMLElement);

/**
 * Sets hyphens that stand for a minus as real ones.
 * @param {string} text
 * @returns {string}
 */
export const withMinus = (text) => text.replace(/(^|[^a-z])-(?=[\d ])/g, "$1−");

/**
 * Gives text real minus signs, and lets a long figure wrap between its groups of digits. helpers.go does the same.
 * @param {string} text
 * @returns {(Node | string)[]}
 */
function typeset(text) {
  const pieces = withMinus(text).replace(/\d+(,\d{3}){4,}/g, (figure) => figure.replaceAll(",", ",\0")).split("\0");
  return pieces.flatMap((piece, k) => (k === 0 ? [piece] : [document.createElement("wbr"), piece]));
}

/**
 * @param {HTMLElement} element
 * @param {string} text
 */
export function setText(element, text) {
  element.replaceChildren(...typeset(text));
}

/**
 * Makes an element whose text stays exactly as it is, as the reader's own must.
 * @param {string} tag
 * @param {string} className
 * @param {...(Node | string)} children
 * @returns {HTMLElement}
 */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/** @type {typeof element} makes one whose text is typeset */
export const make = (tag, className, ...children) =>
  element(tag, className, ...children.flatMap((child) => (typeof child === "string" ? typeset(child) : [child])));

/**
 * @param {string} text
 * @returns {(Node | string)[]} it, with what stands between back quotes set as code
 */
export const prose = (text) => text.split(/`([^`]+)`/).map((piece, k) => (k % 2 ? element("code", "", piece) : piece));

/**
 * Returns a list item: a coin with a caption under it.
 * @param {string} value
 * @param {string} look its classes
 * @param {...string} caption its lines
 * @returns {HTMLElement}
 */
export function coin(value, look, ...caption) {
  const lines = caption.filter(Boolean).map((line) => make("span", "", line));
  return make("li", "", make("span", `coin ${look}`, value), make("small", "", ...lines));
}

/**
 * Fills a table with its headers and empty cells.
 * @param {HTMLElement} grid
 * @param {string[]} lines the header of each
 * @param {string[]} columns
 * @returns {HTMLElement[][]} the cells of each line
 */
export function fillGrid(grid, lines, columns) {
  /** @type {(scope: string, text: string) => HTMLElement} */
  const header = (scope, text) => Object.assign(make("th", "", text), { scope });
  const head = make("tr", "", make("td", ""), ...columns.map((text) => header("col", text)));
  const cells = lines.map(() => columns.map(() => make("td", "")));
  const body = lines.map((text, i) => make("tr", "", header("row", text), ...cells[i]));
  grid.replaceChildren(make("thead", "", head), make("tbody", "", ...body));
  return cells;
}

/**
 * Scrolls a frame, and not the page, until some things in it show. If not all of them fit, the later ones do.
 * The frame's scroll-padding keeps them clear of its edges and of any headers that stick there.
 * @param {HTMLElement} frame
 * @param {...(Element | undefined)} things
 */
export function showInFrame(frame, ...things) {
  const outer = frame.getBoundingClientRect();
  const style = getComputedStyle(frame);
  const left = outer.left + parseFloat(style.scrollPaddingLeft);
  const top = outer.top + parseFloat(style.scrollPaddingTop);
  const right = outer.left + frame.clientWidth - parseFloat(style.scrollPaddingRight);
  const bottom = outer.top + frame.clientHeight - parseFloat(style.scrollPaddingBottom);
  for (const thing of things) {
    if (!thing) continue;
    const inner = thing.getBoundingClientRect();
    frame.scrollBy(
      Math.min(inner.left - left, Math.max(0, inner.right - right)),
      Math.min(inner.top - top, Math.max(0, inner.bottom - bottom)),
    );
  }
}

/**
 * Fills a stage's box of words. If they do not all fit, their end shows, since that has the conclusion.
 * @param {HTMLElement} box
 * @param {...(Node | string)} words
 */
export function say(box, ...words) {
  box.replaceChildren(make("p", "", ...words));
  box.scrollTop = box.scrollHeight;
}

/**
 * Sizes a box of words for the longest that it will hold, so that it need never grow. See .steady in stages.css.
 * @param {HTMLElement} box
 * @param {string[]} texts
 */
export function makeRoom(box, texts) {
  const longest = texts.reduce((a, b) => (b.length > a.length ? b : a), "");
  setText(/** @type {HTMLElement} */ (box.previousElementSibling), longest);
}

/**
 * @param {KeyboardEvent | MouseEvent} event
 * @returns {boolean} whether it is the browser's to handle, as Alt+Left and Ctrl+click are
 */
export const hasModifier = (event) => event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;

/**
 * Dims a button without taking the focus from it, as disabling would.
 * @param {HTMLElement} button
 * @param {boolean} usable
 */
export function setUsable(button, usable) {
  button.setAttribute("aria-disabled", String(!usable));
}
