// A worker that can reach nothing. It is started by a sandboxed frame, so it has an origin of its
// own, with no storage and no way into the page, and it inherits the frame's policy, which allows
// no request of any kind. Neither needs a header from the host.

/** @import { Files } from "./runners/protocol.js" */

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:";

const FRAME = `<!doctype html>
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<script>
onmessage = ({ data: { script, files }, ports: [port, errors] }) => {
  self.worker = new Worker(URL.createObjectURL(script));
  worker.onerror = ({ message }) => errors.postMessage({ error: message ?? "Worker" });
  worker.postMessage(files, [port]);
};
</script>`;

/**
 * The worker's first message is `files`, with the other end of `port`.
 * @param {BlobPart[]} scripts
 * @param {Files} files
 */
export function openSandbox(scripts, files) {
  const { port1, port2 } = new MessageChannel();
  // A worker that cannot start says nothing itself, so the frame speaks for it.
  const errors = new MessageChannel();
  const script = new Blob(scripts, { type: "text/javascript" });
  const frame = document.createElement("iframe");
  frame.sandbox.add("allow-scripts");
  frame.hidden = true;
  frame.srcdoc = FRAME;
  frame.onload = () =>
    frame.contentWindow?.postMessage({ script, files }, "*", [port2, errors.port2]);
  document.body.append(frame);
  return {
    port: port1,
    errors: errors.port1,
    /** A worker ends with its frame, even in the middle of a loop. */
    close() {
      port1.close();
      errors.port1.close();
      frame.remove();
    },
  };
}
