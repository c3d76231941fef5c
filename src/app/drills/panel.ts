import './panel.css';
import { CHECK, CLOSE, HINT, icon } from '../../ui/controls/icons.ts';
import { type Child, el, fill } from '../../ui/dom/elements.ts';
import type { VerdictExtras } from '../../ui/game/drill.ts';
import type { GameLayout } from '../play/bars/layout.ts';
import { t } from './locales/index.ts';

const ICONS = { solved: CHECK, missed: CLOSE, shown: HINT };

export interface Verdict extends VerdictExtras {
  /** `shown` is an answer that was asked for. */
  kind: keyof typeof ICONS;
  text: string;
}

export const unseen = (text?: string): Child => !!text && el('span.unseen', ` ${text}`);

/** A drill's words and keys, in the place of a game's bar. */
export class DrillPanel {
  private readonly words = el('.drill-words', { role: 'status', tabindex: 0 });
  private readonly keys = el('.key-row');

  constructor(layout: GameLayout) {
    layout.root.addClass('drill');
    fill(layout.bar, this.words, this.keys);
  }

  showTask(task: Child, ...keys: Child[]): void {
    fill(this.words.removeAttr('data-verdict'), el('p', task));
    fill(this.keys, ...keys);
  }

  /** The last key takes the focus, so that the keyboard goes on with one key. */
  showKeys(text: string, ...keys: Child[]): void {
    this.showTask(text, ...keys);
    this.keys.children().last().trigger('focus');
  }

  showVerdict({ kind, text, more, places }: Verdict, ...keys: Child[]): void {
    this.showKeys('', ...keys);
    this.words.attr('data-verdict', kind);
    const headline = kind === 'shown' ? [] : [el('b', kind === 'solved' ? t.solved : t.missed), ' '];
    const link = more && el('button', { type: 'button' }, more.label).on('click', () => more.onPress());
    fill(this.words, icon(ICONS[kind]), el('p', ...headline, text, unseen(places), link && ' ', link));
  }
}
