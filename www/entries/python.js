// The sandbox's worker for Python.

import { startPython } from "../workbench/my-code/check/runners/python.js";
import { serveRunner } from "../workbench/my-code/check/runners/serve.js";

serveRunner(startPython);
