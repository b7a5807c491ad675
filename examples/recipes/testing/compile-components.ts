// Lets the unit tests import .svelte and .vue files. The frameworks' own Vite plugins would load
// their compilers at the start of every test run; this loads one when it meets such a file.
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';

const require = createRequire(import.meta.url);

/** The file that browsers get for `id`, if they have their own. Node's cannot mount anything. */
function svelteForBrowsers(id: string): string | undefined {
  const manifest = require.resolve('svelte/package.json');
  const file: string | undefined = require(manifest).exports[id.replace('svelte', '.')]?.browser;
  return file && join(dirname(manifest), file);
}

function compileSvelte(source: string, filename: string): string {
  const { compile }: typeof import('svelte/compiler') = require('svelte/compiler');
  return compile(source, { filename, runes: true }).js.code;
}

async function compileVue(source: string, filename: string): Promise<string> {
  const { compileScript, parse }: typeof import('vue/compiler-sfc') = require('vue/compiler-sfc');
  const { transformWithOxc }: typeof import('vite') = require('vite');
  const { descriptor } = parse(source, { filename });
  const { content } = compileScript(descriptor, { id: filename, inlineTemplate: true });
  return (await transformWithOxc(content, filename, { lang: 'ts' })).code;
}

export const compileComponents: Plugin = {
  name: 'compile-components',
  enforce: 'pre',
  resolveId: { filter: { id: /^svelte($|\/)/ }, handler: svelteForBrowsers },
  transform: {
    filter: { id: /\.(svelte|vue)$/ },
    handler: (source, id) => (id.endsWith('.vue') ? compileVue : compileSvelte)(source, id),
  },
};
