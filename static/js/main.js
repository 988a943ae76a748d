import "./autosave.js";
import "./controls.js";
import "./dialog.js";
import "./search.js";
import "./socket.js";
import "./tabs.js";
import "./taps.js";
import "./progress.js";
