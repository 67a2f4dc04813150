import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import example from '../../../assets/example-pack.yaml?raw';
import type { Side } from '../../../shared/protocol.ts';
import { withPack } from '../../../shared/rules/catalog.ts';
import { type Content, NO_CONTENT } from '../../../shared/rules/content.ts';
import { describe } from '../../../shared/rules/describe.ts';
import { PackError, type PackProblem, parsePack } from '../../../shared/rules/pack-file.ts';
import { Projector } from '../../show/projector.ts';
import { remembered } from '../../show/remembered.ts';
import { Button, LinkButton } from '../../widgets/button.tsx';
import { Card } from '../../widgets/card.tsx';
import { Chip } from '../../widgets/chip.tsx';
import { RichText } from '../../widgets/rich-text.tsx';
import { demonstrate } from '../demonstration/demonstrate.ts';
import { keyOf, SHOWN_SECTIONS } from '../demonstration/subject.ts';
import { HealthBars } from '../show/health-bars.tsx';
import { Picture } from '../show/picture.tsx';
import { Winner } from '../show/winner.tsx';
import { CodeBox } from './code-box.tsx';
import { optionsOf, Picker } from './picker.tsx';

const FILE = 'my-pack.yaml';
/** A pause in the typing this long has the pack checked. */
const CHECK_AFTER_MS = 300;

const draft = remembered('pack-draft', example, (value) => typeof value === 'string');

interface Checked {
  /** The last version that had no problems. */
  pack: Content;
  problems: PackProblem[];
}

function check(text: string, base: Content, last: Content): Checked {
  try {
    const pack = parsePack(text, FILE, { base });
    // A comment or a space changes nothing, and should not start the fight again.
    return { pack: JSON.stringify(pack) === JSON.stringify(last) ? last : pack, problems: [] };
  } catch (error) {
    if (error instanceof PackError) return { pack: last, problems: error.problems };
    throw error;
  }
}

function Trial({ builtIn, pack }: { builtIn: Content; pack: Content }) {
  const projector = useMemo(() => new Projector(), []);
  const catalog = useMemo(() => withPack(builtIn, pack), [pack]);
  const [chosen, choose] = useState('');
  const [chosenRival, chooseRival] = useState('');
  const [fights, setFights] = useState(0);
  const [lineup, setLineup] = useState<Side[]>([]);

  const subjects = SHOWN_SECTIONS.flatMap(({ section }) =>
    pack[section].map((piece) => {
      const subject = { section, id: piece.id };
      return { subject, piece, value: keyOf(subject), name: piece.name };
    }),
  );
  const shown = subjects.find(({ value }) => value === chosen) ?? subjects[0];
  const rival = catalog.weapons.find(({ id }) => id === chosenRival)?.id;
  useLayoutEffect(() => {
    if (shown)
      return demonstrate(projector, { catalog, subject: shown.subject, rival, onDuel: setLineup });
    projector.idle([]);
    return undefined;
  }, [catalog, shown?.value, rival, fights]);

  const rivals = [{ value: '', name: 'Anyone' }, ...optionsOf(catalog.weapons)];
  return (
    <>
      <Picture projector={projector} board={shown && <HealthBars projector={projector} />}>
        {shown && <Winner projector={projector} lineup={lineup} />}
      </Picture>
      <Card>
        {shown ? (
          <>
            <div class="buttons">
              <Picker label="Show" options={subjects} value={shown.value} onChange={choose} />
              <Picker label="Against" options={rivals} value={rival ?? ''} onChange={chooseRival} />
              <Button onClick={() => setFights(fights + 1)}>Again</Button>
            </div>
            <p>
              <RichText text={describe(shown.piece, catalog)} />
            </p>
          </>
        ) : (
          <p>Write a weapon, item, status or unit, and it fights here.</p>
        )}
      </Card>
    </>
  );
}

/** A pack being written, checked as the server would check it, with its last good version fighting. */
export function PackEditor({ builtIn }: { builtIn: Content }) {
  const text = draft.value;
  const [{ pack, problems }, setChecked] = useState(() => check(text, builtIn, NO_CONTENT));
  useEffect(() => {
    const recheck = () => setChecked((last) => check(text, builtIn, last.pack));
    const timer = setTimeout(recheck, CHECK_AFTER_MS);
    return () => clearTimeout(timer);
  }, [text]);

  const file = useMemo(() => URL.createObjectURL(new Blob([text])), [text]);
  useEffect(() => () => URL.revokeObjectURL(file), [file]);

  const count = problems.length;
  const verdict = (
    <span role="status">
      <Chip key={count} tint={count > 0 ? 'red' : 'green'}>
        {count || 'No'} {count === 1 ? 'problem' : 'problems'}
      </Chip>
    </span>
  );
  return (
    <div class="bench even">
      <div>
        <Card title="Your pack" aside={verdict} class="fills">
          <CodeBox
            label="Pack"
            text={text}
            problems={problems}
            onChange={(typed) => (draft.value = typed)}
          />
          <div class="row">
            <LinkButton tint="green" href={file} download={FILE}>
              Download
            </LinkButton>
            <p class="soft">A host puts it in play by dropping it in the packs folder.</p>
          </div>
        </Card>
      </div>
      <div>
        <Trial builtIn={builtIn} pack={pack} />
      </div>
    </div>
  );
}
