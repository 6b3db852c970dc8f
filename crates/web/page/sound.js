// @ts-check
// Browsers stop a page's sound and leave it stopped: iOS does when the tab is left or a call comes.
// The sound library keeps its context to itself, so contexts are noted here as they are made.

/** @type {Set<AudioContext>} */
const contexts = new Set();

if (window.AudioContext) {
  window.AudioContext = class extends AudioContext {
    /** @param {AudioContextOptions} [options] */
    constructor(options) {
      super(options);
      contexts.add(this);
    }
  };
}

/** A browser may refuse this until the next key or touch, so it is tried at each. */
export function resumeSound() {
  for (const context of contexts) {
    if (context.state === "closed") contexts.delete(context);
    else if (context.state !== "running") context.resume().catch(() => {});
  }
}
