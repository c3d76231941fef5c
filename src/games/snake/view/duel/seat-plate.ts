import './seat-plate.css';
import { formatNumber } from '../../../../platform/format.ts';
import { icon } from '../../../../ui/controls/icons.ts';
import { el, fill, svg } from '../../../../ui/dom/elements.ts';
import { appear } from '../../../../ui/look/motion.ts';
import { t } from '../../locales/index.ts';
import { type DuelState, winsIn } from '../../rules/duel/rules.ts';
import { ROUNDS_TO_WIN, type Setup } from '../../rules/setup.ts';
import { snakesOf } from '../../rules/state.ts';
import { APPLE } from '../icons.ts';
import { seatName, wordsAtStart, wordsFor } from './words.ts';

/** By seat: spots and stripes. */
const MARKINGS = ['M8 7h0M15 7h0M22 7h0', 'M7 2v10M12 2v10M17 2v10M22 2v10'];

const swatch = (seat: number): JQuery =>
  svg(
    'svg.snake-swatch',
    { viewBox: '0 0 36 14', 'aria-hidden': 'true' },
    svg('rect', { y: 2, width: 36, height: 10, rx: 5 }),
    svg('path', { d: MARKINGS[seat] }),
    svg('circle', { cx: 30.5, cy: 6, r: 2 }),
  );

/** One end of the table: whose snake it is, its rounds and apples, and what there is to say to its player. */
export class SeatPlate {
  readonly element: JQuery;
  private readonly pips: JQuery;
  private readonly apples = el('span');
  private readonly words = el('p');
  private shown = '';

  constructor(
    private readonly setup: Setup,
    private readonly seat: number,
    /** What a player against a bot reads before the start. */
    private readonly help: string,
  ) {
    const pips = Array.from({ length: setup.rounds ?? ROUNDS_TO_WIN }, () => el('i'));
    this.pips = el('span.snake-pips', { role: 'img' }, ...pips);
    const apples = el('span.snake-apples', icon(APPLE), el('span.unseen', `${t.counters.score}: `), this.apples);
    const heading = el('div', swatch(seat), el('b', seatName(setup, seat)), this.pips, apples);
    this.element = el('.snake-seat', { 'data-seat': seat + 1, 'data-part-of-board': '' }, heading, this.words);
  }

  show(state: DuelState): void {
    const { seat } = this;
    const wins = winsIn(state.duel.rounds)[seat];
    const { score } = snakesOf(state)[seat];
    const [title, note] = state.status === 'ready' ? wordsAtStart(this.setup, seat, this.help) : wordsFor(state, seat);
    // Most steps change nothing here.
    const shown = [wins, score, title, note].join();
    if (shown === this.shown) return;
    const pips = this.pips.attr('aria-label', t.duel.roundsWon({ rounds: wins })).children();
    const fresh = pips.slice(0, wins).not('.won').addClass('won');
    if (this.shown) appear(fresh, { grow: 2.5 });
    this.shown = shown;
    this.apples.text(formatNumber(score));
    fill(this.words, el('strong', title), ' ', note);
  }
}
