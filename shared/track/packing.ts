import { Packr } from 'msgpackr';

// Plain MessagePack, with none of msgpackr's own extensions, so that any library can read a replay.
const options = { useRecords: false, variableMapSize: true, skipValues: [undefined] };
const packr = new Packr(options);

/** Copied, because msgpackr hands out a view of a buffer that it goes on to reuse. */
export const pack = (value: unknown): Uint8Array => new Uint8Array(packr.pack(value));
export const unpack = (bytes: Uint8Array): unknown => packr.unpack(bytes);
