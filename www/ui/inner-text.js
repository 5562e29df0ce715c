// The text inside an element as a reader sees it. `innerText` is empty once there is a shadow root.

const BLOCKS = /^(DIV|P|PRE|LI|TR|H[1-6]|BLOCKQUOTE|FIGURE)$/;
/** Blogs add copy buttons to every `<pre>`. */
const IGNORED = "script, style, button, [slot]";

/** @param {Node} node @returns {string} */
export function textWithin(node) {
  let text = "";
  const breakLine = () => {
    if (text && !text.endsWith("\n")) text += "\n";
  };
  for (const child of node.childNodes) {
    if (child instanceof Text) text += child.data;
    if (!(child instanceof Element) || child.matches(IGNORED)) continue;
    const isBlock = BLOCKS.test(child.tagName);
    if (isBlock) breakLine();
    text += child.tagName === "BR" ? "\n" : textWithin(child) + (child.tagName === "TD" ? " " : "");
    if (isBlock) breakLine();
  }
  return text;
}
