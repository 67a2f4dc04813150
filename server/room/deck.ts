import type { Random } from '../../shared/math/random.ts';

/** Deals weapons, arenas or courses like cards, so that each soon has its turn. A new or changed one goes on top. */
export class Deck {
  private readonly random: Random;
  private known = new Set<string>();
  private ids: string[] = [];

  constructor(random: Random) {
    this.random = random;
  }

  deal(pieces: readonly { id: string }[], count: number): string[] {
    const forms = new Map(pieces.map((piece) => [JSON.stringify(piece), piece.id]));
    const all = new Set(forms.values());
    const fresh = [...forms].filter(([form]) => !this.known.has(form)).map(([, id]) => id);
    this.known = new Set(forms.keys());

    const left = new Set([...this.random.shuffled(fresh), ...this.ids.filter((id) => all.has(id))]);
    this.ids = [
      ...(left.size < count ? new Set([...left, ...this.random.shuffled([...all])]) : left),
    ];
    const dealt = this.ids.splice(0, count);
    const short = dealt.length > 0 && dealt.length < count;
    return short ? [...dealt, ...this.deal(pieces, count - dealt.length)] : dealt;
  }
}
