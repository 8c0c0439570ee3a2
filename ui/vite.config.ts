import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [svelte()],
  // The catalogue is shared with Rust, and so lies outside this folder.
  server: { fs: { allow: ['.', '../locales', '../icons'] } },
  // The bundle is read from inside the app, so there is no download to split.
  build: { target: 'es2022', chunkSizeWarningLimit: 1000 },
});
