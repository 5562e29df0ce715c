// Where the playground is hosted, as readers would reach it. Only text is looked at: nothing is fetched.

import { readStored, writeStored } from "../../ui/storage.js";
import { isIntact } from "./source.js";

/**
 * @typedef {"page" | "script" | "frame"} Resource a file that a snippet points at
 * @typedef {Partial<Record<Resource, URL>>} Addresses
 */

const STORAGE_KEY = "bfs-playground-address";

/** Empty where the script is inside its page, or is run as a module. */
const loadedFrom = globalThis.document?.currentScript?.getAttribute("src") ?? "";

/** bfs-figure.js marks the scripts that it fetches, and the rest of the playground lies beside it. */
const isFetched = globalThis.document?.currentScript?.hasAttribute("data-fetched");

/** Hosts that only their own machine or network can reach. `URL` has written each in its usual form. */
const PRIVATE_HOSTS = [
  /^[^.:]+$/,
  /\.(localhost|local|lan|internal|home\.arpa)$/,
  /^(0|10|127)(\.\d+){3}$/,
  /^(192\.168|169\.254|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))(\.\d+){2}$/,
  /^\[(::1?\]|f[cd]\w\w:|fe[89ab]\w:)/,
];

/** @param {URL} address */
export const isPrivate = ({ protocol, hostname }) =>
  protocol === "file:" || PRIVATE_HOSTS.some((pattern) => pattern.test(hostname));

/**
 * The playground's page, from its address or its folder's, as a person would type either.
 * @param {string} typed
 */
function pageAt(typed) {
  const [, scheme = "https://", rest] = /^(\w+:\/\/)?([^?#]*)/.exec(typed.trim()) ?? [];
  const address = scheme + rest;
  if (!/^(https?:\/\/[^/.\s]\S*$|file:)/i.test(address) || !URL.canParse(address)) return undefined;
  const page = new URL(address);
  const folder = page.pathname.replace(
    /\/((embed|post|post\.ko)\.html|bfs-(playground|figure)(\.min)?\.js)?$/,
    "",
  );
  page.pathname = /\.html?$/.test(folder) ? folder : `${folder}/index.html`;
  return page;
}

/** Where each file is, if the whole playground is at an address. @param {string} typed @returns {Addresses} */
export function addressesAt(typed) {
  const page = pageAt(typed);
  return page
    ? { page, script: new URL("bfs-figure.js", page), frame: new URL("embed.html", page) }
    : {};
}

/**
 * The copy that is running: the address to suggest, and the files that are known to be there.
 * @param {HTMLElement} host
 * @returns {{ address: string, known: Addresses }}
 */
export function ownCopy(host) {
  if (!isIntact()) return { address: "", known: {} };
  if (loadedFrom) {
    const script = new URL(loadedFrom, document.baseURI);
    const address = script.href.replace(/[^/?]*(\?.*)?$/, "");
    // A post may have uploaded the script alone.
    return { address, known: host.dataset.page || isFetched ? addressesAt(address) : { script } };
  }
  if (!host.dataset.page) return { address: "", known: {} };
  const address = location.href.replace(/[?#].*/, "");
  return { address, known: { page: new URL(address) } };
}

/** An embed stores nothing in the browser. @param {HTMLElement} host */
const hasMemory = (host) => host.dataset.page === "full";

/** The address that was last typed, if any. @param {HTMLElement} host */
export const recallAddress = (host) => (hasMemory(host) && readStored(STORAGE_KEY)) || undefined;

/** @param {HTMLElement} host @param {string} typed */
export function keepAddress(host, typed) {
  if (hasMemory(host)) writeStored(STORAGE_KEY, typed.trim());
}
