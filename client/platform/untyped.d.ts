// What TypeScript has no types for.

declare module 'css-has-pseudo/browser' {
  export default function keepAttributes(document: Document): void;
}

/** The build makes it: the SVG of each key of `STOCK`. */
declare module 'virtual:stock-pictures' {
  const pictures: ReadonlyMap<string, string>;
  export default pictures;
}

interface Navigator {
  /** Only Safari has it. */
  audioSession?: { type: 'ambient' | 'playback' };
}
