/** @file Starts the assistant. */

import { remembered } from "../settings.js";
import { openAddress } from "./address.js";
import { byId } from "./dom.js";
import { listenToKeyboard } from "./keyboard.js";
import { openPicker } from "./picker.js";
import { rule } from "./rules.js";
import { draw } from "./screens.js";
import { changes, state } from "./state.js";

Object.assign(window, { floorcall: { rule } });

const darkSystem = matchMedia("(prefers-color-scheme: dark)");
const setTheme = () =>
  (document.documentElement.dataset.theme = remembered("theme") ?? (darkSystem.matches ? "dark" : "light"));
darkSystem.addEventListener("change", setTheme);
setTheme();

changes.addEventListener("change", draw);
window.addEventListener("hashchange", () => openAddress({ fromScreen: true }));
// Another tab, or a page visited before coming Back, may have changed the house or the log.
window.addEventListener("storage", ({ key }) => (state.screen === "log" || /:(house|book)$/.test(key ?? "")) && draw());
window.addEventListener("pageshow", ({ persisted }) => persisted && draw());
byId("game").addEventListener("click", openPicker);
listenToKeyboard();
openAddress({ fromScreen: false });
