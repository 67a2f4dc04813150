// What a chat program shows beside a link. It keeps that on somebody else's server, so a preview
// holds only what anyone with the link may see, whoever asks.
import { setTimeout } from 'node:timers/promises';
import type { Request } from 'express';
import Mustache from 'mustache';
import { isolated, matchTitle, modeTitle } from '../../../shared/api/library.ts';
import { HIGHLIGHTS } from '../../../shared/replay/highlights.ts';
import { filtered } from '../../guests/word-filter.ts';
import { isPrivate } from '../../runs/days.ts';
import type { Store } from '../../store/operations.ts';
import { addressOf } from './links.ts';
import type { HttpServices } from './services.ts';

const TAGS = `
<meta property="og:site_name" content="Emoji Ball Arena">
<meta property="og:type" content="website">
<meta property="og:title" content="{{title}}">
<meta property="og:description" content="{{description}}">
{{#path}}<meta property="og:url" content="{{address}}{{path}}">{{/path}}
<meta property="og:image" content="{{address}}{{picture}}">
<meta name="twitter:card" content="summary_large_image">`;

/** A page is sent with a general preview rather than wait longer for the store. */
const STORE_PATIENCE_MS = 1000;
const FIGHTERS_NAMED = 3;
const names = new Intl.ListFormat('en');

interface Preview {
  title: string;
  description: string;
  path?: string;
  picture?: string;
}

const SITE: Preview = {
  title: 'Emoji Ball Arena',
  description: 'Watch armed emoji balls fight, and bet play money.',
};

const CARD_RUN: Preview = {
  title: 'The card run',
  description: 'Draft cards, place balls on the table, and beat a rising target round by round.',
};

/** It never says who won. */
async function ofMatch(store: Store, id: string, from: number): Promise<Preview | undefined> {
  const room = await store.roomOfMatch(id);
  const match = room?.invitation === null && (await store.summaryOf(id));
  if (!match) return undefined;

  const { mode, lineup, seconds, highlights = [] } = match;
  const moment = Math.min(from, seconds);
  const named = lineup.slice(0, FIGHTERS_NAMED).map(({ name }) => isolated(name));
  const others = lineup.length - named.length;
  const facts = [
    lineup.length === 2
      ? modeTitle(mode)
      : names.format(others > 0 ? [...named, `${others} more`] : named),
    ...highlights.map((each) => `${HIGHLIGHTS[each].emoji} ${HIGHLIGHTS[each].name}`),
    moment > 0
      ? `Watch from ${moment.toFixed(1)} s of ${seconds.toFixed(1)} s`
      : `${Math.round(seconds)} seconds`,
  ];
  return {
    title: matchTitle(mode, lineup),
    description: facts.join(' · '),
    path: moment > 0 ? `m/${id}?t=${from}` : `m/${id}`,
    picture: `api/matches/${id}/preview.png`,
  };
}

async function ofRoom(store: Store, id: string): Promise<Preview | undefined> {
  const room = await store.roomById(id);
  if (room?.invitation !== null || room.closed) return undefined;
  const description = 'Join this room to watch armed emoji balls fight, live.';
  return { title: room.settings.name, description, path: `r/${id}` };
}

/** It gives no score, since the program goes on showing it while the run moves on. */
async function ofRun(store: Store, id: string): Promise<Preview | undefined> {
  const run = await store.runById(id);
  if (!run || isPrivate(run)) return undefined;
  const player = isolated(filtered(run.player, { wordFilter: true }));
  return { ...CARD_RUN, title: `${player}’s card run`, path: `run/${id}` };
}

/** Of the match, room or card run that the address names. No other page asks the store. */
async function particularPreview(services: HttpServices, { params, query }: Request) {
  const { store } = services;
  const { match, room, run } = params;
  let preview: Preview | undefined;
  if (typeof match === 'string') preview = await ofMatch(store, match, Number(query.t));
  else if (typeof room === 'string') preview = await ofRoom(store, room);
  else if (typeof run === 'string') preview = await ofRun(store, run);
  return preview && { ...preview, address: await addressOf(services) };
}

/** What is private gets the general preview, just as what does not exist. */
export async function previewTags(services: HttpServices, request: Request): Promise<string> {
  const { config, basePath } = services;
  const particular = await Promise.race([
    // The page itself reports an outage, and waits it out.
    particularPreview(services, request).catch(() => undefined),
    setTimeout(STORE_PATIENCE_MS, undefined, { ref: false }),
  ]);
  const general = /^\/run(\/|$)/.test(request.path) ? CARD_RUN : SITE;
  const address =
    particular?.address ??
    config.publicUrl?.href ??
    `${request.protocol}://${request.host}${basePath}`;
  return Mustache.render(TAGS, { picture: 'preview.png', ...(particular ?? general), address });
}
