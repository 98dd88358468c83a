// The workshop: the reader's code in each language, and its buttons. All that checks code is in the folder
// check, and is loaded at the first press of one of them.
import { byId, find } from "./dom.js";
import * as editor from "./editor.js";

/** @type {{title: string, code: Record<string, string>}[]} one for each problem */
const starters = JSON.parse(byId("starters").textContent ?? "");
const startFrom = find("#start-from", HTMLSelectElement);
const picker = find("#file", HTMLInputElement);
const workshop = byId("workshop");

/** The language of each extension. */
const extensions = Object.entries({
  python: /\.py3?$/i, javascript: /\.[cm]?js$/i, java: /\.java$/i, cpp: /\.(cpp|cc|cxx)$/i, c: /\.c$/i,
  typescript: /\.ts$/i, go: /\.go$/i, rust: /\.rs$/i,
});

/** Starts the keys under which code is saved. They are a stored format: see docs/compatibility.md. */
const keys = "winner.code.v1.";

/** @type {Record<string, string>} the code that could not be saved, in each language */
const unsaved = {};
let language = "";
/** @type {typeof import("./check/session.js") | undefined} */
let session;

/**
 * @param {string} name
 * @returns {string | null}
 */
function saved(name) {
  try {
    return localStorage.getItem(keys + name);
  } catch {
    return null;
  }
}

/** @returns {string | null} the one in which the reader last wrote */
export const lastLanguage = () => saved("language");

byId("source").addEventListener("input", () => {
  try {
    localStorage.setItem(keys + language, editor.text());
    localStorage.setItem(`${keys}language`, language);
    delete unsaved[language];
  } catch {
    unsaved[language] = editor.text();
    byId("about-saving").textContent = "This browser will not save your code, so copy it before you leave.";
  }
  session?.followEditor();
});

/**
 * Puts the workshop in a language's panel, if the page can run that.
 * @param {string} next
 */
export function showWorkshop(next) {
  if (next === language || !(next in starters[0].code)) return;
  language = next;
  session?.forget();
  const panel = byId(`starter-${language}`);
  panel.append(workshop);
  workshop.hidden = false;
  byId("source-name").textContent = panel.dataset.file ?? "";
  byId("about-python").hidden = language !== "python";
  byId("put-back").hidden = true;
  editor.show(unsaved[language] ?? saved(language) ?? starters[0].code[language]);
}

/** @param {string} code takes the place of the reader's, which can be had back */
function replaceWith(code) {
  const [old, button] = [editor.text(), byId("put-back")];
  session?.forget();
  editor.replace(code);
  if (starters.some((starter) => starter.code[language] === old)) return; // which is no loss
  button.hidden = false;
  button.onclick = () => {
    button.hidden = true;
    replaceWith(old);
  };
}

/** @param {string} message */
function complain(message) {
  byId("check-error").textContent = message;
  byId("check-error").scrollIntoView({ block: "nearest" });
}

startFrom.onchange = () => {
  replaceWith(starters[startFrom.selectedIndex - 1].code[language]);
  startFrom.selectedIndex = 0;
};

byId("open").onclick = () => picker.click();
picker.onchange = () => {
  const [file] = picker.files ?? [];
  if (!file) return;
  picker.value = "";
  const written = extensions.find(([, pattern]) => pattern.test(file.name))?.[0] ?? language;
  if (!(written in starters[0].code)) {
    const name = /^\w[\w.-]*$/.test(file.name) ? file.name : byId(`starter-${written}`).dataset.file;
    const what = byId(`starter-${written}`).ariaLabel;
    return complain(`That file is ${what}, and this page runs only Python and JavaScript. Run: winner check ${name}`);
  }
  if (file.size > 2 ** 17) return complain("That file is too large: the page takes 64 KiB of code.");
  const reader = new FileReader();
  reader.onerror = () => complain("That file could not be read.");
  reader.onload = () => {
    if (String(reader.result).includes("\0")) return complain("That file is not text. Open a .py or a .js file.");
    byId("check-error").textContent = "";
    find(`[aria-controls=starter-${written}]`, HTMLElement).click(); // its tab
    replaceWith(String(reader.result));
  };
  reader.readAsText(file);
};

/** @param {string} [row] the reader's own, in place of a whole check */
async function run(row) {
  try {
    if (!session) byId("progress").textContent = "Loading the checker…";
    session ??= await import("./check/session.js");
  } catch {
    byId("progress").textContent = "";
    return complain("The checker did not load. Check your connection, and reload the page.");
  }
  session.start({ language, code: editor.text(), row }, complain);
}

byId("run-check").onclick = () => run();
byId("recheck").onclick = () => run();
byId("own-row-form").onsubmit = (event) => {
  event.preventDefault();
  const field = find("#own-row", HTMLInputElement);
  run((field.value = field.value.trim() || field.placeholder));
};
