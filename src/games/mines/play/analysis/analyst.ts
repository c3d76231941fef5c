import { childController } from '../../../../core/signal.ts';
import { sentences } from '../../../../platform/lists.ts';
import { SIGN_DELAY, working } from '../../../../ui/controls/busy-sign.ts';
import { el } from '../../../../ui/dom/elements.ts';
import { after } from '../../../../ui/dom/lifetimes.ts';
import type { Action, WordsPanel } from '../../../../ui/game/play.ts';
import type { Frame } from '../../../../ui/game/workbench.ts';
import { announce } from '../../../../ui/sheets/toast.ts';
import { t as mines } from '../../locales/index.ts';
import type { State } from '../../rules/rules.ts';
import type { Findings } from '../../solver/analysis/findings.ts';
import { sightOf } from '../../solver/sight.ts';
import type { Answered } from '../../view/analysis/answer-picture.ts';
import { legendOf, type Note, NotedCells, notesOf } from '../../view/analysis/notes.ts';
import type { Easel } from '../../view/easel.ts';
import { askEngine } from '../engine.ts';
import type { Explanation } from '../hints/explain.ts';
import { placesOf } from '../hints/read-out.ts';
import { type Answer, Tutor } from '../hints/tutor.ts';
import { isUnopened, leadOf, mineAnswer, safeAnswer, uncertainAnswer } from './answers.ts';

/** So many cells of a sentence are named to a screen reader. */
const MOST_PLACES = 6;

/** Asks the engine about the position on an easel, and shows what it finds. */
export class Analyst {
  /** Undefined until the engine has answered. */
  findings?: Findings;
  private notes = new Map<number, Note>();
  private readonly noted: NotedCells;
  /** Ends with the position, and the next with the question about one of its cells. */
  private position: AbortController;
  private question?: AbortController;

  constructor(
    private state: State,
    readonly easel: Easel,
    readonly words: WordsPanel,
    private readonly frame: Frame,
    private readonly signal: AbortSignal,
    /** Hears which cell is talked about. */
    private readonly onPoint: (cell?: number) => void,
  ) {
    this.noted = new NotedCells(easel.grid);
    this.position = childController(signal);
  }

  /** The position with its lead, as it is shared. */
  get answered(): Answered | undefined {
    const { state, findings, notes } = this;
    return findings && { ...leadOf(state, findings), state, notes, odds: this.shownOdds };
  }

  /** Only where a guess is needed, as they would drown the certain cells. */
  private get shownOdds(): Findings['odds'] {
    return this.findings?.guess === undefined || isUnopened(this.state) ? undefined : this.findings.odds;
  }

  /** Draws a state that is not to be studied yet. */
  preview(state: State): void {
    this.easel.grid.paint(state, { odds: this.shownOdds });
  }

  /** Undefined where the engine fails. It never settles where another position comes first. */
  async study(state: State, doubts: readonly number[]): Promise<Findings | undefined> {
    this.position.abort();
    this.position = childController(this.signal);
    const { signal } = this.position;
    this.preview(state);
    this.state = state;
    this.findings = undefined;
    this.frame.showPhase('busy');
    // What was known stays for a moment, or each stroke would make the board flicker.
    const cancelWipe = after(SIGN_DELAY, signal, () => {
      this.showFindings(doubts);
      this.easel.mark();
    });
    this.findings = await this.waitFor(askEngine('findings', sightOf(state), signal), signal).catch(() => undefined);
    cancelWipe();
    this.showFindings(doubts);
    this.frame.showPhase('ready');
    return this.findings;
  }

  /** Moves the view and the cursor to it. */
  teach(answer: Answer): Tutor {
    this.question?.abort();
    const tutor = new Tutor(answer, this.words, this.easel);
    tutor.showAnswer();
    this.onPoint(answer.cell);
    return tutor;
  }

  /** `isAside` leaves the view where it is, for a player who is painting. */
  say({ text, marks }: Explanation, actions: Action[] = [], isAside = false): void {
    this.question?.abort();
    this.easel.mark(isAside ? undefined : marks);
    this.easel.grid.mark(marks);
    this.words.hint(text, { actions });
    announce(sentences(text, !isAside && placesOf([...marks.keys()], this.easel.grid, MOST_PLACES)));
    this.onPoint(undefined);
  }

  /** Why a covered cell is certain, or that it is not. */
  async explain(cell: number): Promise<void> {
    const { state, findings } = this;
    if (!findings) return;
    const isSafe = findings.safe.includes(cell);
    if (!isSafe && !findings.mines.includes(cell)) return this.say(uncertainAnswer(state, findings, cell));
    this.question?.abort();
    this.question = childController(this.position.signal);
    const { signal } = this.question;
    await this.waitFor(askEngine('reasoning', { ...sightOf(state), cell }, signal), signal).then(
      (reasoning) => this.teach(isSafe ? safeAnswer(state, cell, reasoning) : mineAnswer(cell, reasoning)),
      () => undefined,
    );
  }

  /** Says that the engine is thinking, and that it has failed. */
  private async waitFor<Value>(work: Promise<Value>, signal: AbortSignal): Promise<Value> {
    const cancelSign = after(SIGN_DELAY, signal, () => this.words.hint(working(mines.thinking)));
    try {
      return await work;
    } catch (error) {
      this.words.hint(el('span', { role: 'alert' }, mines.engineFailed));
      throw error;
    } finally {
      cancelSign();
    }
  }

  private showFindings(doubts: readonly number[]): void {
    const { state, findings } = this;
    this.notes = findings ? notesOf(state, findings) : new Map();
    this.preview(state);
    this.noted.show(this.notes, doubts);
    const legend = legendOf(this.notes, this.position.signal);
    this.frame.showCaption(...legend, legend.length === 0 && mines.analysis.title);
  }
}
