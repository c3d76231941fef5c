// Templates of links, for the page's inline script to choose from: one for each language, game, and game's catalogue.
import { readFileSync } from 'node:fs';
import type { Plugin, Rolldown } from 'vite';
import { PRELOAD } from '../server/policy.js';

const CATALOGUE = /\/src\/(?:ui|games\/(\w+))\/locales\/(\w+)\.json$/;
const GAME = /\/src\/games\/(\w+)\/game\.ts$/;
const EXTENDED_LATIN = /[\u0100-\u024f]/;

const template = (name: string, links: string[]): string =>
  `<template id="preload-${name}">${links.join('')}</template>`;

const moduleLink = (file: string): string => `<link rel="modulepreload" crossorigin href="./${file}">`;
const styleLink = (file: string): string => `<link rel="preload" as="style" crossorigin href="./${file}">`;
const fontLink = (file: string): string => `<link rel="preload" as="font" crossorigin href="./${file}">`;

/** The typeface's subsets that a catalogue is written in. */
function fontsFor(catalogue: string, bundle: Rolldown.OutputBundle): string[] {
  const isExtended = EXTENDED_LATIN.test(readFileSync(catalogue, 'utf8'));
  return Object.keys(bundle).filter((file) => file.endsWith('.woff2') && (isExtended || !file.includes('latin-ext')));
}

/** The code and styles that a game's board waits for, but for the page's own. */
function linksForGame(game: Rolldown.OutputChunk, chunks: Rolldown.OutputChunk[]): string[] {
  const screen = chunks.filter((chunk) => chunk.facadeModuleId?.endsWith('/src/app/play/screen.ts'));
  const shared = chunks.filter((chunk) => game.imports.includes(chunk.fileName) && !chunk.isEntry);
  return [game, ...screen, ...shared].flatMap((chunk) => [
    moduleLink(chunk.fileName),
    ...[...(chunk.viteMetadata?.importedCss ?? [])].map(styleLink),
  ]);
}

function templatesOf(bundle: Rolldown.OutputBundle): string[] {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  return chunks.flatMap((chunk) => {
    const source = chunk.facadeModuleId ?? '';
    const game = GAME.exec(source)?.[1];
    if (game) return template(game, linksForGame(chunk, chunks));
    const [, owner, language] = CATALOGUE.exec(source) ?? [];
    if (!language) return [];
    const words = moduleLink(chunk.fileName);
    return owner
      ? template(`${owner}-${language}`, [words])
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
