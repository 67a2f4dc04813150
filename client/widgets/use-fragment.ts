import { useEffect, useState } from 'preact/hooks';

const read = (): string => location.hash.slice(1);

/** State that is kept after the address's #, so that a link or a reload comes back to it. */
export function useFragment(): [string, (fragment: string) => void] {
  const [fragment, setFragment] = useState(read);
  useEffect(() => {
    const follow = () => setFragment(read());
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);

  function write(next: string): void {
    history.replaceState(null, '', `${location.pathname}#${next}`);
    setFragment(next);
  }
  return [fragment, write];
}
