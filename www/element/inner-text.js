// The text inside an element as a reader sees it. `innerText` is empty once there is a shadow root.

const BLOCKS = /^(DIV|P|PRE|LI|TR|H[1-6]|BLOCKQUOTE|FIGURE)$/;
/** Blogs add copy buttons to every `<pre>`. */
const IGNORED = "script, style, svg, button, [slot]";

/** @param {Node} root */
export function textWithin(root) {
  let text = "";
  /** Editors follow a tag that ends a line with a line break of their own, which is no blank line. */
  let isAfterTag = false;
  const endLine = () => {
    if (text && !text.endsWith("\n")) text += "\n";
    isAfterTag = text !== "";
  };
  /** @param {Node} node */
  const walk = (node) => {
    if (node instanceof Text) {
      text += isAfterTag ? node.data.replace(/^\s*\n([ \t]+$)?/, "") : node.data;
      isAfterTag &&= !node.data.trim();
    }
    if (!(node instanceof Element) || node.matches(IGNORED)) return;
    const { tagName } = node;
    if (BLOCKS.test(tagName)) endLine();
    node.childNodes.forEach(walk);
    if (tagName === "BR") text += "\n";
    if (tagName === "TD") text += " ";
    if (BLOCKS.test(tagName) || tagName === "BR") endLine();
  };
  root.childNodes.forEach(walk);
  return text;
}
