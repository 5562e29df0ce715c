// The worker of the whole script: the player's, with further tasks.

import "../core/page-tasks.js";
import "./player-worker.js";
