// The editor: a plain field with line numbers, which keeps indentation and can mark a line.
import { byId, find } from "./dom.js";

const field = find("#source", HTMLTextAreaElement);
const leastLines = 10;

/** Whether Tab indents. It does not for a reader who is only passing through, or has pressed Esc. */
let takesTab = false;

function fit() {
  const count = field.value.split("\n").length;
  byId("line-numbers").textContent = Array.from({ length: count }, (_, k) => k + 1).join("\n");
  field.style.setProperty("--lines", String(Math.max(count, leastLines)));
  field.scrollTop = 0;
}

/** @returns {string} */
export const text = () => field.value;

/** @param {string} code which is not counted as a change */
export function show(code) {
  field.value = code;
  fit();
}

/** @param {string} code which counts as the reader's input */
export function replace(code) {
  field.value = code;
  field.dispatchEvent(new Event("input"));
}

/** @param {number} line from 1, or 0 for none */
export function mark(line) {
  byId("faulty-line").hidden = line === 0;
  byId("faulty-line").style.setProperty("--line-number", String(line));
}

/**
 * Types over the selection. Only execCommand leaves that for the browser's own Undo.
 * @param {string} typed
 */
function type(typed) {
  if (document.execCommand(typed ? "insertText" : "delete", false, typed)) return;
  field.setRangeText(typed, field.selectionStart, field.selectionEnd, "end");
  replace(field.value);
}

/** @returns {number} the offset of the line in which the selection starts */
const lineStart = () => field.value.slice(0, field.selectionStart).lastIndexOf("\n") + 1;

/** @returns {string} one level of indentation, as the code has it */
const level = () => field.value.match(/^(\t| {2,4})(?=\S)/m)?.[1] ?? "    ";

/** @param {boolean} isOutwards */
function indent(isOutwards) {
  const { selectionStart, selectionEnd } = field;
  if (!isOutwards && selectionStart === selectionEnd) return type(level());
  const start = lineStart();
  const end = selectionStart === selectionEnd ? `${field.value}\n`.indexOf("\n", start) : selectionEnd;
  const lines = field.value.slice(start, end);
  const moved = isOutwards
    ? lines.replace(new RegExp(`^(\\t| {1,${level().length}})`, "gm"), "")
    : lines.replace(/^(?=.)/gm, level());
  if (moved === lines) return;
  field.setSelectionRange(start, end);
  type(moved);
  const caret = Math.max(start, selectionEnd + moved.length - lines.length);
  field.setSelectionRange(selectionStart === selectionEnd ? caret : start, caret);
}

let isTyping = false; // Safari tells of what execCommand types as it does of a key

// A phone's keyboard sends no keys, but it does send this.
field.onbeforeinput = (event) => {
  const before = field.value.slice(lineStart(), field.selectionStart);
  const isIndentation = /^ +$/.test(before) && field.selectionStart === field.selectionEnd;
  takesTab = true;
  if (isTyping || !event.cancelable) return;
  isTyping = true;
  if (event.inputType === "insertLineBreak" || event.inputType === "insertParagraph") {
    event.preventDefault();
    type(`\n${before.match(/^[ \t]*/)?.[0]}${/[:{]\s*$/.test(before) ? level() : ""}`);
  } else if (event.inputType === "deleteContentBackward" && isIndentation) {
    event.preventDefault();
    field.selectionStart -= before.length % level().length || level().length;
    type("");
  }
  isTyping = false;
};

field.oninput = fit;
field.onclick = () => (takesTab = true);
field.onblur = () => (takesTab = false);

field.onkeydown = (event) => {
  if (event.key === "Escape") takesTab = false;
  if (event.key !== "Tab" || !takesTab || event.ctrlKey || event.altKey || event.metaKey) return;
  event.preventDefault();
  indent(event.shiftKey);
};
