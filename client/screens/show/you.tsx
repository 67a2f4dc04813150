import './you.css';
import { isOwn } from '../../show/own-badge.ts';

export const YouTag = () => <span class="you">You</span>;

/** Marks a name in a list, if any of those behind it is the viewer's own fighter. */
export function You({ among }: { among: readonly ({ badge?: string } | undefined)[] }) {
  return among.some(isOwn) ? <YouTag /> : null;
}
