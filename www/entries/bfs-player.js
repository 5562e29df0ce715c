// bfs-player.js: what plays a scene. bfs-figure.js fetches it.

import { offer } from "../element/index.js";
import { Playground } from "../element/playground.js";

offer({ name: "player", play: (shell, before) => new Playground(shell, before) });
