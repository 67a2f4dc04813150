// The folders of each part of the source, lowest first. One may import only those before it.
export const LAYERS = {
  shared: 'math track name-list betting engine content modes replay room api',
  server:
    'guests store content matches betting room runs operations host previews gateways supervisors balance studio cli',
  'server/store': 'connections migrations people betting rooms fighters matches odds runs',
  'server/gateways': 'relay chat colyseus http',
  client: 'platform juice stage show audio net widgets clip screens',
  'client/screens': `shell show betting scoreboards cards play programme party fighters crowd verify console replay room overlay
    library ratings run demonstration solo draw codex lab`,
  'shared/engine': 'layout energy rules parts',
  'shared/modes':
    'sandbox duel royale teams heptagon race rally invasion tournament run games hero targets party',
};
