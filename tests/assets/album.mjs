// The colours of the album's pictures, and the rectangle that each fills on every host.

import assert from "node:assert/strict";

export const ICON_COLOR = 0x8c32b4;

/** A style sheet gives it, so only the web shows it. */
export const TILED = { color: 0x28a050, rect: [124, 0, 24, 16] };

export function assertPictures(screenshot) {
  assert.deepEqual(screenshot.patchOf(0xc81e3c), [0, 0, 60, 40]);
  assert.deepEqual(screenshot.patchOf(0x1e78c8), [68, 0, 48, 32]);
  // An SVG of two pixels, which is still sharp at forty.
  assert.deepEqual(screenshot.patchOf(0xf0a000), [156, 0, 20, 40]);
  assert.deepEqual(screenshot.patchOf(0x503c28), [176, 0, 20, 40]);
}
