// Loaded into each server, to say what it has used.

// The system's own peak would include that of the process which started this one.
let peakBytes = 0;
setInterval(() => {
  peakBytes = Math.max(peakBytes, process.memoryUsage.rss());
}, 100).unref();

process.on('message', () => {
  const { user, system } = process.cpuUsage();
  process.send({ cpuMicroseconds: user + system, peakBytes });
});
process.on('disconnect', () => process.exit());
process.channel?.unref();
