import { lru } from 'tiny-lru';
import { pictureIdsShownBy } from '../../shared/pictures.ts';
import type { MatchSummary } from '../../shared/room/protocol.ts';
import type { HostPictures } from '../content/host-pictures.ts';
import { Denial } from '../denial.ts';
import { Thread } from '../thread.ts';
import type { Poster } from './worker.ts';

/** A link in a busy chat is fetched by many at once. Each takes about 100 kB. */
const MOST_KEPT = 32;
const MOST_WAITING = 32;

/** Draws the pictures with which matches' links unfurl, off the sockets' thread. */
export class Previews implements AsyncDisposable {
  private readonly thread = new Thread<Poster, Uint8Array>('previews/worker', {
    lowPriority: true,
  });
  private readonly kept = lru<Promise<Uint8Array>>(MOST_KEPT);
  private readonly pagesDir: string;
  private readonly pictures: HostPictures;
  private waiting = 0;

  constructor(pagesDir: string, pictures: HostPictures) {
    this.pagesDir = pagesDir;
    this.pictures = pictures;
  }

  /** The worker is told nothing of the result. */
  async of({ id, mode, lineup }: MatchSummary): Promise<Buffer> {
    const { kept } = this;
    // A ban changes the names.
    const key = [id, ...lineup.map(({ name }) => name)].join();
    const picture = kept.get(key) ?? this.draw(mode, lineup);
    kept.set(key, picture);
    picture.catch(() => kept.delete(key));
    return Buffer.from(await picture);
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.thread[Symbol.asyncDispose]();
  }

  private async draw(mode: string, lineup: Poster['lineup']): Promise<Uint8Array> {
    if (this.waiting >= MOST_WAITING) throw new Denial(429, 'Too many previews are being drawn.');
    this.waiting++;
    try {
      const pictures = await this.pictures.byId(pictureIdsShownBy(lineup));
      return await this.thread.run({ mode, lineup, pictures, pagesDir: this.pagesDir });
    } finally {
      this.waiting--;
    }
  }
}
