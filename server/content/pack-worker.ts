import { FileError, type FileProblem, formatProblem } from '../../shared/content/yaml-file.ts';
import type { Content } from '../../shared/engine/rules/content.ts';
import type { Picture } from '../../shared/pictures.ts';
import { inspectPackBytes, type PackSource } from './pack-on-disk.ts';
import { PictureFiles } from './picture-files.ts';

const MOST_PROBLEMS_TOLD = 20;

export interface PackReading {
  /** None if it has problems. */
  content?: Content;
  /** With content, these are only warnings. */
  problems: string[];
  pictures?: Picture[];
  /** The files that it names as pictures, and the stamp that each had before it was read. */
  files?: Map<string, string>;
}

export default async function readPack(source: PackSource): Promise<PackReading> {
  const pictures = new PictureFiles();
  const named = new Map<string, string>();
  const told = (problems: FileProblem[]) =>
    problems.slice(0, MOST_PROBLEMS_TOLD).map((one) => formatProblem(source.name, one));
  try {
    const { pack, warnings } = await inspectPackBytes(source, pictures, named);
    return { content: pack, problems: told(warnings), pictures: pictures.all, files: named };
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    return { problems: told(error.problems), files: named };
  }
}
