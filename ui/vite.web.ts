// What the web app has that the Tauri app gets from its own configuration.

import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

const NIGHT = '#221b3d';
const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  ...['style', 'font', 'connect', 'manifest'].map((kind) => `${kind}-src 'self'`),
  "worker-src 'self' blob:",
  "img-src 'self' data: blob:",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');
const ICONS = {
  'icon.svg': 'icon.svg',
  'icon-192.png': 'android/mipmap-xxxhdpi/ic_launcher.png',
  'icon-512.png': 'desktop/512x512.png',
  'icon-apple.png': 'ios/AppIcon-60x60@3x.png',
};

export function webApp(): Plugin[] {
  const page: Plugin = {
    name: 'untwist-web',
    // Terser is slower than the usual minifier, and saves each first visit 11 kB.
    config: () => ({
      base: './',
      build: { outDir: '../target/web', emptyOutDir: true, minify: 'terser' },
    }),
    transformIndexHtml: () => [
      { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY } },
      { tag: 'meta', attrs: { name: 'theme-color', content: NIGHT }, injectTo: 'head' },
      { tag: 'link', attrs: { rel: 'icon', href: 'icon.svg' }, injectTo: 'head' },
      { tag: 'link', attrs: { rel: 'apple-touch-icon', href: 'icon-apple.png' }, injectTo: 'head' },
    ],
    generateBundle() {
      for (const [fileName, icon] of Object.entries(ICONS))
        this.emitFile({ type: 'asset', fileName, source: readFileSync(`../icons/${icon}`) });
    },
  };
  const offline = VitePWA({
    injectRegister: false,
    // The system keeps its own copy when the app is installed.
    includeManifestIcons: false,
    base: './',
    manifest: {
      name: 'Untwist',
      short_name: 'Untwist',
      description: 'Solve your cube, from the 2x2 to the 7x7',
      theme_color: NIGHT,
      background_color: NIGHT,
      icons: [192, 512].map((size) => ({
        src: `icon-${size}.png`,
        sizes: `${size}x${size}`,
        type: 'image/png',
      })),
    },
    workbox: {
      globPatterns: ['**/*.{html,js,css,wasm,woff2,svg}'],
      // Only a name that a user types needs these letters, and the system's font has them too.
      globIgnores: ['**/*-latin-ext-*', '**/*_large_*'],
      // The page fetches this one later. A tab of the release before may still need its own.
      runtimeCaching: [
        {
          urlPattern: /_large_.*\.wasm$/,
          handler: 'CacheFirst',
          options: { cacheName: 'untwist-large', expiration: { maxEntries: 2 } },
        },
      ],
      maximumFileSizeToCacheInBytes: 8e6,
      clientsClaim: true,
      inlineWorkboxRuntime: true,
    },
  });
  return [page, ...offline];
}
