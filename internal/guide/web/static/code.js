// The starters and the samples: tabs that choose one language for both, and buttons that copy.
import { lastLanguage, showWorkshop } from "./check.js";
import { hasModifier } from "./dom.js";
import { recall, store } from "./work.js";

const tabs = [...document.querySelectorAll("button")].filter((button) => button.role === "tab");
const panels = [...document.querySelectorAll("div")].filter((div) => div.role === "tabpanel");

/** @param {HTMLElement} chosen a tab */
function select(chosen) {
  const { language } = chosen.dataset;
  const top = chosen.getBoundingClientRect().top;
  store("language", language);
  for (const tab of tabs) {
    tab.ariaSelected = String(tab.dataset.language === language);
    tab.tabIndex = tab.dataset.language === language ? 0 : -1;
  }
  for (const panel of panels) panel.hidden = panel.dataset.language !== language;
  showWorkshop(language ?? "");
  scrollBy(0, chosen.getBoundingClientRect().top - top); // a panel above it may have changed in height
}

/**
 * @param {Element} code
 * @returns {Promise<boolean>} whether it was copied; if not, it is left selected
 */
async function copy(code) {
  try {
    await navigator.clipboard.writeText(code.textContent ?? "");
    return true;
  } catch {
    // A page that came over plain HTTP has no navigator.clipboard, but may still copy its selection.
    getSelection()?.selectAllChildren(code);
    if (!document.execCommand("copy")) return false;
    getSelection()?.removeAllRanges();
    return true;
  }
}

export function setUpCode() {
  for (const tab of tabs) {
    const list = tabs.filter((other) => other.parentElement === tab.parentElement);
    tab.onclick = () => select(tab);
    tab.onkeydown = (event) => {
      const { key } = event;
      if (hasModifier(event) || (key !== "ArrowLeft" && key !== "ArrowRight")) return;
      const next = list[(list.indexOf(tab) + (key === "ArrowLeft" ? list.length - 1 : 1)) % list.length];
      select(next);
      next.focus();
    };
  }
  const language = recall("language") ?? lastLanguage();
  select(tabs.find((tab) => tab.dataset.language === language) ?? tabs[0]);

  for (const listing of document.querySelectorAll(".listing")) {
    const [button, code] = [listing.querySelector("button"), listing.querySelector("code")];
    if (!button || !code) continue;
    button.onclick = async () => {
      button.textContent = (await copy(code)) ? "Copied" : "Selected: now copy it";
      window.setTimeout(() => (button.textContent = "Copy"), 4000);
    };
  }
}
