import type { Weapon } from '../../shared/engine/rules/content.ts';
import type { Random } from '../../shared/math/random.ts';

/** Deals weapons like cards, so that each soon has its turn. A new or changed one goes on top. */
export class WeaponDeck {
  private readonly random: Random;
  private known = new Set<string>();
  private ids: string[] = [];

  constructor(random: Random) {
    this.random = random;
  }

  deal(weapons: readonly Weapon[], count: number): string[] {
    const forms = new Map(weapons.map((weapon) => [JSON.stringify(weapon), weapon.id]));
    const all = new Set(forms.values());
    const fresh = [...forms].filter(([form]) => !this.known.has(form)).map(([, id]) => id);
    this.known = new Set(forms.keys());

    const left = new Set([...this.random.shuffled(fresh), ...this.ids.filter((id) => all.has(id))]);
    this.ids = [
      ...(left.size < count ? new Set([...left, ...this.random.shuffled([...all])]) : left),
    ];
    const dealt = this.ids.splice(0, count);
    const short = dealt.length > 0 && dealt.length < count;
    return short ? [...dealt, ...this.deal(weapons, count - dealt.length)] : dealt;
  }
}
