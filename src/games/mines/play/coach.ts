import $ from 'jquery';
import { isOver } from '../../../core/rules.ts';
import { childController } from '../../../core/signal.ts';
import { SIGN_DELAY, working } from '../../../ui/controls/busy-sign.ts';
import { switchRow } from '../../../ui/controls/rows.ts';
import { after } from '../../../ui/dom/lifetimes.ts';
import type { PlayContext } from '../../../ui/game/play.ts';
import { announce, showAlert } from '../../../ui/sheets/toast.ts';
import { FLAG, type State, safeStart } from '../rules/rules.ts';
import type { Setup } from '../rules/setup.ts';
import { sightOf } from '../solver/sight.ts';
import { t } from '../texts/index.ts';
import type { MinesRenderer } from '../view/renderer.ts';
import { askEngine } from './engine.ts';
import type { Explanation } from './explain.ts';

interface Advice {
  cell: number;
  /** The first thing said, where there are numbers to look at. */
  nudge?: Explanation;
  answer: Explanation;
}

/** Places are read out for at most this many lit numbers. */
const MOST_PLACES = 4;

export const reportFailure = (): void => showAlert(t.engineFailed);

/** Help during play: a hint in two parts, and the odds on the board. */
export class Coach {
  private showsOdds = false;
  /** Ends with the position that the engine was asked about. */
  private position?: AbortController;
  private timesAsked = 0;
  private advice?: Promise<Advice | undefined>;

  constructor(
    private readonly context: PlayContext<Setup, State>,
    private readonly renderer: MinesRenderer,
  ) {
    context.runner.on('changed', () => this.moveOn());
  }

  private get positionSignal(): AbortSignal {
    this.position ??= childController(this.context.signal);
    return this.position.signal;
  }

  private moveOn(): void {
    this.position?.abort();
    this.position = undefined;
    this.timesAsked = 0;
    this.advice = undefined;
    void this.refreshOdds();
  }

  async hint(): Promise<void> {
    const signal = this.positionSignal;
    this.timesAsked++;
    this.advice ??= this.findAdvice(signal);
    const advice = await this.advice;
    if (signal.aborted) return;
    if (advice) this.show(advice, (this.timesAsked === 1 && advice.nudge) || advice.answer);
    else {
      this.advice = undefined;
      this.timesAsked = 0;
    }
  }

  oddsSwitch(): JQuery {
    const set = (isOn: boolean): void => {
      this.showsOdds = isOn;
      void this.refreshOdds();
      if (!isOn) this.renderer.showOdds(undefined);
    };
    return switchRow(t.showOdds, { get: () => this.showsOdds, set }, t.noRecord);
  }

  private async refreshOdds(): Promise<void> {
    const { runner } = this.context;
    const { state } = runner;
    if (!this.showsOdds || safeStart(state) !== undefined || isOver(runner.phase)) return;
    const odds = await askEngine('odds', sightOf(state).position, this.positionSignal).catch(reportFailure);
    if (!this.showsOdds) return;
    if (odds) runner.noteHelp();
    this.renderer.showOdds(odds ?? undefined);
  }

  private async findAdvice(signal: AbortSignal): Promise<Advice | undefined> {
    const { runner, hintPanel } = this.context;
    const { state } = runner;
    const start = safeStart(state);
    if (start !== undefined) {
      const reason = state.setup.mines === undefined ? t.why.firstDig : t.why.start;
      const text = reason + (state.cells[start] === FLAG ? t.hint.unflag : t.hint.dig);
      return { cell: start, answer: { text, marks: new Map([[start, 'safe']]) } };
    }
    const cancelSign = after(SIGN_DELAY, signal, () => hintPanel.show(working(t.hint.thinking)));
    const asked = askEngine('hint', { ...sightOf(state), cell: this.renderer.grid.cursor }, signal);
    const hint = await asked.catch(reportFailure);
    if (!hint) {
      cancelSign();
      return void hintPanel.hide();
    }
    const { explainHint, hintedCell, nudge } = await import('./explain.ts');
    cancelSign();
    const cell = hintedCell(hint);
    return { cell, nudge: nudge(hint), answer: explainHint(hint, state.cells[cell] === FLAG) };
  }

  private show({ cell, answer }: Advice, said: Explanation): void {
    const { runner, hintPanel } = this.context;
    const { grid, tray } = this.renderer;
    const isAnswer = said === answer;
    runner.noteHelp();
    const about = grid.mark(said.marks);
    const clues = [...said.marks].filter(([, role]) => role === 'clue').map(([clue]) => clue);
    const pointedAt = isAnswer ? [cell] : clues.slice(0, MOST_PLACES);
    if (isAnswer) {
      const action = runner.state.cells[cell] === FLAG ? 'unflag' : said.marks.get(cell) === 'guess' ? 'guess' : 'dig';
      $(grid.cells[cell]).attr('data-hinted', action);
      grid.moveCursor(cell);
    }
    if (pointedAt.length > 0) tray.reveal(pointedAt[0], 4);
    hintPanel.show(said.text, about);
    const places = pointedAt
      .map((place) => grid.placeOf(place))
      .map(({ column, row }) => t.said.place(row + 1, column + 1));
    announce([said.text, ...places].join(' '));
  }
}
