// Writes the package's type declarations into dist/, from what defines each entry.

import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { Extractor, ExtractorConfig } from "@microsoft/api-extractor";

/** Declarations for public-types.ts and all that it imports, laid out as in the checkout. */
function emitDeclarations() {
  const flags = "--ignoreConfig --allowJs --noCheck --declaration --emitDeclarationOnly";
  const places = "--rootDir . --outDir build/types xtask/public-types.ts";
  const args = ["node_modules/typescript/bin/tsc", ...`${flags} ${places}`.split(" ")];
  execFileSync(process.execPath, args, { stdio: "inherit" });
  mkdirSync("build/types/build", { recursive: true });
  copyFileSync("build/core.d.ts", "build/types/build/core.d.ts");
}

/** index.d.ts: the public names in one file, without the rest of the core. */
function bundleDeclarations() {
  const entry = "build/types/xtask/public-types.d.ts";
  const compilerOptions = { module: "nodenext", lib: ["es2023"], types: [], skipLibCheck: true };
  const config = ExtractorConfig.prepare({
    configObject: {
      projectFolder: resolve(),
      mainEntryPointFilePath: resolve(entry),
      compiler: { overrideTsconfig: { compilerOptions, files: [entry] } },
      dtsRollup: { enabled: true, untrimmedFilePath: resolve("dist/index.d.ts") },
      newlineKind: "lf",
      // A type that a public name needs is declared public on purpose, or the build fails.
      messages: { extractorMessageReporting: { "ae-forgotten-export": { logLevel: "error" } } },
    },
    packageJsonFullPath: resolve("package.json"),
  });
  const { succeeded } = Extractor.invoke(config, {
    // Its notice that our TypeScript is newer than its own is no fault.
    messageCallback: (message) => {
      message.handled = message.logLevel === "info";
    },
  });
  if (!succeeded) throw new Error("the declarations could not be bundled");
}

/** element.d.ts, from the custom-elements manifest. */
function elementTypes() {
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

emitDeclarations();
bundleDeclarations();
writeFileSync("dist/element.d.ts", elementTypes());
