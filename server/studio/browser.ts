import { constants } from 'node:os';
import { type Browser, chromium } from 'playwright-core';
import which from 'which';
import { InputError } from '../../shared/input-error.ts';

/** Names on the PATH, and full paths. */
const PLACES = [
  // It has no window to draw, and so takes a third less of the processor.
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'microsoft-edge',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
];

const INSTALL: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'brew install --cask google-chrome',
  win32: 'winget install Google.Chrome',
};

/** `named` is the user's choice, and nothing else is tried in its place. */
export function findBrowser(named: string | undefined): string {
  for (const place of named ? [named] : PLACES) {
    const path = which.sync(place, { nothrow: true });
    if (path) return path;
  }
  const install = INSTALL[process.platform] ?? 'sudo apt-get install chromium';
  const problem = named
    ? `there is no browser at ${named}`
    : 'no Chromium, Chrome or Edge was found';
  throw new InputError(`${problem}; install one with \`${install}\`, or name it with --browser`);
}

export async function launchBrowser(executablePath: string): Promise<Browser> {
  const args = [
    // Each frame is read back from the stage, and nothing is ever put on a screen.
    '--disable-gpu-compositing',
    '--disable-gpu-rasterization',
    '--no-proxy-server',
  ];
  // Playwright would close only the browser. As the process exits, it removes the browser's files too.
  for (const signal of ['SIGTERM', 'SIGHUP'] as const)
    process.once(signal, () => process.exit(128 + constants.signals[signal]));
  const signals = { handleSIGTERM: false, handleSIGHUP: false };
  return chromium.launch({ executablePath, args, ...signals }).catch((cause: Error) => {
    const [why] = cause.message.replace('browserType.launch: ', '').split('\n');
    throw new InputError(`cannot start ${executablePath} as a Chromium: ${why}`, { cause });
  });
}
