import './game.css';
import { type Child, el, fill } from '../../ui/dom.ts';
import type { Counter, GameCard, Phase } from '../../ui/game.ts';
import { preventUnseenFlings } from '../../ui/gestures/fling.ts';
import { icon } from '../../ui/icons.ts';
import { inAccentOf } from '../games.ts';
import { backLink } from '../page.ts';
import { nameScreen } from '../router.ts';
import { Readout } from './readout.ts';
import { gameTexts as t } from './texts/index.ts';

/** The parts around a board, shared by play and replay. */
export class Frame {
  readonly stage = el('.stage');
  readonly bar = el('.bar.key-row');
  readonly tools = el('.tools');
  readonly caption = el('p.caption');
  private readonly counters = el('.counters');
  private readonly clock = new Readout();
  private readouts: Readout[] = [];
  private shownCounters = '';

  constructor(
    readonly root: JQuery,
    card: GameCard,
    back: string,
  ) {
    nameScreen(card.name());
    const clock = el('.clock', { role: 'timer', 'aria-label': t.game.clock }, this.clock.element);
    const top = el('header.top', backLink(back), el('h1.unseen', card.name()), this.counters, clock, this.tools);
    inAccentOf(card, fill(root.addClass('game'), top, this.caption, this.stage, this.bar));
    preventUnseenFlings(root);
    // A click must not take the focus from the board, or the next Space would press the button again.
    root.on('mousedown', '.bar button, .tools button', (event) => event.preventDefault());
    this.stage.on('contextmenu', (event) => event.preventDefault());
  }

  showPhase(phase: Phase): void {
    if (this.root.attr('data-status') !== phase) this.root.attr('data-status', phase);
  }

  showClock(text: string): void {
    this.clock.show(text);
  }

  showCounters(counters: readonly Counter[]): void {
    const kinds = counters.map((counter) => counter.icon + counter.label).join();
    if (kinds !== this.shownCounters) {
      this.shownCounters = kinds;
      this.readouts = counters.map(() => new Readout());
      const draw = ({ icon: path, label }: Counter, index: number): Child =>
        el('p', { title: label }, icon(path), el('span.unseen', `${label}: `), this.readouts[index].element);
      fill(this.counters, ...counters.map(draw));
    }
    for (const [index, { value }] of counters.entries()) this.readouts[index].show(value);
  }

  /** Clears the stage for a view, and returns the layer that it draws in. */
  newLayer(): JQuery {
    const layer = el('.view');
    fill(this.stage, layer);
    return layer;
  }
}
