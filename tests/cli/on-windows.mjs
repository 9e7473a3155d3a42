// Preloaded into a process, this makes it take itself for one on Windows.
Object.defineProperty(process, 'platform', { value: 'win32' });
