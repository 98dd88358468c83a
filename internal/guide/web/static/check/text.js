// Builders for text that may be the reader's own, and so must stay exactly as it is.

/**
 * Is make of dom.js, without the typesetting.
 * @param {string} tag
 * @param {string} className
 * @param {...(Node | string)} children
 * @returns {HTMLElement}
 */
export function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

/**
 * @param {string} text
 * @returns {(Node | string)[]} it, with what stands between back quotes set as code
 */
export const prose = (text) => text.split(/`([^`]+)`/).map((piece, k) => (k % 2 ? element("code", "", piece) : piece));
