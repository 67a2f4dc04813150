// What a clip is. The page makes one, for its dialog or for `ball-arena render`.

export const FORMATS = { mp4: 'MP4', webm: 'WebM' } as const;
export const SHAPES = { wide: 'Wide', upright: 'Upright' } as const;
/** By the pixels on the short side. */
export const FRAME_RATES = { 720: 30, 1080: 60 } as const;
export const LONGEST = { title: 80, handle: 32, seconds: 30 * 60 };

export interface ClipPlan {
  /** Seconds of the match. Several matches are each shown whole. */
  from: number;
  to: number;
  format: keyof typeof FORMATS;
  shape: keyof typeof SHAPES;
  size: keyof typeof FRAME_RATES;
  /** Without one, it names the fighters. */
  title: string;
  /** The maker's, in place of the logo. */
  handle: string;
  music: boolean;
}

/** What the command asks of the page, which finds each part's replay at `replays/INDEX`. */
export interface RenderJob {
  plan: ClipPlan;
  /** One for each match: its place in its series, in words. */
  headings: string[];
  /** Written into the file. */
  comment: string;
}

/** The video itself is then downloaded. */
export type RenderAnswer = { seconds: number } | { refusal: string };

/** What the render page and the command put on its `window` for each other. */
export interface RenderBridge {
  render(job: RenderJob): Promise<RenderAnswer>;
  onRenderProgress(share: number): void;
}
