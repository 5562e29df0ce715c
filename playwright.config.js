import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    launchOptions: {
      executablePath: process.env.CHROMIUM,
      // Nothing but loopback is ever reached: the proxy is a closed port.
      args: ["--disable-quic", "--proxy-server=127.0.0.1:9"],
    },
  },
});
