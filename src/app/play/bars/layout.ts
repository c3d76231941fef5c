import './layout.css';
import './over-board.css';
import type { Phase } from '../../../core/runner.ts';
import { icon } from '../../../ui/controls/icons.ts';
import { type Child, el, fill } from '../../../ui/dom/elements.ts';
import type { GameCard } from '../../../ui/game/card.ts';
import type { Counter } from '../../../ui/game/play.ts';
import { preventUnseenFlings } from '../../../ui/gestures/fling.ts';
import { t } from '../../../ui/locales/index.ts';
import { inAccentOf } from '../../games.ts';
import { backLink } from '../../page/page.ts';
import { nameScreen } from '../../routing/route.ts';
import { Readout } from './readout.ts';

/** The parts around a board, shared by play and replay. */
export class GameLayout {
  /** All the room between the bars. */
  readonly boardArea = el('.board-area');
  readonly bar = el('.bar.key-row');
  readonly heading = el('h1.unseen');
  readonly tools = el('.tools');
  private readonly caption = el('p.caption');
  private readonly counters = el('.counters');
  private readonly clock = new Readout();
  private readouts: Readout[] = [];
  private shownCounters = '';

  constructor(
    readonly root: JQuery,
    card: GameCard,
    back: string,
    { title = card.name(), hasClock = true } = {},
  ) {
    nameScreen(title);
    const clock = hasClock && el('.clock', { role: 'timer', 'aria-label': t.game.clock }, this.clock.element);
    const top = el('header.top', backLink(back), this.heading.text(title), this.counters, clock, this.tools);
    inAccentOf(card, fill(root.addClass('game'), top, this.caption, this.boardArea, this.bar));
    preventUnseenFlings(root);
    // A click must not take the focus from the board, or the next Space would press the button again.
    root.on('mousedown', '.bar button, .tools button', (event) => event.preventDefault());
    this.boardArea.on('contextmenu', (event) => event.preventDefault());
  }

  showPhase(phase: Phase): void {
    const status = phase === 'countdown' ? 'paused' : phase;
    if (this.root.attr('data-status') !== status) this.root.attr('data-status', status);
  }

  /** Where the caption is a narrow column, each of its dots becomes a new line. */
  showCaption(...parts: Child[]): void {
    const withDots = (part: Child): Child[] =>
      typeof part === 'string'
        ? part.split(/( · )/).map((text) => (text === ' · ' ? el('span.dot', text) : text))
        : [part];
    fill(this.caption, ...parts.flatMap(withDots));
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
    for (const [index, { value, name }] of counters.entries()) this.readouts[index].show(value, name);
  }

  /** Clears the board area, and returns the element for a renderer to fill. */
  newDrawing(): JQuery {
    const drawing = el('.drawing');
    fill(this.boardArea, drawing);
    return drawing;
  }
}
