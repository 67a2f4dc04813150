import { formatProblem, PackError } from '../../shared/content/pack-file.ts';
import type { Content } from '../../shared/engine/rules/content.ts';
import { packOf } from './pack-on-disk.ts';

const MOST_PROBLEMS_TOLD = 20;

export interface PackTask {
  name: string;
  bytes: Uint8Array;
  base: Content;
}

export type PackReading =
  | { content: Content; problems?: never }
  | { content?: never; problems: string[] };

export default function readPack({ name, bytes, base }: PackTask): PackReading {
  try {
    return { content: packOf(bytes, name, base) };
  } catch (error) {
    if (!(error instanceof PackError)) throw error;
    return {
      problems: error.problems.slice(0, MOST_PROBLEMS_TOLD).map((one) => formatProblem(name, one)),
    };
  }
}
