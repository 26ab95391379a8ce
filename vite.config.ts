import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  root: 'src/web',
  plugins: [react()],
  logLevel: 'warn',
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    license: { fileName: 'licences.md' },
    // The content security policy allows fonts from the server alone, not from data: addresses.
    assetsInlineLimit: 0,
    // three.js is one large piece, which only Hyperburg's table fetches.
    chunkSizeWarningLimit: 700,
  },
});
