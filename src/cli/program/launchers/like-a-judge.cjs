// Lets a program find its input as it does on a judge, whatever system this is.

const fs = require("node:fs");

// Many programs read a file of their own unless this says "linux".
Object.defineProperty(process, "platform", { value: "linux" });

// Windows has no /dev/stdin, and Baekjoon also accepts "dev/stdin" and "./dev/stdin".
const { readFileSync } = fs;
fs.readFileSync = (path, options) =>
  readFileSync(/^\.?\/?dev\/stdin$/.test(String(path)) ? 0 : path, options);
