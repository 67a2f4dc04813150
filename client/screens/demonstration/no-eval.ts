// Import this before any schema. Zod would otherwise try `new Function` as it builds the first,
// which the content security policy refuses and reports.
import { z } from 'zod';

z.config({ jitless: true });
