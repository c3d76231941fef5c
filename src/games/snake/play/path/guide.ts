import type { Controller } from '../../../../core/controller.ts';
import { isOver, type Move } from '../../../../core/rules.ts';
import type { LessonContext } from '../../../../ui/game/path.ts';
import { hasMouse } from '../../../../ui/input/keys.ts';
import { announce } from '../../../../ui/sheets/toast.ts';
import { t } from '../../locales/index.ts';
import { cellsAlong, HEADING_NAMES, NOWHERE, neighbour } from '../../rules/geometry.ts';
import type { State } from '../../rules/rules.ts';
import type { Setup } from '../../rules/setup.ts';
import { startCue } from '../../view/message.ts';
import type { SnakeRenderer } from '../../view/renderer.ts';
import { headingsOf, type Leg } from './lessons.ts';

/** The cue keeps its line while it is empty, so that the sentence stays put. */
const withCue = (sentence: string, cue: string): string => `${sentence}\n${cue || '\u00a0'}`;

/** Leads the snake along a lesson's way. It waits at each bend for the player's turn, and declines any other. */
export class Guide implements Controller {
  private readonly way: number[];
  /** For each step, its leg and the step on which that begins. */
  private readonly places: { leg: Leg; first: number }[];
  /** In the panel: the leg's sentence, why a turn was declined since, and what to do now. */
  private said: { sentence: string; fault?: string; cue: string } = { sentence: '', cue: '' };

  constructor(
    legs: readonly Leg[],
    private readonly context: LessonContext<Setup, State>,
    private readonly renderer: SnakeRenderer,
  ) {
    this.way = headingsOf(legs);
    this.places = legs.flatMap((leg, index) =>
      Array(leg.way.length).fill({ leg, first: headingsOf(legs.slice(0, index)).length }),
    );
    context.runner.on('changed', ({ cause }) => {
      if (cause !== 'tick') this.said.fault = undefined;
    });
  }

  takeTurn(): void {
    const { runner, say, correct } = this.context;
    const { status, steps } = runner.state;
    if (isOver(status)) {
      say(t.path.done);
      this.renderer.mark();
      return;
    }
    this.markWay();
    const [sentence, cue] = [t.path.legs[this.places[steps].leg.says], this.cue];
    const isNewLeg = sentence !== this.said.sentence;
    const isNewCue = cue !== this.said.cue;
    const fault = isNewLeg ? undefined : this.said.fault;
    this.said = { sentence, fault, cue };
    if (!fault) say(withCue(sentence, cue));
    else if (isNewCue) correct(withCue(fault, cue));
    // A screen reader need not hear the sentence again at each bend.
    if (isNewCue && !isNewLeg) announce(cue);
  }

  holdsTick(): boolean {
    const { steps, heading, turns } = this.context.runner.state;
    return turns.length === 0 && this.way[steps] !== heading;
  }

  allows(move: Move): boolean {
    const { steps, heading, turns, field, body, status } = this.context.runner.state;
    const [step, latest] = [steps + turns.length, turns.at(-1) ?? heading];
    if (move === this.way[step] || step >= this.way.length) return move === this.way[step];
    const isStraight = move === latest;
    if (isStraight && (status === 'ready' || !this.holdsTick())) return true;
    const cell = neighbour(field, cellsAlong(field, body[0], turns)[turns.length], move);
    this.said.fault = move === (latest ^ 2) ? t.path.noReverse : this.faultOf(move, cell, step);
    this.context.correct(withCue(this.said.fault, this.cue));
    this.markWay(cell === NOWHERE || move === (latest ^ 2) ? undefined : cell);
    return false;
  }

  /** Empty while the snake moves. */
  private get cue(): string {
    const { status, steps } = this.context.runner.state;
    if (status === 'ready') return startCue();
    if (!this.holdsTick()) return '';
    if (this.isAsking) return t.path.whichWay;
    return (hasMouse() ? t.path.press : t.path.swipe)[HEADING_NAMES[this.way[steps]]];
  }

  /** Whether the snake stands before a turn that the player is to find. */
  private get isAsking(): boolean {
    const { steps, turns } = this.context.runner.state;
    const { leg, first } = this.places[steps];
    return leg.isQuestion === true && steps === first && turns.length === 0;
  }

  private faultOf(move: Move, cell: number, step: number): string {
    const { walls, body, heading } = this.context.runner.state;
    const { leg, first } = this.places[step];
    if (cell === NOWHERE) return t.path.wouldHit.rim;
    if (walls.includes(cell)) return t.path.wouldHit.wall;
    if (body.subarray(0, -1).includes(cell)) return t.path.wouldHit.self;
    const isOnStraight = this.way[step] === (this.way[step - 1] ?? heading);
    const nextTurn = this.way.slice(step).find((later) => later !== this.way[step]);
    if (leg.warns && (!leg.isQuestion || step === first)) return t.path.warnings[leg.warns];
    return isOnStraight && move === nextTurn ? t.path.tooEarly : t.path.offTheLine;
  }

  private markWay(cross?: number): void {
    const { steps, body } = this.context.runner.state;
    const { leg, first } = this.places[steps];
    const headings = this.isAsking ? [] : this.way.slice(steps, first + leg.way.length);
    this.renderer.mark({ way: { from: body[0], headings }, cross });
  }
}
