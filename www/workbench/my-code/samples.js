// Small inputs that the checker made when the page was built, so that the page needs no generators.

import SAMPLES from "../../../build/samples.js";

/** @import { Mistake } from "../../../build/core.js" */

/** @param {string} rules */
const samplesOf = (rules) => SAMPLES.find((it) => it.rules === rules);

/** @param {string} rules */
export const edgeCases = (rules) => samplesOf(rules)?.edgeCases ?? [];

/** None where no small input exposes the mistake. @param {string} rules @param {Mistake} mistake */
export const exposingInput = (rules, mistake) =>
  samplesOf(rules)?.exposures.find(([id]) => id === mistake)?.[1];
