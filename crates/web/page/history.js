// @ts-check
// The browser's history. It has at least an entry for each step that the game's own Back would take, so
// that the browser's Back takes that step, and leaves the site only from the home screen.
//
// When the game goes back by itself, its entries stay. Going back over them could leave the site, since
// a browser with a long history drops some.

/** @typedef {import("./fangkuai.js").Program} Program */

/** The game's depth and place, as it last told them. */
let wanted = { depth: 0, place: /** @type {string | undefined} */ (undefined) };
/** The depth of the entry that the browser is at. */
let depth = 0;
let isWatching = false;

/**
 * @param {number} newDepth
 * @param {string | undefined} place Where a reload should lead.
 */
export function setPlace(newDepth, place) {
  wanted = { depth: newDepth, place };
  if (isWatching) queueMicrotask(catchUp);
}

/** Brings the history in line with the game. */
function catchUp() {
  try {
    history.replaceState({ depth, place: wanted.place }, "");
    while (depth < wanted.depth) {
      history.pushState({ depth: depth + 1, place: wanted.place }, "");
      depth += 1;
    }
  } catch {
    // Safari refuses more than a hundred changes in a few seconds. The next one catches up.
  }
}

/**
 * Starts the game, or opens the shared game, room, match, entry or player, that the address names, and takes that out of the address, or a reload
 * would do it again whatever the player had gone on to. Says whether there was one.
 * @param {Program} program
 */
function followLink(program) {
  const link = new URLSearchParams(location.hash.slice(1));
  const rules = link.get("play");
  const kind = ["join", "match", "entry", "player"].find((name) => link.has(name));
  const code = link.get("game");
  if (rules === null && code === null && kind === undefined) return false;
  history.replaceState({ depth }, "", location.pathname + location.search);
  if (rules !== null) program.followLink(rules, link.get("seed"), performance.now());
  else if (code !== null) program.openCode(code, performance.now());
  else if (kind) program.join(`${location.origin}/#${kind}=${link.get(kind)}`, performance.now());
  return true;
}

/** @param {Program} program */
export function watchHistory(program) {
  depth = history.state?.depth ?? 0;
  const place = history.state?.place;
  if (!followLink(program) && place) program.returnTo(place, performance.now());

  addEventListener("popstate", (event) => {
    const before = depth;
    // An entry with no state is one that the player has made, by changing the address.
    depth = event.state?.depth ?? before + 1;
    if (depth < before && wanted.depth === 0) {
      // Back at home leaves the site, past the entries that are left over.
      history.go(-depth - 1);
    } else if (!followLink(program)) {
      for (let step = depth; step < before; step++) program.back(performance.now());
    }
    catchUp();
  });
  isWatching = true;
  catchUp();
}
