import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import layouts from '../../../assets/example-layouts.yaml?raw';
import { describe, describeRules } from '../../../shared/content/describe.ts';
import { describeParts } from '../../../shared/content/describe-layout.ts';
import type { Side } from '../../../shared/content/side.ts';
import { withPack } from '../../../shared/engine/rules/catalog.ts';
import {
  type Content,
  entriesIn,
  type Layout,
  LAYOUT_SECTIONS,
  type Piece,
} from '../../../shared/engine/rules/content.ts';
import { Projector } from '../../show/projector.ts';
import { Button, LinkButton } from '../../widgets/button.tsx';
import { Card } from '../../widgets/card.tsx';
import { Chip } from '../../widgets/chip.tsx';
import { Dialog } from '../../widgets/dialog.tsx';
import { RichText } from '../../widgets/rich-text.tsx';
import { demonstrate } from '../demonstration/demonstrate.ts';
import { keyOf, SHOWN_SECTIONS } from '../demonstration/subject.ts';
import { Scoreboard } from '../scoreboards/scoreboard.tsx';
import { Picture } from '../show/picture.tsx';
import { Winner } from '../show/winner.tsx';
import { CodeBox } from './code-box.tsx';
import { draft, EXAMPLE, FILE, useCheckedDraft } from './pack-draft.ts';
import { optionsOf, Picker } from './picker.tsx';

/** It has its own already, or it is JSON, to which YAML cannot be added. */
const TAKES_NO_LAYOUTS = /^["']?(arenas|courses)["']? *:|^\{/m;

const isLayoutIn = (catalog: Content, piece: Piece | Layout): piece is Layout =>
  LAYOUT_SECTIONS.some((section) => entriesIn(catalog, section).includes(piece as Layout));

function Description({ piece, catalog }: { piece: Piece | Layout; catalog: Content }) {
  const laidOut = isLayoutIn(catalog, piece);
  const exact = laidOut ? describeParts(piece, catalog) : describeRules(piece, catalog);
  return (
    <>
      <p>
        <RichText text={laidOut ? (piece.says ?? exact) : describe(piece, catalog)} />
      </p>
      {piece.says !== undefined && (
        <p class="soft">
          Exact rules: <RichText text={exact} />
        </p>
      )}
    </>
  );
}

function Trial({ builtIn, pack }: { builtIn: Content; pack: Content }) {
  const projector = useMemo(() => new Projector(), []);
  const catalog = useMemo(() => withPack(builtIn, pack), [pack]);
  const [chosen, choose] = useState('');
  const [chosenRival, chooseRival] = useState('');
  const [fights, setFights] = useState(0);
  const [lineup, setLineup] = useState<Side[]>([]);

  const subjects = SHOWN_SECTIONS.flatMap(({ section }) =>
    entriesIn(pack, section).map((piece) => {
      const subject = { section, id: piece.id };
      return { subject, piece, value: keyOf(subject), name: piece.name };
    }),
  );
  const shown = subjects.find(({ value }) => value === chosen) ?? subjects[0];
  const [firstArena] = entriesIn(pack, 'arenas');
  // Whoever starts on an arena wants to see it.
  useEffect(
    () => firstArena && choose(keyOf({ section: 'arenas', id: firstArena.id })),
    [!firstArena],
  );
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
      <Picture projector={projector} board={shown && <Scoreboard projector={projector} />}>
        {shown && <Winner projector={projector} lineup={lineup} brief />}
      </Picture>
      <Card>
        {shown ? (
          <>
            <div class="buttons">
              <Picker label="Show" options={subjects} value={shown.value} onChange={choose} />
              {shown.subject.section !== 'courses' && (
                <Picker
                  label="Against"
                  options={rivals}
                  value={rival ?? ''}
                  onChange={chooseRival}
                />
              )}
              <Button repeatable onClick={() => setFights(fights + 1)}>
                Again
              </Button>
            </div>
            <Description piece={shown.piece} catalog={catalog} />
          </>
        ) : (
          <p>Write a weapon, item, status, unit, arena or course, and it plays here.</p>
        )}
      </Card>
    </>
  );
}

function Verdict({ problems, warnings }: { problems: number; warnings: number }) {
  const warned = warnings > 0;
  const count = warned ? warnings : problems;
  return (
    <span role="status">
      <Chip key={count} tint={warned ? 'yellow' : count > 0 ? 'red' : 'green'}>
        {count || 'No'} {warned ? 'warning' : 'problem'}
        {count !== 1 && 's'}
      </Chip>
    </span>
  );
}

/** A pack being written, with its last good version fighting. */
export function PackEditor({ builtIn }: { builtIn: Content }) {
  const text = draft.value;
  const { pack, problems, warnings } = useCheckedDraft(builtIn);
  const [asking, ask] = useState(false);

  const file = useMemo(() => URL.createObjectURL(new Blob([text])), [text]);
  useEffect(() => () => URL.revokeObjectURL(file), [file]);
  const download = (
    <LinkButton tint="green" href={file} download={FILE}>
      Download
    </LinkButton>
  );

  function startAgain(): void {
    draft.value = EXAMPLE;
    ask(false);
  }

  const verdict = <Verdict problems={problems.length} warnings={warnings.length} />;
  return (
    <div class="bench even">
      <div>
        <Card title="Your pack" aside={verdict} class="fills">
          <CodeBox
            label="Pack"
            text={text}
            problems={problems}
            warnings={warnings}
            onChange={(typed) => (draft.value = typed)}
          />
          <div class="row wraps">
            {download}
            {!TAKES_NO_LAYOUTS.test(text) && (
              <Button onClick={() => (draft.value = `${text.trimEnd()}\n\n${layouts}`)}>
                Add an arena and a course
              </Button>
            )}
            <Button disabled={text === EXAMPLE} onClick={() => ask(true)}>
              Back to the example
            </Button>
          </div>
          <p class="soft">
            The{' '}
            <a href="lab#vocabulary" target="_blank">
              vocabulary
            </a>{' '}
            has every word. A host puts a pack in play by dropping it in the packs folder.
          </p>
        </Card>
      </div>
      <div>
        <Trial builtIn={builtIn} pack={pack} />
      </div>
      {asking && (
        <Dialog title="Back to the example?" closer="Keep my pack" onClose={() => ask(false)}>
          <p>It takes the place of what you have written. Download that first if you want it.</p>
          {download}
          <Button tint="red" onClick={startAgain}>
            Replace my pack
          </Button>
        </Dialog>
      )}
    </div>
  );
}
