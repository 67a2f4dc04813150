import { type ComponentType, render } from 'preact';
import { startSoundAtFirstGesture } from './audio/sound.ts';
import { supportHasSelector } from './platform/has-selector.ts';
import { dressPage } from './show/settings.ts';
import { DelayNotice } from './widgets/delay-notice.tsx';
import { guardAgainstDoublePresses } from './widgets/double-press.ts';
import { keepFocusInPlace } from './widgets/kept-focus.ts';
import './widgets/theme.css';

/** `id` is what the route's pattern captured. */
type Screen = ComponentType<{ id: string }>;

/** Paths are relative to the base address. Each screen is fetched only when it is visited. */
const ROUTES: [path: RegExp, load: () => Promise<Screen>][] = [
  [
    /^(?:r\/([\w-]+))?$/,
    async () => {
      const query = new URLSearchParams(location.search);
      const screen =
        query.has('overlay') || query.has('screen')
          ? import('./screens/overlay/overlay.tsx').then(({ Overlay }) => Overlay)
          : import('./screens/room/room.tsx').then(({ Room }) => Room);
      // The stage follows at once, not a round trip later. The projector reports a failure.
      import('./stage/stage.ts').catch(() => {});
      return screen;
    },
  ],
  [/^replays$/, async () => (await import('./screens/library/library.tsx')).LibraryPage],
  [/^m\/([\w-]+)$/, async () => (await import('./screens/replay/replay.tsx')).ReplayPage],
  [/^f\/([\w-]+)$/, async () => (await import('./screens/fighters/fighter-page.tsx')).FighterPage],
  [/^play$/, async () => (await import('./screens/solo/hub.tsx')).PlayPage],
  [/^play\/(\w+)$/, async () => (await import('./screens/solo/solo.tsx')).SoloPage],
  [/^run$/, async () => (await import('./screens/run/lobby.tsx')).RunLobbyPage],
  [/^run\/(\w+)$/, async () => (await import('./screens/run/run.tsx')).RunPage],
  [/^draw$/, async () => (await import('./screens/draw/draw.tsx')).DrawPage],
  [/^codex$/, async () => (await import('./screens/codex/codex.tsx')).CodexPage],
  [/^ratings$/, async () => (await import('./screens/ratings/ratings.tsx')).RatingsPage],
  [/^admin$/, async () => (await import('./screens/console/console.tsx')).Console],
  [/^lab$/, async () => (await import('./screens/lab/lab.tsx')).Lab],
];

const notFound = async () => (await import('./screens/not-found.tsx')).NotFound;

const path = location.pathname.slice(new URL(document.baseURI).pathname.length).replace(/\/$/, '');
const [pattern, load = notFound] = ROUTES.find(([candidate]) => candidate.test(path)) ?? [];

// Zod reads this as it loads, with whichever screen needs it. It would otherwise try
// `new Function`, which the content security policy refuses and reports.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });

const page = document.getElementById('page');
if (page) {
  const draw = (Screen?: Screen) =>
    render(
      <>
        {Screen && <Screen id={pattern?.exec(path)?.[1] ?? ''} />}
        <DelayNotice />
      </>,
      page,
    );
  dressPage();
  guardAgainstDoublePresses();
  keepFocusInPlace();
  startSoundAtFirstGesture();
  draw();
  void Promise.all([load(), supportHasSelector()]).then(([Screen]) => draw(Screen));
}
