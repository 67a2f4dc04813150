import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Content } from '../../../shared/engine/rules/content.ts';
import { faceOf } from '../../../shared/modes/run/cards.ts';
import { TINTS } from '../../../shared/track/look.ts';
import {
  CELL_SHAPES,
  DITHERS,
  type Fill,
  type FillName,
  FILLS,
  PATTERNS,
  type Shade,
} from '../../juice/fills.ts';
import { Projector } from '../../show/projector.ts';
import { Card } from '../../widgets/card.tsx';
import { Select } from '../../widgets/field.tsx';
import { FillCanvas } from '../../widgets/fill-canvas.tsx';
import { Face } from '../cards/card-face.tsx';
import { demonstrate } from '../demonstration/demonstrate.ts';
import type { Subject } from '../demonstration/subject.ts';
import { Picture } from '../show/picture.tsx';
import '../cards/offers.css';

const USES: Record<FillName, string> = {
  rare: 'A rare card',
  uncommon: 'An uncommon card',
  status: 'A status',
  zone: 'A zone',
  ultimate: 'A charged ultimate',
};
const SHADES: Shade[] = ['clear', 'own', ...TINTS];
const RAMP_LENGTHS = [1, 2, 3, 4];

const namesIn = <Name extends string>(table: Record<Name, unknown>) =>
  (Object.keys(table) as Name[]).map((name) => [name, name] as const);

const makesPools = (rules: string): boolean =>
  rules.includes('"zone"') && !/pull|solid/.test(rules);

/** Something that shows the fill on the stage, if it is one of the stage's. */
function subjectFor(use: FillName, { weapons, statuses }: Content): Subject | undefined {
  if (use === 'status') return statuses[0] && { section: 'statuses', id: statuses[0].id };
  const weapon = weapons.find((each) =>
    use === 'zone' ? makesPools(JSON.stringify(each.rules)) : use === 'ultimate' && each.ultimate,
  );
  return weapon && { section: 'weapons', id: weapon.id };
}

function OnStage({ catalog, subject }: { catalog: Content; subject: Subject }) {
  const projector = useMemo(() => new Projector(), []);
  useLayoutEffect(() => demonstrate(projector, { catalog, subject, onDuel() {} }), [subject.id]);
  return <Picture projector={projector} />;
}

/** Changes the page's own fills, until it is reloaded. */
export function FillBench({ catalog }: { catalog: Content }) {
  const [use, setUse] = useState<FillName>('rare');
  const [, setLatest] = useState<Fill>();
  const fill = FILLS[use];
  const change = (part: Partial<Fill>) => setLatest((FILLS[use] = { ...fill, ...part }));
  const subject = subjectFor(use, catalog);
  const cards = catalog.cards.filter(({ rarity }) => rarity === use).slice(0, 2);
  return (
    <div class="bench">
      <div>
        {subject && <OnStage {...{ catalog, subject }} />}
        <ul class="offers" hidden={cards.length === 0}>
          {cards.map((card) => (
            <li key={card.id}>
              <Face card={faceOf(card, catalog)} />
            </li>
          ))}
        </ul>
      </div>
      <div>
        <Card title="Fills" tint="orange" class="fill-bench">
          <Select
            label="Used for"
            options={Object.entries(USES) as [FillName, string][]}
            value={use}
            onChange={setUse}
          />
          <FillCanvas fill={fill} tint="blue" />
          <div class="fields">
            <Select
              label="Pattern"
              options={namesIn(PATTERNS)}
              value={fill.pattern}
              onChange={(pattern) => change({ pattern })}
            />
            <Select
              label="Dither"
              options={namesIn(DITHERS)}
              value={fill.dither}
              onChange={(dither) => change({ dither })}
            />
            <Select
              label="Shape"
              options={namesIn(CELL_SHAPES)}
              value={fill.shape}
              onChange={(shape) => change({ shape })}
            />
            <Select
              label="Colours"
              options={RAMP_LENGTHS.map((length) => [length, String(length)])}
              value={fill.ramp.length}
              onChange={(length) =>
                change({ ramp: Array.from({ length }, (_, i) => fill.ramp[i] ?? 'white') })
              }
            />
            {fill.ramp.map((shade, i) => (
              <Select
                key={i}
                label={`Colour ${i + 1}`}
                options={SHADES.map((each) => [each, each])}
                value={shade}
                onChange={(next) => change({ ramp: fill.ramp.with(i, next) })}
              />
            ))}
          </div>
          <p class="soft">
            “own” is the colour of whatever is filled. To keep a change, put this in
            client/juice/fills.ts:
          </p>
          <code>{`${use}: ${JSON.stringify(fill, null, 1)}`}</code>
        </Card>
      </div>
    </div>
  );
}
