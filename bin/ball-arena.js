#!/usr/bin/env node
import { reportSetupError } from './child-process.js';
import { onNode24 } from './node-24.js';

await onNode24(() => import('./start.js')).catch(reportSetupError);
