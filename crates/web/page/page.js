// @ts-check
// Loads the game, and passes the document's events to it.

import init, { start } from "./fangkuai.js";
import { showControls } from "./controls.js";
import { watchPads } from "./pads.js";

/** @typedef {import("./fangkuai.js").Program} Program */

/** One more byte than the largest file that the game takes, which is enough for it to refuse one. */
const MOST_BYTES = 64 * 2 ** 20 + 1;
/** The browser keeps its own keys for reloading, full screen and its tools. */
const BROWSER_KEYS = ["F5", "F11", "F12"];

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const picker = /** @type {HTMLInputElement} */ (document.querySelector("input"));
const loading = /** @type {HTMLElement} */ (document.querySelector("#loading"));
const holder = /** @type {HTMLElement} */ (document.querySelector("#controls"));

/** @type {Program} */
let program;
/** @type {import("./controls.js").Control[]} */
let controls = [];

/** What the game asks of the page. It is in the middle of a call, so nothing here may call it. */
const page = {
  now: () => performance.now(),
  /** @type {(title: string, language: string) => void} */
  setTitle(title, language) {
    document.title = title;
    document.documentElement.lang = language;
  },
  clearControls() {
    controls = [];
    queueMicrotask(() => showControls(holder, controls, (key, down, stamp) => program.control(key, down, stamp)));
  },
  /** @type {(player: number, button: string, key: string, label: string) => void} */
  addControl(player, button, key, label) {
    controls.push({ player, button, key, label });
  },
  /** @type {(name: string, text: string) => void} */
  download(name, text) {
    const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
    queueMicrotask(() => Object.assign(document.createElement("a"), { href, download: name }).click());
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },
  /** @param {string} text */
  copy(text) {
    // Only a secure page may write to the clipboard.
    Promise.resolve().then(() => navigator.clipboard.writeText(text)).catch(() => prompt("fumen", text));
  },
  pickFile: () => queueMicrotask(() => picker.click()),
  /** @type {(question: string, text: string) => void} */
  askText(question, text) {
    setTimeout(() => {
      program.answer(prompt(question, text));
      // The release of the key that asked went to the dialog.
      program.blur(performance.now());
    });
  },
};

/** @param {KeyboardEvent} event */
function onKey(event) {
  const down = event.type === "keydown";
  const isShortcut = event.altKey || event.metaKey || (event.ctrlKey && !event.code.startsWith("Control"));
  // The game takes keys from here, with their times. The canvas must not have them as well.
  event.stopPropagation();
  if (down && isShortcut && ["KeyZ", "KeyY"].includes(event.code) && program.shortcut(event.code, event.timeStamp)) event.preventDefault();
  if (BROWSER_KEYS.includes(event.code) || (down && isShortcut)) return;
  if (program.key(event.code, down, event.timeStamp)) event.preventDefault();
  useTouch(false);
}

/** @param {boolean} touch */
function useTouch(touch) {
  if (document.body.classList.contains("touch") === touch) return;
  document.body.classList.toggle("touch", touch);
  program.useTouch(touch);
}

/** @param {FileList | null | undefined} files */
async function open(files) {
  for (const file of Array.from(files ?? [])) {
    const bytes = await file.slice(0, MOST_BYTES).arrayBuffer();
    program.open(file.name, new Uint8Array(bytes), performance.now());
  }
  picker.value = "";
}

function followLink() {
  const link = new URLSearchParams(location.hash.slice(1));
  const rules = link.get("play");
  if (rules !== null) program.followLink(rules, link.get("seed"), performance.now());
  if (document.hidden) program.blur(performance.now());
}

function listen() {
  const first = { capture: true };
  addEventListener("keydown", onKey, first);
  addEventListener("keyup", onKey, first);
  addEventListener("touchstart", () => useTouch(true), first);
  for (const gesture of ["keydown", "pointerdown", "pointerup", "touchend"]) {
    addEventListener(gesture, () => (navigator.userActivation?.isActive ?? true) && program.allowSound(), first);
  }
  addEventListener("blur", (event) => program.blur(event.timeStamp));
  addEventListener("focus", () => program.focus());
  addEventListener("pagehide", (event) => program.hide(event.timeStamp));
  document.addEventListener("visibilitychange", (event) => document.hidden && program.hide(event.timeStamp));
  addEventListener("paste", (event) => {
    event.stopPropagation();
    program.paste(event.clipboardData?.getData("text") ?? "", event.timeStamp);
  }, first);
  addEventListener("hashchange", followLink);
  picker.addEventListener("change", () => open(picker.files));
  addEventListener("dragover", (event) => event.preventDefault(), first);
  addEventListener("drop", (event) => {
    event.preventDefault();
    event.stopPropagation();
    open(event.dataTransfer?.files);
  }, first);
}

const hasTouchOnly = matchMedia("(pointer: coarse)").matches;
// A browser that poses as a phone gives this in the wrong unit, and every touch then misses.
// Without it eframe multiplies by the pixel ratio, which on a real phone is within a pixel.
if (hasTouchOnly) Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");

try {
  await init();
  program = await start(canvas, page, navigator.language);
  listen();
  watchPads(program);
  useTouch(hasTouchOnly);
  followLink();
  loading.remove();
} catch (error) {
  loading.textContent =
    `Fangkuai could not start. It needs WebAssembly and WebGL.\n方块无法启动：需要 WebAssembly 和 WebGL。\n\n${error}`;
}
