// The programs that the tests need and npm cannot supply.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { runQuietly, SetupError } from '../bin/child-process.js';

/** Debian keeps the server off the PATH, in a folder named for its version. */
const POSTGRES_VERSIONS = Array.from({ length: 12 }, (_, older) => 25 - older);

/**
 * `places` are names to look for on the PATH, or full paths; `variable` overrides them. A program
 * that is `linuxOnly` is not asked for elsewhere until a test needs it, so the other tests can run.
 */
const programs = {
  chromium: {
    debianPackage: 'chromium-headless-shell',
    homebrewPackage: 'google-chrome',
    variable: 'CHROMIUM_PATH',
    places: [
      // It has no window to draw, and so takes a third less of the processor.
      'chromium-headless-shell',
      'chromium',
      'chromium-browser',
      'google-chrome',
      '/Applications/Chromium.app/Contents/MacOS/Chromium',
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
    ],
  },
  firefox: {
    debianPackage: 'firefox-esr',
    linuxOnly: true,
    variable: 'FIREFOX_PATH',
    places: ['firefox-esr', 'firefox'],
  },
  webkit: {
    debianPackage: 'webkit2gtk-driver',
    linuxOnly: true,
    variable: 'WEBKIT_DRIVER_PATH',
    places: ['WebKitWebDriver'],
  },
  xvfb: {
    debianPackage: 'xvfb',
    linuxOnly: true,
    variable: 'XVFB_PATH',
    places: ['Xvfb'],
  },
  ffprobe: {
    debianPackage: 'ffmpeg',
    homebrewPackage: 'ffmpeg',
    variable: 'FFPROBE_PATH',
    places: ['ffprobe'],
  },
  postgres: {
    debianPackage: 'postgresql',
    homebrewPackage: 'postgresql',
    variable: 'POSTGRES_PATH',
    places: [
      'postgres',
      ...POSTGRES_VERSIONS.map((version) => `/usr/lib/postgresql/${version}/bin/postgres`),
    ],
  },
  pgbouncer: {
    debianPackage: 'pgbouncer',
    homebrewPackage: 'pgbouncer',
    variable: 'PGBOUNCER_PATH',
    places: ['pgbouncer', '/usr/sbin/pgbouncer'],
  },
  openssl: {
    debianPackage: 'openssl',
    homebrewPackage: 'openssl',
    variable: 'OPENSSL_PATH',
    places: ['openssl'],
  },
  redis: {
    debianPackage: 'redis-server',
    homebrewPackage: 'redis',
    variable: 'REDIS_PATH',
    places: ['redis-server'],
  },
  nginx: {
    debianPackage: 'nginx',
    homebrewPackage: 'nginx',
    variable: 'NGINX_PATH',
    places: ['nginx', '/usr/sbin/nginx'],
  },
  compose: {
    debianPackage: 'docker-compose',
    homebrewPackage: 'docker-compose',
    variable: 'COMPOSE_PATH',
    places: ['docker-compose', '/usr/libexec/docker/cli-plugins/docker-compose'],
  },
};

function locate(places) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return places
    .flatMap((place) =>
      /[/\\]/.test(place) ? place : folders.map((folder) => join(folder, place)),
    )
    .find(existsSync);
}

const find = ({ variable, places }) => process.env[variable] || locate(places);
const isAvailable = ({ linuxOnly }) => !linuxOnly || process.platform === 'linux';

/** The full path of a program, or an error that says how to get it. */
export function programPath(name) {
  const program = programs[name];
  const path = find(program);
  if (path) return path;
  if (!isAvailable(program)) throw new SetupError(`this test needs ${name}, and so needs Linux`);
  const install =
    process.platform === 'darwin'
      ? `brew install ${program.homebrewPackage}`
      : `sudo apt-get install ${program.debianPackage}`;
  throw new SetupError(`the tests need ${name}: run \`${install}\`, or set ${program.variable}`);
}

/** Installs what is missing where we may, which is as root on Debian. */
export function ensureTestPrograms() {
  const missing = Object.values(programs).filter((program) => !find(program));
  if (missing.length > 0 && process.getuid?.() === 0 && locate(['apt-get'])) {
    const packages = missing.map((program) => program.debianPackage);
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    console.error(`Installing ${packages.join(', ')}…`);
    runQuietly('apt-get', ['update'], { env });
    runQuietly('apt-get', ['install', '--yes', '--no-install-recommends', ...packages], { env });
  }
  for (const [name, program] of Object.entries(programs))
    if (isAvailable(program)) programPath(name);
}
