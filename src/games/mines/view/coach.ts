import $ from 'jquery';
import { isOver } from '../../../core/rules.ts';
import { childController } from '../../../core/signal.ts';
import { SIGN_DELAY } from '../../../ui/busy-sign.ts';
import { switchRow, working } from '../../../ui/controls.ts';
import { after } from '../../../ui/dom.ts';
import type { Host } from '../../../ui/game.ts';
import { announce, showAlert } from '../../../ui/toast.ts';
import { askEngine } from '../engine.ts';
import { type Explanation, explainHint, hintedCell, nudge } from '../explain.ts';
import { FLAG, rules, type State, safeStart, sightOf } from '../rules/play.ts';
import type { Setup } from '../rules/setup.ts';
import type { Odds } from '../solver/odds.ts';
import { t } from '../texts/index.ts';
import type { Grid } from './grid.ts';
import type { Tray } from './tray.ts';

interface Advice {
  cell: number;
  /** The first stage, where there are numbers to look at. */
  nudge?: Explanation;
  answer: Explanation;
}

/** Places are read out for at most this many lit numbers. */
const MOST_PLACES = 4;

export const reportFailure = (): void => showAlert(t.engineFailed);

/** Help during play: the two stages of a hint, and the odds on the board. */
export class Coach {
  odds?: Odds;
  private showsOdds = false;
  /** Ends with the position that the engine was asked about. */
  private position?: AbortController;
  private timesAsked = 0;
  private advice?: Promise<Advice | undefined>;

  constructor(
    private readonly host: Host<Setup, State>,
    private readonly grid: Grid,
    private readonly tray: Tray,
  ) {}

  private get positionSignal(): AbortSignal {
    this.position ??= childController(this.host.signal);
    return this.position.signal;
  }

  /** Call it after every change of state. */
  moveOn(): void {
    this.position?.abort();
    this.position = undefined;
    this.timesAsked = 0;
    this.advice = undefined;
    this.refreshOdds();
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
      this.refreshOdds();
      this.grid.paint(this.host.state, this.odds);
    };
    return switchRow(t.showOdds, { get: () => this.showsOdds, set }, t.noRecord);
  }

  private refreshOdds(): void {
    const { state } = this.host;
    if (!this.showsOdds || safeStart(state) !== undefined || isOver(rules.status(state))) {
      this.odds = undefined;
      return;
    }
    void askEngine('odds', sightOf(state).position, this.positionSignal)
      .catch(reportFailure)
      .then((odds) => {
        this.odds = (this.showsOdds && odds) || undefined;
        if (this.odds) this.host.noteHelp();
        this.grid.paint(this.host.state, this.odds);
      });
  }

  private async findAdvice(signal: AbortSignal): Promise<Advice | undefined> {
    const { host } = this;
    const { state } = host;
    const start = safeStart(state);
    if (start !== undefined) {
      const reason = state.setup.mines === undefined ? t.why.firstDig : t.why.start;
      const text = reason + (state.cells[start] === FLAG ? t.hint.unflag : t.hint.dig);
      return { cell: start, answer: { text, marks: new Map([[start, 'safe']]) } };
    }
    const cancelSign = after(SIGN_DELAY, signal, () => host.showHint(working(t.hint.thinking)));
    const hint = await askEngine('hint', { ...sightOf(state), cell: this.grid.cursor }, signal).catch(reportFailure);
    cancelSign();
    if (!hint) return void host.hideHint();
    const cell = hintedCell(hint);
    return { cell, nudge: nudge(hint), answer: explainHint(hint, state.cells[cell] === FLAG) };
  }

  private show({ cell, answer }: Advice, stage: Explanation): void {
    const { grid, host } = this;
    const isAnswer = stage === answer;
    host.noteHelp();
    const about = grid.mark(stage.marks);
    const clues = [...stage.marks].filter(([, role]) => role === 'clue').map(([clue]) => clue);
    const pointedAt = isAnswer ? [cell] : clues.slice(0, MOST_PLACES);
    if (isAnswer) {
      const action = host.state.cells[cell] === FLAG ? 'unflag' : stage.marks.get(cell) === 'guess' ? 'guess' : 'dig';
      $(grid.cells[cell]).attr('data-hinted', action);
      grid.moveCursor(cell);
    }
    if (pointedAt.length > 0) this.tray.reveal(pointedAt[0], 4);
    host.showHint(stage.text, about);
    const places = pointedAt
      .map((place) => grid.placeOf(place))
      .map(({ column, row }) => t.said.place(row + 1, column + 1));
    announce([stage.text, ...places].join(' '));
  }
}
