// Firefox and WebKit as the system has them, each behind the few calls that a smoke test needs.

import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import puppeteer from "puppeteer-core";
import { Capabilities, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { Pointer } from "selenium-webdriver/lib/input.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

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
    tap: (x, y) => page.touchscreen.tap(x, y),
    close: () => browser.close(),
  };
}

async function webKit(driverPath) {
  const port = await findFreePort("127.0.0.1");
  // A group of its own, so that the display and the browser end with it.
  const driver = spawn("xvfb-run", ["-a", driverPath, `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  const close = () => process.kill(-driver.pid);
  try {
    const server = `http://127.0.0.1:${port}`;
    await waitForServer(server, 60_000);
    const session = WebDriver.createSession(
      new Executor(new HttpClient(server)),
      new Capabilities(),
    );
    await session.getSession();
    return {
      goto: (url) => session.get(url),
      evaluate: (action, argument = null) => session.executeScript(action, argument),
      click: (x, y) => session.actions({ async: true }).move({ x, y }).click().perform(),
      tap(x, y) {
        const finger = new Pointer("finger", Pointer.Type.TOUCH);
        const actions = [finger.move({ x, y, duration: 0 }), finger.press(), finger.release()];
        return session
          .actions({ async: true })
          .insert(finger, ...actions)
          .perform();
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
