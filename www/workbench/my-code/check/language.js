// Tells a program's language from its text.

/** @typedef {"python" | "javascript" | "java" | "cpp"} ProgramLanguage */

/** Lines that only one of the languages has. @type {Record<ProgramLanguage, RegExp>} */
const SIGNS = {
  python:
    /^\s*(from [\w.]+ import |import [\w., ]+$|def \w+\(|(if|elif|for|while|class) .*:\s*$|print\()|\binput\(\)/gm,
  javascript: /\b(require\(|console\.log|function\b\s*\w*\(|(const|let|var) [\w[{][^;(]*=)|=>/g,
  java: /\b(import java\.|public (static|class|int)|System\.(in|out)|new \w+<)|\w\[\] \w/g,
  cpp: /#include|\busing namespace|\bstd::|\bint main\(|\b(vector|queue|pair)<|^\s*public:/gm,
};

/** Python until another language has more signs. @param {string} source */
export function languageOf(source) {
  const languages = /** @type {ProgramLanguage[]} */ (Object.keys(SIGNS));
  const signs = (/** @type {ProgramLanguage} */ it) => source.match(SIGNS[it])?.length ?? 0;
  return languages.reduce((best, it) => (signs(it) > signs(best) ? it : best));
}
