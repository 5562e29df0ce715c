// Where the playground is hosted, as readers would reach it.

/** Empty where the script is inside its page or inside another bundle. */
const scriptAddress = globalThis.document?.currentScript?.getAttribute("src") ?? "";

/** The folder that the script came from, or else the page that it is in. */
export const ownAddress = () =>
  scriptAddress
    ? new URL(scriptAddress, document.baseURI).href.replace(/[^/?]*(\?.*)?$/, "")
    : location.href.replace(/[?#].*/, "");

/**
 * The playground's page, from its address or its folder's, as a person would type either.
 * @param {string} typed
 */
export function pageAt(typed) {
  const [, scheme = "https://", rest] = /^(\w+:\/\/)?([^?#]*)/.exec(typed.trim()) ?? [];
  const address = scheme + rest;
  if (!/^(https?:\/\/[^/.\s]\S*$|file:)/i.test(address) || !URL.canParse(address)) return undefined;
  const page = new URL(address);
  const folder = page.pathname.replace(/\/((embed|post)\.html|bfs-playground\.js)?$/, "");
  page.pathname = /\.html?$/.test(folder) ? folder : `${folder}/index.html`;
  return page;
}

/** @param {URL} page */
export const isLocal = ({ protocol, hostname }) =>
  protocol === "file:" || /^((.+\.)?localhost|127(\.\d+)+|0\.0\.0\.0|\[::1\])$/.test(hostname);
