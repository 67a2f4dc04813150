// What TypeScript has no types for.

declare module 'css-has-pseudo/browser' {
  export default function keepAttributes(document: Document): void;
}

interface Navigator {
  /** Only Safari has it. */
  audioSession?: { type: 'ambient' | 'playback' };
}
