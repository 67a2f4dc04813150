// Plays tracks on the stage's rig, and reads its pixels.
import type { Page } from 'playwright-core';

export const play = (page: Page, track: Uint8Array, seconds = 0) =>
  page.evaluate(
    ([track, seconds]) => {
      rig.play(track);
      rig.run(seconds, 1 / 30);
    },
    [Buffer.from(track).toString('base64'), seconds] as const,
  );

/** The canvas, read in the arena's own coordinates. */
export async function look(page: Page) {
  const { width, height, bytes, toClip } = await page.evaluate(() => rig.picture());
  const rgba = Buffer.from(bytes, 'base64');
  const [a, b, c, d, tx, ty] = toClip as [number, number, number, number, number, number];
  const offset = (x: number, y: number) =>
    4 *
    (Math.floor(((1 - (b * x + d * y + ty)) * height) / 2) * width +
      Math.floor(((1 + a * x + c * y + tx) * width) / 2));
  const at = (x: number, y: number) => rgba.readUIntBE(offset(x, y), 3);
  return {
    bytes,
    toClip,
    at,
    /** How many points of a rectangle, half a unit apart, have this colour. */
    count: (colour: number, left: number, top: number, right: number, bottom: number) => {
      let found = 0;
      for (let x = left; x < right; x += 0.5)
        for (let y = top; y < bottom; y += 0.5) if (at(x, y) === colour) found++;
      return found;
    },
    alphaAt: (x: number, y: number) => rgba[offset(x, y) + 3],
  };
}
