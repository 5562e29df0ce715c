// The sandbox's worker for JavaScript.

import { runJavaScript } from "../workbench/my-code/check/runners/javascript.js";
import { serveRunner } from "../workbench/my-code/check/runners/serve.js";

serveRunner(() => runJavaScript);
