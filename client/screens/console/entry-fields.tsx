import { ABOUT } from '../../../shared/modes/about.ts';
import { type PlaylistEntry, titleOf } from '../../../shared/room/playlist.ts';
import { Select } from './field.tsx';

const KINDS: PlaylistEntry[] = [
  { mode: 'duel' },
  { mode: 'royale' },
  { mode: 'teams' },
  { mode: 'teams', boss: true },
  { mode: 'tournament' },
  { mode: 'invasion' },
  { mode: 'heptagon' },
  { mode: 'rally' },
  { mode: 'run' },
];
const WITH_ARENA = ['duel', 'royale', 'teams'];
const POLYGON_SIDES = [5, 6, 7, 8];
const WITH_HEALTH = [...WITH_ARENA, 'invasion'];
/** The usual 100 is no option at all. */
const HEALTHS = [10, 25, 50, undefined, 200, 500, 1000];

/** Every option that any mode has. The server checks that they suit the mode. */
type Options = {
  fighters?: number;
  teams?: number;
  sides?: number;
  health?: number;
  boss?: boolean;
};

const range = (from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, i) => from + i);

export function describeEntry(entry: PlaylistEntry): string {
  const { fighters, teams }: Options & PlaylistEntry = entry;
  const details = [teams && `${teams} teams`, fighters && `${fighters} fighters`];
  return [titleOf(entry), ...details.filter(Boolean)].join(', ');
}

interface EntryFieldsProps {
  entry: PlaylistEntry;
  onChange: (entry: PlaylistEntry) => void;
}

/** A kind of match, and the options that it has. */
export function EntryFields({ entry, onChange }: EntryFieldsProps) {
  const { least, usual, most } = ABOUT[entry.mode].fighters;
  const { fighters = usual, teams = 2, sides, health, boss }: Options & PlaylistEntry = entry;
  const change = (options: Options) => onChange({ ...entry, ...options } as PlaylistEntry);
  const kind = KINDS.find((each) => each.mode === entry.mode && 'boss' in each === Boolean(boss));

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
          options={range(least, most).map((count) => [count, String(count)])}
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
      {WITH_ARENA.includes(entry.mode) && (
        <Select<number | undefined>
          label="Arena"
          options={[
            [undefined, 'Box'],
            ...POLYGON_SIDES.map((count) => [count, `Spinning, ${count} sides`] as const),
          ]}
          value={sides}
          onChange={(count) => change({ sides: count })}
        />
      )}
      {WITH_HEALTH.includes(entry.mode) && (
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
