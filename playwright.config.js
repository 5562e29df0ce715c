import { defineConfig } from "@playwright/test";

const DISABLED_FEATURES = [
  // Every new window would load its address bar's pages, which takes longer than most tests.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxFullPopup",
  // And would start a renderer that no test uses.
  "SpareRendererForSitePerProcess",
  // This list replaces Playwright's own, of which these change how a page loads and takes input.
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsUpgrades",
  "PaintHolding",
  "ThirdPartyStoragePartitioning",
];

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
      args: [
        // Nothing but loopback is ever reached: the proxy is a closed port.
        "--disable-quic",
        "--proxy-server=127.0.0.1:9",
        `--disable-features=${DISABLED_FEATURES}`,
      ],
    },
  },
});
