// The page that `ball-arena render` opens. Whatever it imported at once would load with every other page.
import type { RenderBridge } from '../shared/api/clip.ts';

const bridge = globalThis as unknown as RenderBridge;
bridge.render = async (job) =>
  (await import('./clip/render-job.ts')).runJob(job, (share) => bridge.onRenderProgress(share));
