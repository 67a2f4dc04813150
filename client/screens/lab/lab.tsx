import { useState } from 'preact/hooks';
import { fetchBuiltInContent, fetchCatalog } from '../../net/api.ts';
import type { Recording } from '../../show/recording.ts';
import { Button } from '../../widgets/button.tsx';
import { Tabs } from '../../widgets/tabs.tsx';
import { useFragment } from '../../widgets/use-fragment.ts';
import { useLoaded } from '../../widgets/use-loaded.ts';
import { Player } from '../replay/player.tsx';
import { DeadEnd } from '../shell/dead-end.tsx';
import { Shell } from '../shell/shell.tsx';
import { FillBench } from './fill-bench.tsx';
import { Gallery } from './gallery.tsx';
import { HeptagonBench } from './heptagon-bench.tsx';
import { Inspector } from './inspector.tsx';
import { PackEditor } from './pack-editor.tsx';
import { SandboxBench } from './sandbox-bench.tsx';
import { SearchBench } from './search-bench.tsx';
import { Tuner } from './tuner.tsx';
import { Vocabulary } from './vocabulary.tsx';
import './lab.css';

export function Lab() {
  const [fragment, setFragment] = useFragment();
  const { value, problem } = useLoaded(() => Promise.all([fetchCatalog(), fetchBuiltInContent()]));
  const [watched, setWatched] = useState<Recording>();
  if (watched) {
    return (
      <Player recording={watched} origin="Found in the workshop">
        <Button onClick={() => setWatched(undefined)}>Back to the search</Button>
      </Player>
    );
  }
  if (fragment === 'vocabulary') return <Vocabulary />;
  if (problem) return <DeadEnd title="No workshop" reason={problem} />;
  if (!value) {
    return (
      <Shell title="Workshop">
        <p role="status">Opening the workshop…</p>
      </Shell>
    );
  }

  const [catalog, builtIn] = value;
  const tabs = [
    { name: 'Sandbox', panel: <SandboxBench catalog={catalog} /> },
    { name: 'Search', panel: <SearchBench catalog={catalog} onWatch={setWatched} /> },
    { name: 'Heptagon', panel: <HeptagonBench /> },
    { name: 'Packs', panel: <PackEditor builtIn={builtIn} /> },
    { name: 'Effects', panel: <Inspector catalog={builtIn} /> },
    { name: 'Fills', panel: <FillBench catalog={catalog} /> },
    { name: 'Sounds', panel: <Tuner /> },
    { name: 'Widgets', panel: <Gallery /> },
  ];
  const chosen = tabs.find(({ name }) => name.toLowerCase() === fragment)?.name;
  return (
    <Shell title="Workshop" class="lab">
      <Tabs
        label="Benches"
        tabs={tabs}
        choice={[chosen, (name = '') => setFragment(name.toLowerCase())]}
      />
    </Shell>
  );
}
