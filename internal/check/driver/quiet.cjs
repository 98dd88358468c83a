// Switches printing off, but for a program's answers.
"use strict";
const forErrors = ["error", "warn", "trace"];
const forOutput = process.env.WINNER_FUNCTIONS ? ["log", "info", "debug", "table", "dir"] : [];
for (const name of [...forErrors, ...forOutput]) Reflect.set(console, name, () => {});
if (process.env.WINNER_FUNCTIONS) process.stdout.write = () => true;
