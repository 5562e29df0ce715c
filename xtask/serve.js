// Serves dist/ on loopback.

import { context } from "esbuild";

const host = "127.0.0.1";
const { port } = await (await context({})).serve({ servedir: "dist", host });
console.log(`The playground is at http://${host}:${port}/ (Ctrl+C stops it)`);
