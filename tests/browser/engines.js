// Firefox and WebKit as the system has them, each behind the three calls that a smoke test needs.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:net";
import { delimiter, join } from "node:path";
import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";

const onPath = (name) =>
  process.env.PATH.split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);

async function firefox(executablePath) {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    timeout: 120_000,
    // Nothing but loopback is ever reached: the proxy is a closed port.
    extraPrefsFirefox: {
      "network.proxy.type": 1,
      "network.proxy.http": "127.0.0.1",
      "network.proxy.http_port": 9,
      "network.proxy.ssl": "127.0.0.1",
      "network.proxy.ssl_port": 9,
    },
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    evaluate: (action, argument) => page.evaluate(action, argument),
    click: (x, y) => page.mouse.click(x, y),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function webKit(driverPath) {
  const port = await freePort();
  // A group of its own, so that the display and the browser end with it.
  const driver = spawn("xvfb-run", ["-a", driverPath, `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  const close = () => process.kill(-driver.pid);
  const send = async (path, body) => {
    const request = body && { method: "POST", body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  try {
    await expect(() => send("/status")).toPass({ timeout: 60_000 });
    const session = `/session/${(await send("/session", { capabilities: {} })).sessionId}`;
    return {
      goto: (url) => send(`${session}/url`, { url }),
      evaluate: (action, argument = null) =>
        send(`${session}/execute/sync`, {
          script: `return (${action})(...arguments)`,
          args: [argument],
        }),
      click(x, y) {
        const [down, up] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
        const actions = [{ type: "pointerMove", x, y }, down, up];
        return send(`${session}/actions`, { actions: [{ type: "pointer", id: "mouse", actions }] });
      },
      close,
    };
  } catch (error) {
    close();
    throw error;
  }
}

export const ENGINES = [
  {
    name: "Firefox",
    needs: "firefox on PATH, or FIREFOX set to it",
    program: process.env.FIREFOX ?? onPath("firefox-esr") ?? onPath("firefox"),
    launch: firefox,
  },
  {
    name: "WebKit",
    needs: "WebKitWebDriver and xvfb-run on PATH",
    program: onPath("xvfb-run") && onPath("WebKitWebDriver"),
    launch: webKit,
  },
];
