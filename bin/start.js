import { enableCompileCache } from 'node:module';

// Compiling is a quarter of a command's start-up. Worker threads find the cache by this variable.
const { directory } = enableCompileCache();
if (directory) process.env.NODE_COMPILE_CACHE ??= directory;
await import('../dist/server/cli/main.js');
