import { InputError } from '../input-error.ts';
import { isPictureFile, STAND_IN_PICTURE } from '../pictures.ts';
import type { Path, Problem } from './wording.ts';

const PICTURE_FIELDS = new Set<unknown>(['emoji', 'face', 'decor']);
export const LEAVES_FOLDER = /^([a-z]:)?\/|(^|\/)\.\.\//i;

/** Gives the key of the picture in a file beside the pack, or throws an InputError. */
export type PictureKeys = (file: string) => string;

/** A pack's data with a key wherever it names a picture's file in place of an emoji. */
export function withPictureKeys(data: unknown, keyOf: PictureKeys) {
  const problems: Problem[] = [];
  const keys = new Set<string>();

  function keyFor(written: string, path: Path): string {
    const file = written.trim().replaceAll('\\', '/');
    let key = STAND_IN_PICTURE;
    try {
      if (LEAVES_FOLDER.test(file))
        throw new InputError("a picture must be in the pack's folder, or in one inside that");
      key = keyOf(file);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push({ path, message: error.message });
    }
    keys.add(key);
    return key;
  }

  function visit(value: unknown, path: Path): unknown {
    if (typeof value === 'string') {
      const field = path.findLast((step) => typeof step === 'string');
      return PICTURE_FIELDS.has(field) && isPictureFile(value) ? keyFor(value, path) : value;
    }
    if (Array.isArray(value)) return value.map((each, i) => visit(each, [...path, i]));
    if (typeof value !== 'object' || value === null) return value;
    return Object.fromEntries(
      Object.entries(value).map(([name, each]) => [name, visit(each, [...path, name])]),
    );
  }

  return { data: visit(data, []), keys, problems };
}
