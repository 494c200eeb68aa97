import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [svelte({ configFile: false })],
  build: { outDir: '../dist/web', emptyOutDir: true, rolldownOptions: { checks: { bundlerTimings: false } } },
});
