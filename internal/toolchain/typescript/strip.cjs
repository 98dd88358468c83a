// Writes each TypeScript file in and under this folder as JavaScript, with blanks in place
// of its types, so that every line keeps its number.
"use strict";
const fs = require("fs");

/** @type {(code: string, options: { sourceUrl: string }) => string} */
const stripTypes = Reflect.get(require("module"), "stripTypeScriptTypes");

for (const name of fs.readdirSync(".", { recursive: true, encoding: "utf8" })) {
  if (!name.endsWith(".ts") || name.endsWith(".d.ts")) continue;
  try {
    const code = stripTypes(fs.readFileSync(name, "utf8"), { sourceUrl: name });
    // Node does not guess the extension of a module's import.
    fs.writeFileSync(name.replace(/ts$/, "js"), code.replace(/(\bfrom\s*["']\.[^"']*?)(\.[jt]s)?(["'])/g, "$1.js$3"));
  } catch (error) {
    const { message, stack } = Object(error);
    console.error(`${name}:${(/:(\d+)\n/.exec(stack) || [0, 1])[1]}: error: ${message}`);
    process.exitCode = 1;
  }
}
