import { lookUp, withPack } from '../../../shared/engine/rules/catalog.ts';
import {
  type Content,
  type Item,
  type LayoutSection,
  NO_CONTENT,
  type Piece,
  type Rule,
  type Weapon,
} from '../../../shared/engine/rules/content.ts';
import { Random } from '../../../shared/math/random.ts';
import { castSpec, houseSpec } from '../../../shared/modes/casting.ts';
import { BOT } from '../../../shared/modes/games/cast.ts';
import { houseFighters, type MatchSpec, specOf } from '../../../shared/modes/spec.ts';
import type { Subject } from './subject.ts';

/** A pack's ids start with a letter, so this is nobody else's. */
const PROP_ID = '_prop';
const STATUS_REST_SECONDS = 1.5;
const UNIT = { everySeconds: 4, seconds: 10 };
/** The words of an item that mean nothing to a weapon that does not shoot. */
const ABOUT_SHOTS = /"(ricochet|shot-[a-z]+)"/;

const mentions = (piece: Piece, words: RegExp): boolean => words.test(JSON.stringify(piece));

/** A duel in which the first fighter shows a piece off, a race on a course, or a bot's game with one of its items. Without a `rival` weapon, the seed picks. */
export function stagingOf(
  catalog: Content,
  subject: Subject,
  seed: string,
  rival?: string,
): MatchSpec {
  if (subject.section === 'courses')
    return houseSpec(catalog, 'race', seed, { course: subject.id });
  const random = new Random(seed);
  const anyWeapon = (suits: (weapon: Weapon) => boolean): string => {
    const suited = catalog.weapons.filter(suits);
    return random.pick(suited.length > 0 ? suited : catalog.weapons).id;
  };

  if (subject.section === 'arenas') {
    const pair = [anyWeapon(() => true), rival ?? anyWeapon(() => true)];
    return castSpec(catalog, 'duel', houseFighters(catalog, pair), { arena: subject.id });
  }
  const item = itemFor(catalog, subject.section, subject.id);
  if (item?.game) return castSpec(catalog, item.game, [{ ...BOT, items: [item.id] }]);
  const needsShots = item !== undefined && mentions(item, ABOUT_SHOTS);
  // Much of what items do, such as a longer reach, cannot be seen on a ball that holds nothing.
  const suitsItem = (one: Weapon) => !one.bare && (!needsShots || mentions(one, /"shoot"/));
  const weapon = item ? anyWeapon(suitsItem) : subject.id;
  const entries = [
    item ? `${weapon}+${item.id}` : weapon,
    rival ?? anyWeapon(({ id }) => id !== weapon),
  ];
  const content = withPack(catalog, { ...NO_CONTENT, items: item ? [item] : [] });
  return specOf(content, 'duel', houseFighters(content, entries));
}

/** A status or a unit comes with an item made for the purpose, since nothing else need use it. */
function itemFor(
  catalog: Content,
  section: Exclude<Subject['section'], LayoutSection>,
  id: string,
): Item | undefined {
  if (section === 'weapons') return undefined;
  if (section === 'items') return lookUp(catalog, section, id);
  const piece = lookUp(catalog, section, id);
  const [step, every] =
    'seconds' in piece
      ? [{ status: { id } }, piece.seconds + STATUS_REST_SECONDS]
      : [{ summon: { unit: id, seconds: UNIT.seconds } }, UNIT.everySeconds];
  const rules: Rule[] = [
    { when: 'start', do: [{ after: { seconds: 1, do: [step] } }] },
    { when: { every }, do: [step] },
  ];
  return { id: PROP_ID, name: piece.name, emoji: piece.emoji, rules };
}
