import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';

const LOG = new URL('../../../server/operations/log.ts', import.meta.url);

test('a server goes on when nobody reads its log', async () => {
  const script = `
    const log = (await import('${LOG.href}')).openLog('info');
    console.log('The greeting');
    for (let line = 0; line < 5000; line++) log.info('x'.repeat(1000));
    console.error('still going');`;
  const child = spawn(process.execPath, ['--input-type=module', '--eval', script]);
  onTestFinished(() => void child.kill('SIGKILL'));
  expect(String(await once(child.stderr, 'data'))).toContain('still going');
});
