import {
  AudioBufferSource,
  type AudioCodec,
  BufferTarget,
  CanvasSource,
  getFirstEncodableAudioCodec,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  type OutputFormat,
  Quality,
  type VideoCodec,
  WebMOutputFormat,
} from 'mediabunny';
import type { Side } from '../../shared/content/side.ts';
import { InputError } from '../../shared/input-error.ts';
import { Playhead } from '../../shared/track/playhead.ts';
import { musicLevel } from '../audio/sound.ts';
import { type ClipPlan, FORMATS, FRAME_RATES, spanOf } from './clip.ts';
import { Film } from './film.ts';
import { type FrameSound, mixDown, SOUND } from './mix-down.ts';

interface Container {
  create: () => OutputFormat;
  /** Those that most players take come first. */
  video: VideoCodec[];
  audio: AudioCodec[];
}

const CONTAINERS: Record<ClipPlan['format'], Container> = {
  mp4: {
    create: () => new Mp4OutputFormat({ fastStart: 'in-memory' }),
    video: ['avc', 'vp9', 'av1'],
    audio: ['aac', 'opus'],
  },
  webm: { create: () => new WebMOutputFormat(), video: ['vp9', 'vp8', 'av1'], audio: ['opus'] },
};

const SOUND_QUALITY = new Quality({ bitrate: 128_000 });
/** The whole stage drifts all the time, and its hard edges show any thrift. */
const BITS_PER_PIXEL = 0.15;

export interface Clip {
  file: Blob;
  /** Its codecs are not the first choice for its format. */
  unusual: boolean;
}

export interface Studio {
  /** Stops the work, which then rejects with its reason. */
  signal: AbortSignal;
  /** `share` runs from 0 to 1. The canvas holds the frame last made. */
  onFrame(share: number, canvas: HTMLCanvasElement): void;
}

async function encodersFor(canvas: HTMLCanvasElement, { format, size }: ClipPlan) {
  const { width, height } = canvas;
  const frameRate = FRAME_RATES[size];
  const quality = new Quality({ bitrate: Math.round(width * height * frameRate * BITS_PER_PIXEL) });
  const { video, audio } = CONTAINERS[format];
  const [videoCodec, audioCodec] = await Promise.all([
    getFirstEncodableVideoCodec(video, { width, height, frameRate, quality }),
    getFirstEncodableAudioCodec(audio, { ...SOUND, quality: SOUND_QUALITY }),
  ]);
  if (!videoCodec || !audioCodec) {
    throw new InputError(
      `This browser cannot make ${FORMATS[format]} at that size. Try the other format, or another browser.`,
    );
  }
  return {
    picture: new CanvasSource(canvas, { codec: videoCodec, quality }),
    sound: new AudioBufferSource({ codec: audioCodec, quality: SOUND_QUALITY }),
    unusual: videoCodec !== video[0] || audioCodec !== audio[0],
  };
}

/** Renders a stretch of a track as a video with sound, as fast as the machine can. */
export async function exportClip(
  { track, lineup }: { track: Uint8Array; lineup: Side[] },
  plan: ClipPlan,
  studio: Studio,
): Promise<Clip> {
  const playhead = Playhead.of(track);
  const frameRate = FRAME_RATES[plan.size];
  const { start, seconds } = spanOf(playhead, plan);
  const frames = Math.max(1, Math.round(seconds * frameRate));
  const target = new BufferTarget();
  const output = new Output({ format: CONTAINERS[plan.format].create(), target });
  const film = await Film.create(playhead, lineup, plan);
  try {
    const { picture, sound, unusual } = await encodersFor(film.canvas, plan);
    output.addVideoTrack(picture, { frameRate });
    output.addAudioTrack(sound);
    await output.start();

    const sounds: FrameSound[] = [];
    for (let frame = 0; frame < frames; frame++) {
      const at = frame / frameRate;
      sounds.push(await film.shoot(start, at));
      await picture.add(at, 1 / frameRate);
      studio.signal.throwIfAborted();
      studio.onFrame((frame + 1) / frames, film.canvas);
    }
    await sound.add(await mixDown(sounds, frames / frameRate, musicLevel.peek()));
    await output.finalize();
    studio.signal.throwIfAborted();
    return { file: new Blob([target.buffer ?? ''], { type: output.format.mimeType }), unusual };
  } finally {
    if (output.state === 'started') await output.cancel();
    film.destroy();
  }
}
