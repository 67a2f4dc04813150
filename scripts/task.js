// The entry of the npm scripts. They start it with `exec`, because the shell that npm puts in
// between would swallow SIGTERM and leave the server running.
import { reportSetupError } from '../bin/child-process.js';
import { onNode24 } from '../bin/node-24.js';

await onNode24(async () => {
  const { tasks } = await import('./tasks.js');
  // Taken out, so that a task sees the arguments that it would if it were run directly.
  const [name] = process.argv.splice(2, 1);
  await tasks[name](process.argv.slice(2));
}).catch(reportSetupError);
