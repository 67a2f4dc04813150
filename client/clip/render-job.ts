import '@fontsource/jersey-10';
import type { RenderAnswer, RenderJob } from '../../shared/api/clip.ts';
import { InputError } from '../../shared/input-error.ts';
import { openRecording } from '../show/recording.ts';
import { save } from '../widgets/save-file.ts';
import { exportClip } from './export-clip.ts';

/** Makes the video that the command asks for, and downloads it. */
export async function runJob(
  { plan, headings, comment }: RenderJob,
  onProgress: (share: number) => void,
): Promise<RenderAnswer> {
  let told = 0;
  function onFrame(share: number): void {
    if (share - told >= 0.01) onProgress((told = share));
  }
  try {
    const parts = await Promise.all(
      headings.map(async (heading, index) => {
        const bytes = await (await fetch(`replays/${index}`)).arrayBuffer();
        return { recording: openRecording(new Uint8Array(bytes)), heading };
      }),
    );
    const { file, seconds } = await exportClip(parts, plan, { comment, onFrame });
    save(file, 'video');
    return { seconds };
  } catch (error) {
    if (error instanceof InputError) return { refusal: error.message };
    throw error;
  }
}
