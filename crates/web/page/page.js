// @ts-check
// Loads the game, and passes the document's events to it.

// It must run before the program, which looks up `AudioContext` as it loads.
import { resumeSound } from "./sound.js";
import init, { start } from "./fangkuai.js";
import { ask, isAsking, isChinese, stopAsking } from "./ask.js";
import { showControls } from "./controls.js";
import { setPlace, watchHistory } from "./history.js";
import { watchKeys } from "./keys.js";
import { watchPads } from "./pads.js";
import { RoomSocket } from "./socket.js";

/** @typedef {import("./fangkuai.js").Program} Program */

/** One more byte than the largest record, which is enough for the game to refuse one. */
const MOST_BYTES = 64 * 2 ** 20 + 1;
/** Another tab may write many items in a row, and they are looked at once it has stopped. */
const STORAGE_SETTLES_MS = 150;

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const picker = /** @type {HTMLInputElement} */ (document.querySelector("input[type=file]"));
const loading = /** @type {HTMLElement} */ (document.querySelector("#loading"));
const holder = /** @type {HTMLElement} */ (document.querySelector("#controls"));

/** @type {Program} */
let program;
/** @type {import("./controls.js").Control[]} */
let controls = [];
let hasAskedToKeepStorage = false;
let storageTimer = 0;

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
    queueMicrotask(() => showControls(holder, controls, (...press) => program.control(...press)));
  },
  /** @type {(hand: number, button: string, label: string) => void} */
  addControl(hand, button, label) {
    controls.push({ hand, button, label });
  },
  /** @type {(button: string) => void} */
  lightControl(button) {
    holder.dataset.wanted = button;
  },
  setPlace,
  /** @type {(name: string, bytes: Uint8Array) => void} */
  download(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes.slice()], { type: "application/octet-stream" }));
    queueMicrotask(() => Object.assign(document.createElement("a"), { href, download: name }).click());
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },
  /** Asks that the site's storage be spared when the device runs short of room. */
  async keepStorage() {
    if (hasAskedToKeepStorage) return;
    hasAskedToKeepStorage = true;
    // A page that is not served securely has no way to ask.
    const isPromised = await navigator.storage?.persist?.().catch(() => false);
    const isSafari = navigator.vendor === "Apple Computer, Inc.";
    if (isSafari && !isPromised) program.warnOfClearing(performance.now());
  },
  /** @param {string} text */
  copy(text) {
    // Only a secure page may write to the clipboard.
    const showInstead = () => ask(isChinese() ? "请从这里复制。" : "Copy it from here.", text, () => {});
    Promise.resolve().then(() => navigator.clipboard.writeText(text)).catch(showInstead);
  },
  /** @param {Uint8Array} png */
  copyPicture(png) {
    const picture = new Blob([png.slice()], { type: "image/png" });
    // The picture is downloaded too, so nothing is lost where the page may not write to the clipboard.
    Promise.resolve().then(() => navigator.clipboard.write([new ClipboardItem({ "image/png": picture })])).catch(() => {});
  },
  pickFile: () => queueMicrotask(() => picker.click()),
  /** @type {(question: string, text: string) => void} */
  askText(question, text) {
    ask(question, text, (answer) => program.answer(answer));
  },
  stopAsking,
  origin: () => location.origin,
  link: () => location.origin + location.pathname,
  secret: () => crypto.getRandomValues(new BigUint64Array(1))[0],
  /** @param {string} url */
  openSocket: (url) => new RoomSocket(url, () => program.hear(performance.now())),
};

/** @param {boolean} touch */
function useTouch(touch) {
  if (document.body.classList.contains("touch") === touch) return;
  document.body.classList.toggle("touch", touch);
  program.useTouch(touch);
}

/** @param {FileList | null | undefined} files */
async function open(files) {
  // Files that were chosen together are handed over together, since one may need another.
  const chosen = Array.from(files ?? []);
  const contents = await Promise.all(chosen.map((file) => file.slice(0, MOST_BYTES).arrayBuffer()));
  for (const [index, file] of chosen.entries()) {
    program.open(file.name, new Uint8Array(contents[index]), performance.now());
  }
  picker.value = "";
}

function allowSound() {
  if (navigator.userActivation?.isActive ?? true) program.allowSound();
  resumeSound();
}

/** A hidden tab waits until it is seen again, so that nothing that it has to say goes unseen. */
function comeBack() {
  if (document.hidden) return;
  program.focus(performance.now());
  resumeSound();
}

function listen() {
  const first = { capture: true };
  watchKeys(program, () => useTouch(false));
  addEventListener("touchstart", () => useTouch(true), first);
  for (const gesture of ["keydown", "pointerdown", "pointerup", "touchend"]) {
    addEventListener(gesture, allowSound, first);
  }
  addEventListener("blur", (event) => program.hide(event.timeStamp));
  addEventListener("focus", comeBack);
  addEventListener("storage", () => {
    clearTimeout(storageTimer);
    storageTimer = setTimeout(comeBack, STORAGE_SETTLES_MS);
  });
  addEventListener("pagehide", (event) => program.hide(event.timeStamp));
  document.addEventListener("visibilitychange", (event) => (document.hidden ? program.hide(event.timeStamp) : comeBack()));
  addEventListener("paste", (event) => {
    event.stopPropagation();
    if (!isAsking()) program.paste(event.clipboardData?.getData("text") ?? "", event.timeStamp);
  }, first);
  picker.addEventListener("change", () => open(picker.files));
  addEventListener("dragover", (event) => event.preventDefault(), first);
  addEventListener("drop", (event) => {
    event.preventDefault();
    event.stopPropagation();
    open(event.dataTransfer?.files);
  }, first);
}

/** Only a page that is served securely may have a service worker. Without one, it needs the network to start. */
function keepForOffline() {
  navigator.serviceWorker?.register("worker.js").catch(() => {});
}

const hasTouchOnly = matchMedia("(pointer: coarse)").matches;
// A browser that poses as a phone gives this in the wrong unit, and every touch then misses.
// Without it eframe multiplies by the pixel ratio, which on a real phone is within a pixel.
if (hasTouchOnly) Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");

// The game smooths its own edges, so multisampling would only slow each frame. eframe gives no way to turn
// it off, but a canvas keeps the first context that it is asked for. An opaque one is quicker to show, too.
canvas.getContext("webgl2", { antialias: false, alpha: false, depth: false });

/** Says whether the program came. One that this browser cannot run is an error. */
async function fetchProgram() {
  try {
    await init();
    return true;
  } catch (error) {
    if (!window.WebAssembly || error instanceof WebAssembly.CompileError) throw error;
    return false;
  }
}

async function begin() {
  program = await start(canvas, page, navigator.language);
  listen();
  watchPads(program);
  useTouch(hasTouchOnly);
  // A reload must try the server again.
  if (location.search === "?kept") history.replaceState(history.state, "", location.pathname + location.hash);
  watchHistory(program);
  if (document.hidden) program.blur(performance.now());
  loading.remove();
  keepForOffline();
}

try {
  if (await fetchProgram()) await begin();
  // @ts-expect-error: index.html defines this.
  else couldNotLoad();
} catch (error) {
  loading.textContent =
    `Fangkuai could not start. It needs WebAssembly with SIMD, and WebGL.\n方块无法启动：需要支持 SIMD 的 WebAssembly 和 WebGL。\n\n${error}`;
}
