import type { Request } from 'express';
import Mustache from 'mustache';
import { isolated, matchTitle, modeTitle } from '../../shared/library.ts';
import { HIGHLIGHTS } from '../../shared/replay/highlights.ts';
import { addressOf } from './rooms.ts';
import type { HttpServices } from './services.ts';

const TAGS = `
<meta property="og:site_name" content="Emoji Ball Arena">
<meta property="og:type" content="website">
<meta property="og:title" content="{{title}}">
<meta property="og:description" content="{{description}}">
<meta property="og:url" content="{{address}}{{path}}">
<meta property="og:image" content="{{address}}preview.png">
<meta name="twitter:card" content="summary_large_image">`;

const FIGHTERS_NAMED = 3;
const names = new Intl.ListFormat('en');

/**
 * What a chat program shows beside a link to a match, which never says who won. A room by
 * invitation has none, whoever asks: the program would keep it on somebody else's server.
 */
export async function previewOf(services: HttpServices, request: Request, id: string) {
  const { store, basePath } = services;
  const room = await store.roomOfMatch(id);
  const match = room?.invitation === null && (await store.summaryOf(id));
  if (!match) return '';

  const { mode, lineup, seconds, highlights = [] } = match;
  const moment = Math.min(Number(request.query.t), seconds);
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
  return Mustache.render(TAGS, {
    title: matchTitle(mode, lineup),
    description: facts.join(' · '),
    address: (await addressOf(services)) ?? `${request.protocol}://${request.host}${basePath}`,
    path: moment > 0 ? `m/${id}?t=${Number(request.query.t)}` : `m/${id}`,
  });
}
