import type { Scoring } from '../../engine/scoring.ts';
import type { GaugeValue } from '../../track/events.ts';
import type { TrackWriter } from '../../track/writer.ts';
import { earningsGauge, faceGauge, type Scoreboard, writeEarnings } from './gauges.ts';

/** Keeps a round's scoreboard on the track, and sends only what has changed. */
export class Scorekeeper {
  private readonly track: TrackWriter | undefined;
  private readonly shown = new Map<string, string>();

  constructor(track: TrackWriter | undefined) {
    this.track = track;
  }

  /** `faces` name the lines of the score. */
  begin(
    terms: Pick<Scoreboard, 'round' | 'target' | 'seconds'>,
    faces: readonly { emoji: string; name: string }[],
  ): void {
    for (const [name, value] of Object.entries(terms)) this.show(name, value);
    faces.forEach(({ emoji, name }, line) => this.show(faceGauge(line), `${emoji} ${name}`));
  }

  update({ news, combo, lines }: Scoring): void {
    if (!this.track) return;
    for (const event of news.splice(0)) this.track.emit(event);
    this.show('combo', combo);
    lines.forEach((line, index) => this.show(earningsGauge(index), writeEarnings(line)));
  }

  show(name: string, value: GaugeValue): void {
    const text = String(value);
    if (this.shown.get(name) === text) return;
    this.shown.set(name, text);
    this.track?.emit({ kind: 'gauge', name, value });
  }
}
