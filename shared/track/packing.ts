import { Packr } from 'msgpackr';

// Plain MessagePack, with none of msgpackr's own extensions, so that any library can read a replay.
// References above all: with them, a few bytes from a stranger can unfold without end.
const options = {
  useRecords: false,
  structuredClone: false,
  variableMapSize: true,
  skipValues: [undefined],
};
const packr = new Packr(options);

/** Copied, because msgpackr hands out a view of a buffer that it goes on to reuse. */
export const pack = (value: unknown): Uint8Array => new Uint8Array(packr.pack(value));
export const unpack = (bytes: Uint8Array): unknown => packr.unpack(bytes);
