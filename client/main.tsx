import './widgets/theme.css';
import { type ComponentType, render } from 'preact';
import { startSoundAtFirstGesture } from './audio/sound.ts';
import { dressPage } from './show/settings.ts';

/** `id` is what the route's pattern captured. */
type Screen = ComponentType<{ id: string }>;

/** Paths are relative to the base address. Each screen is fetched only when it is visited. */
const ROUTES: [path: RegExp, load: () => Promise<Screen>][] = [
  [/^(?:r\/([\w-]+))?$/, async () => (await import('./screens/room/room.tsx')).Room],
  [/^m\/([\w-]+)$/, async () => (await import('./screens/replay/replay.tsx')).ReplayPage],
];

const notFound = async () => (await import('./screens/not-found.tsx')).NotFound;

const path = location.pathname.slice(new URL(document.baseURI).pathname.length).replace(/\/$/, '');
const [pattern, load = notFound] = ROUTES.find(([candidate]) => candidate.test(path)) ?? [];

dressPage();
startSoundAtFirstGesture();
void load().then((Screen) => {
  const page = document.getElementById('page');
  if (page) render(<Screen id={pattern?.exec(path)?.[1] ?? ''} />, page);
});
