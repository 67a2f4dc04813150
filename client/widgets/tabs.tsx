import type { ComponentChildren } from 'preact';
import { useId, useState } from 'preact/hooks';
import { pressable } from './feedback.ts';
import './tabs.css';

export interface Tab {
  name: string;
  /** Mounted only while its tab is chosen. */
  panel: ComponentChildren;
  /** Once opened it stays mounted, so that what is typed in it outlasts a look at another tab. */
  lasting?: boolean;
}

interface TabsProps {
  label: string;
  tabs: readonly Tab[];
  /** The chosen tab's name and the way to change it, where the caller keeps that. */
  choice?: [string | undefined, (name: string | undefined) => void];
}

export function Tabs({ label, tabs, choice }: TabsProps) {
  const id = useId();
  const ownChoice = useState<string>();
  const [chosenName, choose] = choice ?? ownChoice;
  const chosen = Math.max(
    0,
    tabs.findIndex(({ name }) => name === chosenName),
  );
  const [opened] = useState(() => new Set<string | undefined>());
  opened.add(tabs[chosen]?.name);

  function step(event: KeyboardEvent): void {
    const to = { ArrowLeft: chosen - 1, ArrowRight: chosen + 1, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    const index = (to + tabs.length) % tabs.length;
    choose(tabs[index]?.name);
    document.getElementById(`${id}-${index}`)?.focus();
  }

  return (
    <div class="tabs">
      <div class="tab-list" role="tablist" aria-label={label} translate onKeyDown={step}>
        {tabs.map(({ name }, index) => (
          <button
            {...pressable}
            key={name}
            id={`${id}-${index}`}
            type="button"
            role="tab"
            aria-selected={index === chosen}
            aria-controls={id}
            tabIndex={index === chosen ? 0 : -1}
            onClick={() => choose(name)}
          >
            {name}
          </button>
        ))}
      </div>
      {tabs.map(
        ({ name, panel, lasting }, index) =>
          (index === chosen || (lasting && opened.has(name))) && (
            <div
              key={name}
              id={index === chosen ? id : undefined}
              class="scrolls"
              role="tabpanel"
              aria-labelledby={`${id}-${index}`}
              tabIndex={0}
              hidden={index !== chosen}
            >
              {panel}
            </div>
          ),
      )}
    </div>
  );
}
