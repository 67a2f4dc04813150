import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { createCanvas } from '@napi-rs/canvas';
import * as fc from 'fast-check';
import { imageDimensionsFromData } from 'image-dimensions';
import { expect, test } from 'vitest';
import { PictureFiles } from '../../server/content/picture-files.ts';
import { lookAt, savePicture } from '../fixtures/pictures.ts';
import { tempFolder } from '../fixtures/temp-folder.ts';
import { unlessRefused } from '../fixtures/typing.ts';

/** Puts a PNG's checksums right, so that the decoder reads on into the damage. */
function withChecksums(png: Buffer): Buffer {
  for (let at = 8; at + 12 <= png.length;) {
    const end = at + 8 + png.readUInt32BE(at);
    if (end + 4 <= png.length) png.writeUInt32BE(crc32(png.subarray(at + 4, end)), end);
    at = end + 4;
  }
  return png;
}

/** The file with some bytes changed, most often in its header, and perhaps cut short. */
function damaged(whole: Buffer) {
  const place = fc.noBias(fc.oneof(fc.nat(48), fc.nat(whole.length - 1)));
  const changes = fc.array(fc.tuple(place, fc.oneof(fc.nat(8), fc.nat(255))), { maxLength: 3 });
  const length = fc.oneof({ weight: 4, arbitrary: fc.constant(whole.length) }, place);
  return fc.tuple(changes, length, fc.boolean()).map(([changed, kept, mended]) => {
    const bytes = Buffer.from(whole);
    for (const [at, byte] of changed) bytes[at] = byte;
    return (mended && whole.includes('IHDR') ? withChecksums(bytes) : bytes).subarray(0, kept);
  });
}

/** Specks of every colour and opacity, which no encoder can make much smaller. */
function speckled(side: number) {
  const canvas = createCanvas(side, side);
  const context = canvas.getContext('2d');
  const image = context.createImageData(side, side);
  image.data.set(createHash('shake128', { outputLength: image.data.length }).digest());
  context.putImageData(image, 0, 0);
  return [canvas.encodeSync('png'), canvas.encodeSync('webp', 100), canvas.encodeSync('webp', 50)];
}

test('any file comes out as a small WebP, or is refused in a line', async () => {
  const folder = tempFolder();
  const samples = ['png', 'webp'].flatMap((type) =>
    [
      { width: 30, height: 20 },
      { width: 1, height: 200, fill: '#f0f8' },
    ].map((look) => readFileSync(savePicture(folder, `sample.${type}`, look))),
  );
  samples.push(...speckled(8));
  const file = join(folder, 'face.png');
  const reads = fc.property(fc.oneof(...samples.map(damaged), fc.uint8Array()), async (given) => {
    writeFileSync(file, given);
    const pictures = new PictureFiles();
    if (!(await unlessRefused(() => pictures.read(file)))) return;
    const [{ bytes }] = pictures.all;
    expect(imageDimensionsFromData(bytes)).toEqual({ type: 'webp', width: 192, height: 192 });
    expect(bytes.length).toBeLessThan(100_000);
    expect(await lookAt(bytes)).toMatchObject({ width: 192, height: 192 });
  });
  await fc.assert(reads, { seed: 1, numRuns: 120 });
});
