// Loaded into a server under test, to tell the benchmark what it has used, and to end with it.
process.on('disconnect', () => process.exit());
process.on('message', (message) => {
  if (message !== 'usage') return;
  const { user, system } = process.cpuUsage();
  process.send({ cpuSeconds: (user + system) / 1e6, bytes: process.memoryUsage.rss() });
});
