// Errors that JavaScript raises in the core's name.

/** @import { ErrorDetail } from "../../build/core.js" */

/** An error like the core's own. @param {string} code @param {string} message @param {ErrorDetail} [detail] */
export const inputError = (code, message, detail) =>
  Object.assign(new Error(message), { name: "InputError", code, detail });
