import { svelte } from '@sveltejs/vite-plugin-svelte';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';

import { webApp } from './vite.web';

const path = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

export default defineConfig(({ mode }) => ({
  plugins: [svelte(), mode === 'web' && webApp()],
  resolve: {
    alias: {
      '#host': path(mode === 'web' ? 'src/backend/web/index.ts' : 'src/backend/tauri.ts'),
      '#wasm': path('../target/wasm/bound'),
    },
  },
  // The catalogue is shared with Rust, and so lies outside this folder, as the module does.
  server: { fs: { allow: ['.', '../locales', '../icons', '../target/wasm/bound'] } },
  // Every page has to work offline, so there is no download to put off.
  build: { target: 'es2022', chunkSizeWarningLimit: 1200 },
}));
