export const ONLY_IN = { old: [211, 38, 29], new: [0, 114, 230] } as const;

/** Of 255. Two savings of one scan differ by less. */
const NOISE = 40;

/** What is the same is shown this much paler, so that the rest stands out. */
const PALE = 0.55;

/**
 * Writes over `fresh` where it differs from `old`: in the old one's colour where that was darker,
 * and else in the new one's. Both are RGBA. Gives the number of pixels that differ.
 */
export function markDifferences(old: Uint8ClampedArray, fresh: Uint8ClampedArray): number {
  let differing = 0;
  for (let at = 0; at < fresh.length; at += 4) {
    let [darkening, lightness, largest] = [0, 0, 0];
    for (let channel = at; channel < at + 3; channel++) {
      const is = fresh[channel] ?? 0;
      const step = (old[channel] ?? 0) - is;
      darkening += step;
      lightness += is / 3;
      largest = Math.max(largest, Math.abs(step));
    }
    if (largest > NOISE) {
      differing++;
      fresh.set(ONLY_IN[darkening < 0 ? 'old' : 'new'], at);
    } else {
      fresh.fill(lightness + PALE * (255 - lightness), at, at + 3);
    }
  }
  return differing;
}
