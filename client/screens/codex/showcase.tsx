import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Side } from '../../../shared/content/side.ts';
import { InputError } from '../../../shared/input-error.ts';
import { fetchCatalog } from '../../net/api.ts';
import { Projector } from '../../show/projector.ts';
import { Button } from '../../widgets/button.tsx';
import { Card } from '../../widgets/card.tsx';
import { RichText } from '../../widgets/rich-text.tsx';
import type { Subject } from '../demonstration/subject.ts';
import { Scoreboard } from '../scoreboards/scoreboard.tsx';
import { Picture } from '../show/picture.tsx';
import { Winner } from '../show/winner.tsx';
import { ExactRules } from './exact-rules.tsx';

const LOAD_FAILED = 'The fight could not be loaded. Check your connection, then reload the page.';

const fetchSim = () =>
  import('../demonstration/demonstrate.ts').catch(() => {
    throw new InputError(LOAD_FAILED);
  });

export interface Shown extends Subject {
  name: string;
  text: string;
  rules?: string;
}

/** The codex's one stage. The sim is fetched when there is first something to show. */
export function Showcase({ shown }: { shown: Shown | undefined }) {
  const projector = useMemo(() => new Projector(), []);
  const [lineup, setLineup] = useState<Side[]>();
  const [problem, setProblem] = useState<string>();
  const [fights, setFights] = useState(0);

  useEffect(() => {
    if (!shown) return undefined;
    let wanted = true;
    let stop: (() => void) | undefined;
    Promise.all([fetchSim(), fetchCatalog()])
      .then(([{ demonstrate }, catalog]) => {
        if (!wanted) return;
        stop = demonstrate(projector, { catalog, subject: shown, onDuel: setLineup });
        setProblem(undefined);
      })
      .catch((error: unknown) => {
        if (!(error instanceof InputError)) throw error;
        setProblem(error.message);
      });
    return () => {
      wanted = false;
      stop?.();
    };
  }, [shown?.section, shown?.id, fights]);

  const again = (
    <Button size="small" tint="white" onClick={() => setFights(fights + 1)}>
      {shown?.section === 'courses' ? 'Another race' : 'Another fight'}
    </Button>
  );
  return (
    <div class="showcase" data-showing={shown !== undefined}>
      <Picture projector={projector} board={shown && <Scoreboard projector={projector} />}>
        {lineup && <Winner projector={projector} lineup={lineup} brief />}
        {!shown && <p class="shout">Pick anything to see it fight</p>}
      </Picture>
      {problem && <p role="alert">{problem}</p>}
      {shown && (
        <Card title={shown.name} aside={again}>
          <p>
            <RichText text={shown.text} />
          </p>
          <ExactRules rules={shown.rules} />
        </Card>
      )}
    </div>
  );
}
