import { existsSync, statSync } from 'node:fs';
import { basename, dirname, extname, join, relative, resolve } from 'node:path';
import { FilePathSource, Input, MP4, WEBM } from 'mediabunny';
import type { Browser } from 'playwright-core';
import { type ClipPlan, LONGEST } from '../../shared/api/clip.ts';
import { quote } from '../../shared/engine/rules/suggest.ts';
import { fileNameFor } from '../../shared/file-name.ts';
import { InputError } from '../../shared/input-error.ts';
import { LARGEST_REPLAY_BYTES, readReplay } from '../../shared/replay/replay-file.ts';
import { loadCatalogWith, yamlBytesIn } from '../content/pack-on-disk.ts';
import { PictureFiles } from '../content/picture-files.ts';
import { makeNamedFolder, readNamedFile } from '../files.ts';
import { hashOf } from '../ids.ts';
import { findBrowser, launchBrowser } from '../studio/browser.ts';
import { renderVideo } from '../studio/renderer.ts';
import { checkDestinations } from './destinations.ts';
import { type Filming, filmingOf } from './filmed-matches.ts';
import { MatchPool } from './match-pool.ts';
import { type Look, readMatchups } from './matchups.ts';
import { plain, print, showProgress } from './output.ts';
import { withFileName } from './replay-readers.ts';

export interface RenderOptions extends Look {
  out: string;
  browser?: string;
  pack?: string;
  json?: boolean;
}

interface Video {
  file: string;
  plan: ClipPlan;
  filming: Filming;
  /** In a batch: it is there already, just as it would be made. */
  finished?: boolean;
}

/** What a video's comment starts with. The rest says which file it was made from, and then just what it shows. */
const MADE_BY = 'Made with Emoji Ball Arena. Art: Twemoji, CC BY 4.0.';
const madeFrom = (source: string, video: string) =>
  `${MADE_BY} ${hashOf(relative(dirname(video), source)).slice(0, 8)}`;
const stampOf = ({ plan, filming }: Video) =>
  hashOf(JSON.stringify([plan, filming.identity])).slice(0, 16);

function formatOf(file: string): ClipPlan['format'] {
  const extension = extname(file).toLowerCase();
  if (extension === '.webm') return 'webm';
  if (extension === '.mp4' || extension === '') return 'mp4';
  throw new InputError(`${file}: a video's name ends in .mp4 or .webm`);
}

function planOf(look: Look, file: string): ClipPlan {
  const {
    from = 0,
    to = Infinity,
    shape = 'upright',
    size = 1080,
    title = '',
    handle = '',
    music = true,
  } = look;
  if (to <= from) throw new InputError(`the video would end at ${to} s, and start at ${from} s`);
  for (const [field, typed] of [
    ['title', title],
    ['handle', handle],
  ] as const) {
    if (Array.from(typed).length > LONGEST[field])
      throw new InputError(`a ${field} may be ${LONGEST[field]} characters at most`);
  }
  return { from, to, shape, size, title, handle, music, format: formatOf(file) };
}

function checkStart(name: string, replay: Uint8Array, from: number): void {
  const { result } = withFileName(name, () => readReplay(replay));
  if (from >= result.seconds)
    throw new InputError(
      `${name} is over after ${result.seconds.toFixed(1)} s, so a video cannot start at ${from} s`,
    );
}

async function replayIn(file: string, { from = 0 }: Look): Promise<Filming> {
  const replay = await readNamedFile(file, LARGEST_REPLAY_BYTES);
  checkStart(file, replay, from);
  return {
    identity: hashOf(Buffer.from(replay).toString('base64')),
    name: basename(file, extname(file)),
    play: () => Promise.resolve([{ replay, heading: '' }]),
  };
}

async function commentIn(file: string): Promise<string> {
  using input = new Input({ source: new FilePathSource(file), formats: [MP4, WEBM] });
  return await input.getMetadataTags().then(
    ({ comment = '' }) => comment,
    () => '',
  );
}

async function batchIn(
  name: string,
  options: RenderOptions,
  pictures: PictureFiles,
): Promise<Video[]> {
  const { out } = options;
  if (/\.(mp4|webm)$/i.test(out) && !existsSync(out))
    throw new InputError(`${name} is a list of matchups, so --out names a folder, not ${out}`);
  const catalog = await loadCatalogWith(options.pack, pictures);
  const taken = new Set<string>();
  const list = { name, bytes: await yamlBytesIn(name) };
  return readMatchups(list, { catalog, pictures }, async ({ look: own, file: chosen, source }) => {
    const look = { ...options, ...own };
    const filming =
      typeof source === 'string' ? await replayIn(source, look) : filmingOf(catalog, source);
    if (typeof source !== 'string' && source.mode === 'tournament' && (look.from || look.to))
      throw new InputError('a tournament is filmed whole, so it takes no from or to');
    if (chosen && /[/\\]|^\./.test(chosen))
      throw new InputError(`the file ${quote(chosen)} must be a plain name, with no folder`);
    const stem = fileNameFor(own.title || filming.name);
    let leaf = chosen
      ? chosen + (/\.[a-z][a-z\d]{2,3}$/i.test(chosen) ? '' : '.mp4')
      : `${stem}.mp4`;
    if (chosen && taken.has(leaf.toLowerCase()))
      throw new InputError(`two matchups are to be saved as ${leaf}`);
    for (let number = 2; taken.has(leaf.toLowerCase()); number++) leaf = `${stem}-${number}.mp4`;
    taken.add(leaf.toLowerCase());

    const file = join(out, leaf);
    const video = { file, plan: planOf(look, file), filming };
    if (!existsSync(file)) return video;
    const comment = await commentIn(file);
    if (!comment.startsWith(MADE_BY))
      throw new InputError(
        `${file} is there already, and is not a video of this command's; move it, or give another file`,
      );
    const finished = comment.endsWith(stampOf(video));
    if (!finished && !comment.startsWith(madeFrom(name, file)))
      throw new InputError(
        `${file} is there already, and was not made from ${name}; move it, or give another file`,
      );
    return { ...video, finished };
  });
}

async function singleFrom(source: string, options: RenderOptions): Promise<Video> {
  const { out: file } = options;
  checkDestinations([file], options.pack);
  if (resolve(file) === resolve(source))
    throw new InputError(`${file} is the replay being read; name another file to write`);
  return { file, plan: planOf(options, file), filming: await replayIn(source, options) };
}

export async function runRender(source: string, options: RenderOptions): Promise<void> {
  const pictures = new PictureFiles();
  const isBatch = /\.(ya?ml|json|txt)$/i.test(source);
  const videos = isBatch
    ? await batchIn(source, options, pictures)
    : [await singleFrom(source, options)];
  const browserPath = videos.every(({ finished }) => finished) ? '' : findBrowser(options.browser);
  if (isBatch) await makeNamedFolder(options.out);

  await using open = new AsyncDisposableStack();
  const pool = open.use(new MatchPool(pictures));
  let browser: Browser | undefined;
  async function make(video: Video, place: string): Promise<number> {
    const matches = await video.filming.play(pool);
    for (const { replay } of matches)
      checkStart(`the match for ${video.file}`, replay, video.plan.from);
    browser ??= open.use(await launchBrowser(browserPath));
    return renderVideo(browser, {
      job: {
        plan: video.plan,
        headings: matches.map(({ heading }) => heading),
        comment: `${madeFrom(source, video.file)} ${stampOf(video)}`,
      },
      replays: matches.map(({ replay }) => replay),
      file: video.file,
      onProgress: (share) =>
        showProgress(plain(`${place}${basename(video.file)}: ${Math.floor(100 * share)}%`)),
    });
  }

  for (const [index, video] of videos.entries()) {
    const { file, finished: skipped = false } = video;
    const seconds = skipped
      ? undefined
      : await make(video, isBatch ? `${index + 1} of ${videos.length}, ` : '');
    const { size: bytes } = statSync(file);
    const words = skipped
      ? 'made already'
      : `${seconds?.toFixed(1)} s, ${(bytes / 1e6).toFixed(1)} MB`;
    showProgress('');
    await print(
      options.json ? JSON.stringify({ file, seconds, bytes, skipped }) : plain(`${file}: ${words}`),
    );
  }
}
