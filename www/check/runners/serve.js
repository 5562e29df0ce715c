// A runner's side of its conversation with the page.

/** @import { Files, Run } from "./protocol.js" */

/**
 * Says `{}` once it has started, or `{ error }`, and then answers each request.
 * @param {(files: Files) => Run | Promise<Run>} start
 */
export function serve(start) {
  self.onmessage = async ({ data: files, ports: [port] }) => {
    try {
      const run = await start(files);
      port.onmessage = async ({ data }) => port.postMessage(await run(data));
      port.postMessage({});
    } catch (error) {
      port.postMessage({ error: String(error) });
    }
  };
}
