import $ from 'jquery';
import * as v from 'valibot';
import { Emitter } from '../core/signal.ts';
import { defineSetting } from '../platform/storage/settings.ts';
import { el } from './dom.ts';

export const THEMES = ['system', 'light', 'dark', 'christmas'] as const;
export const themeSetting = defineSetting('theme', v.picklist(THEMES), 'system');

/** For whatever is painted with the theme's colours rather than styled by them. */
export const themeChanged = new Emitter();

/** A custom property as a colour that a canvas takes. It costs a style calculation, so keep the answer. */
export function themeColour(property: string, within: JQuery = $(document.body)): string {
  const probe = el('i')
    .css({ color: `var(${property})`, forcedColorAdjust: 'none' })
    .appendTo(within);
  const colour = probe.css('color');
  probe.remove();
  return colour;
}

function applyTheme(): void {
  $(document.documentElement).attr('data-theme', themeSetting.get());
  // In a frame, when the styles are worked out anyway.
  requestAnimationFrame(() => $('meta[name=theme-color]').attr('content', themeColour('--paper')));
  themeChanged.emit();
}

export function followTheme(): void {
  applyTheme();
  themeSetting.watch(applyTheme);
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', applyTheme);
}
