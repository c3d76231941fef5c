import './game.css';
import { type Child, el, fill } from '../../ui/dom.ts';
import type { Counter, GameCard, Phase } from '../../ui/game.ts';
import { icon } from '../../ui/icons.ts';
import { inAccentOf } from '../games.ts';
import { backLink } from '../page.ts';
import { nameScreen } from '../router.ts';
import { t } from '../texts/index.ts';

/** The parts around a board, shared by play and replay. */
export class Frame {
  readonly stage = el('.stage');
  readonly bar = el('.bar.key-row');
  readonly tools = el('.tools');
  readonly caption = el('p.caption');
  private readonly counters = el('.counters');
  private readonly clock = el('.clock', { role: 'timer', 'aria-label': t.game.clock });
  private shownCounters = '';

  constructor(
    readonly root: JQuery,
    card: GameCard,
    back: string,
  ) {
    nameScreen(card.name());
    const top = el('header.top', backLink(back), el('h1.unseen', card.name()), this.counters, this.clock, this.tools);
    inAccentOf(card, fill(root.addClass('game'), top, this.caption, this.stage, this.bar));
    // A click must not take the focus from the board, or the next Space would press the button again.
    root.on('mousedown', '.bar button, .tools button', (event) => event.preventDefault());
    this.stage.on('contextmenu', (event) => event.preventDefault());
  }

  showPhase(phase: Phase): void {
    if (this.root.attr('data-status') !== phase) this.root.attr('data-status', phase);
  }

  showClock(text: string): void {
    if (this.clock[0].textContent !== text) this.clock[0].textContent = text;
  }

  showCounters(counters: readonly Counter[]): void {
    const kinds = counters.map((counter) => counter.icon + counter.label).join();
    if (kinds !== this.shownCounters) {
      this.shownCounters = kinds;
      const draw = ({ icon: path, label, value }: Counter): Child =>
        el('p', { title: label }, icon(path), el('span.unseen', `${label}: `), value);
      fill(this.counters, ...counters.map(draw));
    }
    // Only the figure changes with a move: laying out a new icon would delay the move's frame.
    counters.forEach(({ value }, index) => {
      const figure = this.counters[0].children[index].lastChild as Text;
      if (figure.data !== value) figure.data = value;
    });
  }

  /** Clears the stage for a view, and returns the layer that it draws in. */
  newLayer(): JQuery {
    const layer = el('.view');
    fill(this.stage, layer);
    return layer;
  }
}
