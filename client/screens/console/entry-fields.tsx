import { ANY } from '../../../shared/engine/layout/any.ts';
import { ABOUT } from '../../../shared/modes/about.ts';
import { type PlaylistEntry, titleOf } from '../../../shared/room/playlist.ts';
import { Select } from '../../widgets/field.tsx';
import { useLayouts } from './use-layouts.ts';

const KINDS: PlaylistEntry[] = [
  { mode: 'duel' },
  { mode: 'duel', belt: true },
  { mode: 'royale' },
  { mode: 'teams' },
  { mode: 'teams', boss: true },
  { mode: 'tournament' },
  { mode: 'invasion' },
  { mode: 'race' },
  { mode: 'heptagon' },
  { mode: 'rally' },
  { mode: 'run' },
  { mode: 'hero', ifWanted: true },
  { mode: 'targets', ifWanted: true },
];
const WITH_POLYGON = ['duel', 'royale', 'teams'];
const POLYGON_SIDES = [5, 6, 7, 8];
const FIGHTS = [...WITH_POLYGON, 'invasion'];
const RACE_SIZES = [2, 4, 8, 16, 24, 32, 64, 128, 256];
/** The usual 100 is no option at all. */
const HEALTHS = [10, 25, 50, undefined, 200, 500, 1000];

/** Every option that any mode has. The server checks that they suit the mode. */
type Options = {
  fighters?: number;
  teams?: number;
  sides?: number;
  arena?: string;
  course?: string;
  health?: number;
  boss?: boolean;
  belt?: boolean;
  ifWanted?: boolean;
};

const range = (from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, i) => from + i);

export function describeEntry(entry: PlaylistEntry): string {
  const { fighters, teams, arena, course, ifWanted }: Options & PlaylistEntry = entry;
  const details = [
    arena && `${arena} arena`,
    course && `${course} course`,
    teams && `${teams} teams`,
    fighters && `${fighters} fighters`,
    ifWanted && 'when somebody queues',
  ];
  return [titleOf(entry), ...details.filter(Boolean)].join(', ');
}

interface EntryFieldsProps {
  entry: PlaylistEntry;
  onChange: (entry: PlaylistEntry) => void;
}

/** A kind of match, and the options that it has. */
export function EntryFields({ entry, onChange }: EntryFieldsProps) {
  const { least, usual, most } = ABOUT[entry.mode].fighters;
  const {
    fighters = usual,
    teams = 2,
    sides,
    arena,
    course,
    health,
    boss,
    belt,
  }: Options & PlaylistEntry = entry;
  const change = (options: Options) => onChange({ ...entry, ...options } as PlaylistEntry);
  const { arenas, courses } = useLayouts();
  const polygons = WITH_POLYGON.includes(entry.mode) ? POLYGON_SIDES : [];
  const kind = KINDS.find(
    (each) =>
      each.mode === entry.mode &&
      'boss' in each === Boolean(boss) &&
      'belt' in each === Boolean(belt),
  );

  return (
    <div class="fields">
      <Select
        label="Match"
        options={KINDS.map((each) => [each, titleOf(each)])}
        value={kind ?? entry}
        onChange={onChange}
      />
      {least > 0 && least < most && (
        <Select
          label="Fighters"
          options={(entry.mode === 'race' ? RACE_SIZES : range(least, most)).map((count) => [
            count,
            String(count),
          ])}
          value={fighters}
          onChange={(count) => change({ fighters: count })}
        />
      )}
      {entry.mode === 'teams' && !boss && (
        <Select
          label="Teams"
          options={range(2, 4).map((count) => [count, String(count)])}
          value={teams}
          onChange={(count) => change({ teams: count })}
        />
      )}
      {FIGHTS.includes(entry.mode) && (
        <Select<number | string | undefined>
          label="Arena"
          options={[
            [undefined, 'Box'],
            [ANY, 'Any arena'],
            ...arenas.map(({ id, name }) => [id, name] as const),
            ...polygons.map((count) => [count, `Spinning, ${count} sides`] as const),
          ]}
          value={arena ?? sides}
          onChange={(chosen) =>
            change(
              typeof chosen === 'string'
                ? { arena: chosen, sides: undefined }
                : { arena: undefined, sides: chosen },
            )
          }
        />
      )}
      {entry.mode === 'race' && (
        <Select<string | undefined>
          label="Course"
          options={[
            [undefined, 'Any course'],
            ...courses.map(({ id, name }) => [id, name] as const),
          ]}
          value={course}
          onChange={(id) => change({ course: id })}
        />
      )}
      {FIGHTS.includes(entry.mode) && (
        <Select
          label="Health"
          options={HEALTHS.map((each) => [each, each ? `${each}%` : 'Usual'])}
          value={health}
          onChange={(each) => change({ health: each })}
        />
      )}
    </div>
  );
}
