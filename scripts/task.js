import { bringUpToDate } from './checkout.js';

bringUpToDate(['dependencies', 'server', 'client']);
