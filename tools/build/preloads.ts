// Templates of links, for the page's inline script to choose from: one for each language, and each game in each language.
import { readFileSync } from 'node:fs';
import type { Plugin, Rolldown } from 'vite';
import { PRELOAD } from '../server/policy.js';

const CATALOGUE = /\/src\/(?:ui|games\/(\w+))\/locales\/(\w+)\.json$/;
const EXTENDED_LATIN = /[\u0100-\u024f]/;

const template = (name: string, links: string[]): string =>
  `<template id="preload-${name}">${links.join('')}</template>`;

const moduleLink = (file: string): string => `<link rel="modulepreload" crossorigin href="./${file}">`;
const fontLink = (file: string): string => `<link rel="preload" as="font" crossorigin href="./${file}">`;

/** The typeface's subsets that a catalogue is written in. */
function fontsFor(catalogue: string, bundle: Rolldown.OutputBundle): string[] {
  const isExtended = EXTENDED_LATIN.test(readFileSync(catalogue, 'utf8'));
  return Object.keys(bundle).filter((file) => file.endsWith('.woff2') && (isExtended || !file.includes('latin-ext')));
}

function templatesOf(bundle: Rolldown.OutputBundle): string[] {
  return Object.values(bundle).flatMap((file) => {
    const source = (file.type === 'chunk' && file.facadeModuleId) || '';
    const [, game, language] = CATALOGUE.exec(source) ?? [];
    if (!language) return [];
    const words = moduleLink(file.fileName);
    return game
      ? template(`${game}-${language}`, [words])
      : template(language, [words, ...fontsFor(source, bundle).map(fontLink)]);
  });
}

export const preloads = (): Plugin => ({
  name: 'preloads',
  apply: 'build',
  transformIndexHtml: {
    order: 'post',
    // Before the stylesheet, which an inline script would wait for.
    handler: (html, { bundle = {} }) =>
      html.replace(/<link rel="stylesheet"/, (stylesheet) =>
        [...templatesOf(bundle), `<script>${PRELOAD}</script>`, stylesheet].join('\n    '),
      ),
  },
});
