// The package's type declarations, made from what defines each entry.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

/** An exported type with its comment: an alias on one line, or an interface. */
const DECLARATION =
  /^(?:\/\*\*(?:(?!\*\/)[\s\S])*\*\/\n)?export (?:type (\w+) .*|interface (\w+) \{[\s\S]*?\n\})/gm;

/** @param {string} code */
const withoutComments = (code) => code.replace(/\/\*[\s\S]*?\*\//g, "");

/**
 * `code`, after those of the core's types that it needs. The rest of the core is not public.
 * @param {string} code
 */
function withCoreTypes(code) {
  const declarations = [...readFileSync("build/core.d.ts", "utf8").matchAll(DECLARATION)];
  const parts = new Set([code]);
  for (const part of parts) {
    const words = withoutComments(part).match(/\w+/g);
    for (const [text, alias, name = alias] of declarations) {
      if (words.includes(name)) parts.add(text);
    }
  }
  return [...parts].reverse().join("\n\n");
}

/** index.d.ts, from the JSDoc of www/api.js and the types that Rust declares. */
export function functionTypes() {
  const flags = "--ignoreConfig --allowJs --noCheck --declaration --emitDeclarationOnly";
  const places = "--rootDir . --outDir build/types www/api.js";
  const args = ["node_modules/typescript/bin/tsc", ...`${flags} ${places}`.split(" ")];
  execFileSync(process.execPath, args, { stdio: "inherit" });
  const emitted = readFileSync("build/types/www/api.d.ts", "utf8");
  // The imports go, and so do the types that JSDoc repeats.
  return withCoreTypes(
    emitted.replace(
      /^(import |\/\*\* @(import|typedef) | \* @(param|returns) \{.*\}( \S+)?$).*\n/gm,
      "",
    ),
  );
}

/** element.d.ts, from the custom-elements manifest. */
export function elementTypes() {
  const manifest = JSON.parse(readFileSync("www/static/custom-elements.json", "utf8"));
  const [{ name, description, tagName, members, events }] = manifest.modules[0].declarations;
  const signature = (member) => {
    if (member.kind === "field") {
      return `${member.readonly ? "readonly " : ""}${member.name}: ${member.type.text}`;
    }
    const parameters = member.parameters.map(({ name, type }) => `${name}: ${type.text}`);
    return `${member.name}(${parameters.join(", ")}): ${member.return.type.text}`;
  };
  const list = (items, indent, declare) =>
    items.map((it) => `${indent}/** ${it.description} */\n${indent}${declare(it)};`).join("\n");
  return `import type { Solution } from "./index.js";

/** ${description} */
export interface ${name} extends HTMLElement {
${list(members, "  ", signature)}
}

declare global {
  interface HTMLElementTagNameMap {
    "${tagName}": ${name};
  }
  interface GlobalEventHandlersEventMap {
${list(events, "    ", (event) => `"${event.name}": ${event.type.text}`)}
  }
}
`;
}
