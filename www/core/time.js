// Places in a recorded search.

/** @import { Time } from "../../build/core.js" */

/** Past the end of every search. @type {Time} */
export const END = Object.freeze({ step: 2 ** 32 - 1, part: 0 });

/** The time at which so many dequeues are finished. @param {number} step @returns {Time} */
export const afterStep = (step) => ({ step: Math.min(step, END.step), part: 0 });

/** How many dequeues have begun. @param {Time} time */
export const stepsBegun = ({ step, part }) => step + (part ? 1 : 0);

/** Negative if `a` comes first, and 0 if they are the same. @param {Time} a @param {Time} b */
export const compareTimes = (a, b) => a.step - b.step || a.part - b.part;
