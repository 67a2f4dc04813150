import { useFragment } from '../../widgets/use-fragment.ts';
import { MoveIn } from './panels.ts';

/** Any page that a link to another device may lead to has one. It draws nothing without a link. */
export function MoveInPrompt() {
  const [fragment, setFragment] = useFragment();
  const code = /^move=(\w+)$/.exec(fragment)?.[1];
  return code ? <MoveIn key={code} code={code} onClose={() => setFragment('')} /> : null;
}
