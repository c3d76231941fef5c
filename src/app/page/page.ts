import { BACK, icon } from '../../ui/controls/icons.ts';
import { type Child, el, fill } from '../../ui/dom/elements.ts';
import './page.css';
import { t } from '../../ui/locales/index.ts';
import { nameScreen } from '../routing/route.ts';

/** Goes one screen back, or to `fallback` where the player came from outside. */
export const backLink = (fallback: string): JQuery =>
  el(
    'a.icon-key',
    { href: fallback, rel: 'prev', 'data-action': 'back', 'aria-label': t.back, title: t.back },
    icon(BACK),
  );

/** A scrolling screen with a title. */
export function drawPage(root: JQuery, title: string, ...content: Child[]): void {
  nameScreen(title);
  const heading = el('h1', { tabindex: -1 }, title);
  fill(root.addClass('page'), el('header', backLink('#/'), heading), ...content);
  heading[0].focus({ preventScroll: true });
}
