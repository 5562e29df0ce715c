// HTML that means the same after Liquid, Markdown or MDX has read it. All typed text is escaped here.

/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */

/** Braces begin a tag in Liquid and in Hugo, and an expression in MDX. */
const SPECIAL_IN_HTML = /[&<>"{}]/g;
/** MDX reads Markdown inside an element too. */
const SPECIAL_IN_MARKDOWN = /[&<>"{}*_`~$[\\]/g;

/** @param {string} symbol */
const reference = (symbol) => (symbol === "&" ? "&amp;" : `&#${symbol.charCodeAt(0)};`);

/** @param {string} text */
export const escaped = (text) => text.replace(SPECIAL_IN_HTML, reference);

/** Each begins with a space. @param {Attributes} values */
export function attributes(values) {
  const written = Object.entries(values).map(([name, value]) => {
    if (value === true) return ` ${name}`;
    return value ? ` ${name}="${escaped(String(value))}"` : "";
  });
  return written.join("");
}

/**
 * The picture stands in for it. It is written on one line, since in Markdown a line of its own may be a heading, a list or the end of the HTML.
 * @param {string} text
 */
export function preformatted(text) {
  const lines = text.replace(/[\r\n]+$/, "").split(/\r\n?|\n/);
  return `<pre hidden>${lines.map((line) => line.replace(SPECIAL_IN_MARKDOWN, reference)).join("<br />")}</pre>`;
}
