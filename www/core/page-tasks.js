// The tasks that need the reader or the diagnosis.

import { Diagnoser, read, Search } from "../../build/core.js";
import { STARTERS } from "./work.js";

STARTERS.diagnose = ({ problem, output }) => new Diagnoser(problem, output);

STARTERS.reread = ({ text, rules }) =>
  new Search({ cases: read(text, { rules }).scene.cases, traced: false });
