// A runner's start in the sandbox.

import { serve } from "../../../../core/protocol.js";

/** @import { Files, Functions, Run } from "./runner.js" */

/** The frame's one message hands over the port to the page. @param {(files: Files) => Run | Promise<Run>} load */
export function serveRunner(load) {
  /** @type {Run} */
  let run;
  /** @type {Functions} */
  const functions = {
    async start(files) {
      run = await load(files);
    },
    run: (request) => run(request),
  };
  self.onmessage = ({ ports: [port] }) => serve(port, functions);
}
