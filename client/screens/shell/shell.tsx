import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button } from '../../widgets/button.tsx';
import { Dialog } from '../../widgets/dialog.tsx';
import { Emoji } from '../../widgets/emoji.tsx';
import { Pointer } from '../../widgets/pointer.tsx';
import { Settings } from './settings.tsx';
import './shell.css';

const PRODUCT = 'Emoji Ball Arena';

const PLACES: { name: string; href: string }[] = [
  { name: 'Arena', href: './' },
  { name: 'Replays', href: 'replays' },
  { name: 'Play', href: 'play' },
  { name: 'Draw', href: 'draw' },
  { name: 'Codex', href: 'codex' },
  { name: 'Ratings', href: 'ratings' },
  { name: 'Workshop', href: 'lab' },
];

function Places() {
  const isHere = (href: string) => new URL(href, document.baseURI).pathname === location.pathname;
  return (
    <nav class="places" aria-label="Places" translate>
      {PLACES.map(({ name, href }) => (
        <a key={href} href={href} aria-current={isHere(href) ? 'page' : undefined}>
          {name}
        </a>
      ))}
    </nav>
  );
}

/** Stands in for the row of places where the header is too narrow for it. */
function Menu() {
  const [open, setOpen] = useState(false);
  return (
    <div class="menu">
      <Button size="small" tint="white" label="Menu" onClick={() => setOpen(true)}>
        <span class="menu-bars" />
      </Button>
      {open && (
        <Dialog title={PRODUCT} closer="Close" onClose={() => setOpen(false)}>
          <Places />
        </Dialog>
      )}
    </div>
  );
}

interface ShellProps {
  /** Names the page in its tab and to a screen reader. */
  title: string;
  /** Sits in the header, before the settings. */
  status?: ComponentChildren;
  /** The class of the main element. */
  class?: string;
  children: ComponentChildren;
}

/** What every screen has around it. */
export function Shell({ title, status, class: name, children }: ShellProps) {
  useEffect(() => {
    document.title = `${title} · ${PRODUCT}`;
  }, [title]);

  return (
    <div class="shell">
      <header>
        <a class="logo" href="./" aria-label={PRODUCT}>
          <Emoji of="😠" />
          <span>
            <b>Emoji</b> Ball Arena
          </span>
        </a>
        <Places />
        {status}
        <Settings />
        <Menu />
      </header>
      <main class={name}>
        <h1 class="spoken">{title}</h1>
        {children}
      </main>
      <footer class="soft" translate>
        <p>Play money only: coins cannot be bought, sold, given or cashed out.</p>
        <p>
          Art: <a href="https://github.com/discord/twemoji">Twemoji</a> by Twitter and contributors
          (<a href="https://creativecommons.org/licenses/by/4.0/">CC BY 4.0</a>). Font:{' '}
          <a href="https://github.com/scfried/soft-type-jersey">Jersey 10</a> (OFL).{' '}
          <a href="licences.txt">Libraries</a>.
        </p>
      </footer>
      {'popover' in HTMLElement.prototype && <Pointer />}
    </div>
  );
}
