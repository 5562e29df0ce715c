// The playground as one file. The build and the Share dialog both make theirs here.

/**
 * @param {string} page the hosted page, or the frame's
 * @param {string} script what that page loads
 * @param {string} attributes and `content` are markup, which opens the element on a board
 */
export function standalone(page, script, attributes = "", content = "") {
  // Functions, since `$` means something in a replacement string.
  return page
    .replace(/(data-page="\w+")>/, (_, last) => `${last}${attributes}>${content}`)
    .replace(/<script [^>]+>/, () => `<script>${script}`);
}
