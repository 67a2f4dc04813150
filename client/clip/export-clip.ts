import {
  AudioBufferSource,
  type AudioCodec,
  BufferTarget,
  canEncodeAudio,
  CanvasSource,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  type OutputFormat,
  Quality,
  type VideoCodec,
  WebMOutputFormat,
} from 'mediabunny';
import { type ClipPlan, FORMATS, FRAME_RATES, LONGEST } from '../../shared/api/clip.ts';
import { sum } from '../../shared/betting/pool.ts';
import { InputError } from '../../shared/input-error.ts';
import { tidyText } from '../../shared/names.ts';
import { type ClipPart, spansOf, usualTitle } from './clip.ts';
import { Film } from './film.ts';
import { type FrameSound, mixDown, SOUND } from './mix-down.ts';

interface Container {
  create: () => OutputFormat;
  /** The first that the browser has is used. */
  video: VideoCodec[];
  audio: AudioCodec;
}

/** Sites and phones refuse an MP4 with anything else in it. */
const CONTAINERS: Record<ClipPlan['format'], Container> = {
  mp4: {
    create: () => new Mp4OutputFormat({ fastStart: 'in-memory' }),
    video: ['avc'],
    audio: 'aac',
  },
  webm: { create: () => new WebMOutputFormat(), video: ['vp9', 'vp8', 'av1'], audio: 'opus' },
};

const SOUND_QUALITY = new Quality({ bitrate: 128_000 });
/** Bits a second. At 720, a duel of 40 s with its ending stays under the 10 MB that Discord takes. */
const BITRATES: Record<ClipPlan['size'], number> = { 720: 1_500_000, 1080: 5_000_000 };
const KEY_FRAME_SECONDS = 5;

export interface Clip {
  file: Blob;
  seconds: number;
}

export interface Studio {
  /** Stops the work, which then rejects with its reason. */
  signal?: AbortSignal;
  /** Written into the file. */
  comment?: string;
  /** `share` runs from 0 to 1. The canvas holds the frame last made. */
  onFrame(share: number, canvas: HTMLCanvasElement): void;
}

async function encodersFor(canvas: HTMLCanvasElement, { format, size }: ClipPlan) {
  const { width, height } = canvas;
  const frameRate = FRAME_RATES[size];
  const quality = new Quality({ bitrate: BITRATES[size] });
  const { video, audio } = CONTAINERS[format];
  const codec = await getFirstEncodableVideoCodec(video, { width, height, frameRate, quality });
  const hasSound = await canEncodeAudio(audio, { ...SOUND, quality: SOUND_QUALITY });
  if (!codec || (!hasSound && audio !== 'aac')) {
    throw new InputError(
      `This browser cannot make ${FORMATS[format]} at that size. Try the other format, or Google Chrome.`,
    );
  }
  if (!hasSound) (await import('@mediabunny/aac-encoder')).registerAacEncoder();
  return {
    picture: new CanvasSource(canvas, { codec, quality, keyFrameInterval: KEY_FRAME_SECONDS }),
    sound: new AudioBufferSource({ codec: audio, quality: SOUND_QUALITY }),
  };
}

const oneLine = (typed: string): string | undefined => tidyText(typed, Infinity);

/** Renders one or more matches as a video with sound, as fast as the machine can. */
export async function exportClip(
  parts: readonly ClipPart[],
  asked: ClipPlan,
  studio: Studio,
): Promise<Clip> {
  const plan = {
    ...asked,
    title: oneLine(asked.title) ?? usualTitle(parts),
    handle: oneLine(asked.handle) ?? '',
  };
  const frameRate = FRAME_RATES[plan.size];
  const spans = spansOf(parts, plan).map((span) => ({
    ...span,
    frames: Math.max(1, Math.round(span.seconds * frameRate)),
  }));
  const total = sum(spans.map(({ frames }) => frames));
  const seconds = total / frameRate;
  if (seconds > LONGEST.seconds) {
    throw new InputError(
      `That is ${Math.ceil(seconds / 60)} minutes, and a video may be ${LONGEST.seconds / 60} at most.`,
    );
  }
  const target = new BufferTarget();
  const output = new Output({ format: CONTAINERS[plan.format].create(), target });
  const film = await Film.create(plan);
  try {
    const { picture, sound } = await encodersFor(film.canvas, plan);
    output.addVideoTrack(picture, { frameRate });
    output.addAudioTrack(sound);
    output.setMetadataTags({ title: oneLine(plan.title), comment: studio.comment });
    await output.start();

    let done = 0;
    for (const span of spans) {
      const shoot = await film.begin(span, span.start);
      const sounds: FrameSound[] = [];
      for (let frame = 0; frame < span.frames; frame++) {
        sounds.push(await shoot(frame / frameRate));
        await picture.add(done / frameRate, 1 / frameRate);
        studio.signal?.throwIfAborted();
        studio.onFrame(++done / total, film.canvas);
      }
      await sound.add(await mixDown(sounds, span.frames / frameRate));
    }
    await output.finalize();
    studio.signal?.throwIfAborted();
    return { file: new Blob([target.buffer ?? ''], { type: output.format.mimeType }), seconds };
  } finally {
    if (output.state === 'started') await output.cancel();
    film.destroy();
  }
}
