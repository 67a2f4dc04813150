import { useState } from 'preact/hooks';
import { musicVolume, muted, volume } from '../../audio/sound.ts';
import { THEME_NAMES, type ThemeName } from '../../juice/themes.ts';
import { motionChoice, reducedMotion, resolution, theme } from '../../show/settings.ts';
import type { Resolution } from '../../stage/resolution.ts';
import { Button } from '../../widgets/button.tsx';
import { Choice } from '../../widgets/choice.tsx';
import { Dialog } from '../../widgets/dialog.tsx';
import { Emoji } from '../../widgets/emoji.tsx';
import { percent } from '../../widgets/numbers.ts';
import { Slider } from '../../widgets/slider.tsx';
import { Toggle } from '../../widgets/toggle.tsx';

const THEME_TILES: Record<ThemeName, { name: string; emoji: string }> = {
  emoji: { name: 'Emoji', emoji: '🌼' },
  slate: { name: 'Slate', emoji: '🪨' },
  night: { name: 'Night', emoji: '🌙' },
};

const themeOption = (value: ThemeName) => ({
  value,
  content: (
    <>
      <Emoji of={THEME_TILES[value].emoji} /> {THEME_TILES[value].name}
    </>
  ),
});

const RESOLUTION_OPTIONS: { value: Resolution; content: string }[] = [
  { value: 'auto', content: 'Automatic' },
  { value: 'chunky', content: 'Chunky' },
  { value: 'full', content: 'Full' },
];

export function Settings() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button
        size="small"
        tint="white"
        label={muted.value ? 'Unmute' : 'Mute'}
        onClick={() => (muted.value = !muted.value)}
      >
        <Emoji of={muted.value ? '🔇' : '🔊'} />
      </Button>
      <Button size="small" tint="white" label="Settings" onClick={() => setOpen(true)}>
        <Emoji of="⚙️" />
      </Button>
      {open && (
        <Dialog title="Settings" onClose={() => setOpen(false)}>
          <div class="stack" translate>
            <Choice
              label="Theme"
              options={THEME_NAMES.map(themeOption)}
              value={theme.value}
              onChange={(name) => (theme.value = name)}
            />
            <Choice
              label="Resolution"
              options={RESOLUTION_OPTIONS}
              value={resolution.value}
              onChange={(choice) => (resolution.value = choice)}
            />
            <Toggle
              label="Reduce motion"
              value={reducedMotion.value}
              onChange={(on) => (motionChoice.value = on)}
            />
            <Slider
              label="Volume"
              value={volume.value}
              min={0}
              max={1}
              step={0.05}
              format={percent}
              onChange={(level) => (volume.value = level)}
            />
            <Slider
              label="Music"
              value={musicVolume.value}
              min={0}
              max={1}
              step={0.05}
              format={percent}
              onChange={(level) => (musicVolume.value = level)}
            />
            <Toggle label="Mute" value={muted.value} onChange={(on) => (muted.value = on)} />
          </div>
        </Dialog>
      )}
    </>
  );
}
