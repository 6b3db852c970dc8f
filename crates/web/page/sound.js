// @ts-check
// Browsers stop a page's sound and leave it stopped: iOS does when the tab is left or a call comes.
// The sound library keeps its context to itself, so contexts are noted here as they are made.

/** @type {Set<AudioContext>} */
const contexts = new Set();

/**
 * WebKit says that the speakers have no channels when it does not know how many they have, and the sound
 * library then stays silent. It plays in stereo all the same, though it refuses to be told to.
 * @param {AudioDestinationNode} speakers
 */
function assumeStereo(speakers) {
  Object.defineProperties(speakers, { maxChannelCount: { value: 2 }, channelCount: { value: 2, writable: true } });
}

if (window.AudioContext) {
  window.AudioContext = class extends AudioContext {
    /** @param {AudioContextOptions} [options] */
    constructor(options) {
      super(options);
      contexts.add(this);
      if (this.destination.maxChannelCount === 0) assumeStereo(this.destination);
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
