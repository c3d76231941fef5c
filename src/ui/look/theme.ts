import $ from 'jquery';
import * as v from 'valibot';
import { Emitter } from '../../core/signal.ts';
import { defineSetting } from '../../platform/storage/settings.ts';
import { el } from '../dom/elements.ts';

export const THEMES = ['system', 'light', 'dark', 'christmas'] as const;
export const themeSetting = defineSetting('theme', v.picklist(THEMES), 'system');

/** For whatever is painted with the theme's colours rather than styled by them. */
export const themeChanged = new Emitter();

/** Custom properties as colours that a canvas takes. It costs a style calculation, so keep the answer. */
export function themeColours(properties: readonly string[]): string[] {
  const probes = properties.map((property) => el('i').css('color', `var(${property})`));
  const holder = el('div', ...probes)
    .css({ display: 'none', forcedColorAdjust: 'none' })
    .appendTo(document.body);
  const colours = probes.map((probe) => probe.css('color'));
  holder.remove();
  return colours;
}

function applyTheme(): void {
  const page = $(document.documentElement).attr('data-theme', themeSetting.get());
  // In a frame, when the styles are worked out anyway.
  requestAnimationFrame(() => $('meta[name=theme-color]').attr('content', page.css('background-color')));
  themeChanged.emit();
}

export function followTheme(): void {
  applyTheme();
  themeSetting.watch(applyTheme);
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', applyTheme);
}
