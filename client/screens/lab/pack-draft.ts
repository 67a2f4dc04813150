// The pack that is being written, which the browser keeps.
import { useEffect, useState } from 'preact/hooks';
import example from '../../../assets/example-pack.yaml?raw';
import { inspectPack } from '../../../shared/content/pack-file.ts';
import { FileError, type FileProblem } from '../../../shared/content/yaml-file.ts';
import { type Content, NO_CONTENT } from '../../../shared/engine/rules/content.ts';
import { remembered } from '../../show/remembered.ts';

export const EXAMPLE = example;
export const FILE = 'my-pack.yaml';
/** A pause in the typing this long has the pack checked. */
const CHECK_AFTER_MS = 300;

const isText = (value: unknown) => typeof value === 'string';
export const draft = remembered('pack-draft', EXAMPLE, isText);
const lastGoodDraft = remembered('pack-last-good', EXAMPLE, isText);

interface Checked {
  /** The last version that had no problems. */
  pack: Content;
  problems: FileProblem[];
  warnings: FileProblem[];
}

function check(text: string, base: Content, last: Content): Checked {
  try {
    const { pack, warnings } = inspectPack(text, FILE, { base });
    lastGoodDraft.value = text;
    // A comment or a space changes nothing, and should not start the fight again.
    const same = JSON.stringify(pack) === JSON.stringify(last);
    return { pack: same ? last : pack, problems: [], warnings };
  } catch (error) {
    if (error instanceof FileError) return { pack: last, problems: error.problems, warnings: [] };
    throw error;
  }
}

/** The draft, checked as the server would check it. */
export function useCheckedDraft(base: Content): Checked {
  const text = draft.value;
  const [checked, setChecked] = useState(() =>
    check(text, base, check(lastGoodDraft.peek(), base, NO_CONTENT).pack),
  );
  useEffect(() => {
    const recheck = () => setChecked((last) => check(text, base, last.pack));
    const timer = setTimeout(recheck, CHECK_AFTER_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return checked;
}
