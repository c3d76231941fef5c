import { type Drill, mergeDrill, newDrill } from '../../core/drill.ts';
import { Random } from '../../core/random.ts';
import { childController } from '../../core/signal.ts';
import type { SkillReport } from '../../core/skills.ts';
import { newSeed } from '../../platform/chance.ts';
import { keepDrills } from '../../platform/storage/drills.ts';
import { withBusySign } from '../../ui/controls/busy-sign.ts';
import { button } from '../../ui/controls/buttons.ts';
import { AGAIN, HINT } from '../../ui/controls/icons.ts';
import { el, fill } from '../../ui/dom/elements.ts';
import type { Awaitable } from '../../ui/game/deal.ts';
import type { DrillBoard } from '../../ui/game/drill.ts';
import type { Action } from '../../ui/game/play.ts';
import { t } from '../../ui/locales/index.ts';
import { GameLayout } from '../play/bars/layout.ts';
import { wakeUp } from '../play/wiring/wake-up.ts';
import type { Route } from '../routing/route.ts';
import { nextDue, nextSkill } from './choose.ts';
import { DrillPanel } from './panel.ts';
import { playDrill } from './play.ts';
import type { Trained } from './training.ts';

export interface SittingPlan extends Trained {
  /** The one skill to practise, where the player chose one. */
  skill?: string;
  /** The stored drills that it may bring up. */
  drills: readonly Drill[];
  reports: ReadonlyMap<string, SkillReport>;
}

interface Attempt {
  drill: Drill;
  /** How it is mirrored or turned. */
  seed: number;
  /** False for another go at it with the answer just seen. */
  counts: boolean;
}

/** One game's drills, one after another without end: those that are due, and then fresh ones. */
export class Sitting {
  private readonly layout: GameLayout;
  private readonly panel: DrillPanel;
  private readonly signal: AbortSignal;
  private readonly drills: Map<string, Drill>;
  private drillLife?: AbortController;
  private previous?: Drill;
  private tried = 0;
  private solved = 0;

  constructor(
    private readonly plan: SittingPlan,
    { root, signal }: Route,
  ) {
    const { card, drills } = plan;
    this.signal = signal;
    this.layout = new GameLayout(root, card, '#/drills');
    this.panel = new DrillPanel(this.layout);
    this.drills = new Map(drills.map((drill) => [drill.id, drill]));
    wakeUp(signal);
  }

  /** `wanted` is the id of a drill to take before any other. */
  next(wanted?: string): Promise<void> {
    return this.play(async (signal) => {
      const due = this.drills.get(wanted ?? '') ?? nextDue([...this.drills.values()], Date.now(), this.previous);
      this.previous = due ?? (await this.freshDrill(signal));
      return { drill: this.previous, seed: newSeed(), counts: true };
    });
  }

  private async play(choose: (signal: AbortSignal) => Awaitable<Attempt>): Promise<void> {
    const { layout, panel } = this;
    this.drillLife?.abort();
    this.drillLife = childController(this.signal);
    const { signal } = this.drillLife;
    layout.showPhase('busy');
    panel.showTask('', button(t.drills.showAnswer, () => undefined, HINT).prop('disabled', true));
    const open = async (): Promise<[Attempt, DrillBoard]> => {
      const attempt = await choose(signal);
      return [attempt, await this.plan.training.drillBoard(attempt.drill.problem, attempt.seed, signal)];
    };
    const opened = await withBusySign(open(), layout.boardArea, signal).catch(() => undefined);
    if (signal.aborted) return;
    if (opened) this.show(...opened, signal);
    else
      panel.showTask(
        el('span', { role: 'alert' }, t.drills.failed),
        button(t.drills.tryAgain, () => void this.next(), AGAIN),
      );
  }

  private async freshDrill(signal: AbortSignal): Promise<Drill> {
    const { card, training, reports } = this.plan;
    const skill = this.plan.skill ?? nextSkill(training.skills, reports, this.solved, new Random(newSeed()));
    return newDrill(
      card.id,
      { skill, problem: await training.freshProblem(skill, newSeed(), signal) },
      false,
      Date.now(),
    );
  }

  private show(attempt: Attempt, board: DrillBoard, signal: AbortSignal): void {
    const { layout, panel } = this;
    const { card, game } = this.plan;
    let isAnswerAsked = false;
    const onEnd = (isSolved: boolean, text: string, more?: Action): void => {
      if (attempt.counts) this.count(attempt.drill, isSolved);
      const again = button(t.drills.tryAgain, () => void this.play(() => ({ ...attempt, counts: false })));
      const next = button(t.drills.next, () => void this.next())
        .addClass('primary')
        .attr('data-action', 'new');
      const kind = isSolved ? 'solved' : isAnswerAsked ? 'shown' : 'missed';
      panel.showVerdict({ kind, text, more }, !isSolved && again, next);
    };
    const onInterrupted = (): void => void this.play(() => attempt);
    const controls = playDrill({ card, game, layout, signal, onEnd, onInterrupted }, attempt.drill, board);
    const giveUp = (): void => {
      isAnswerAsked = true;
      controls.showAnswer();
    };
    panel.showTask(
      board.task,
      ...(controls.barButtons ?? []),
      button(t.drills.showAnswer, giveUp, HINT).attr('data-action', 'hint'),
    );
  }

  private count(drill: Drill, isSolved: boolean): void {
    this.tried++;
    this.solved += Number(isSolved);
    fill(this.layout.tools, el('span', t.drills.score({ solved: this.solved, tried: this.tried })));
    // A fresh one that is solved has done its work.
    if (isSolved && !this.drills.has(drill.id)) return;
    const tried = mergeDrill(this.drills.get(drill.id), { ...drill, tries: [{ at: Date.now(), isSolved }] });
    this.drills.set(drill.id, tried);
    void keepDrills([tried]);
  }
}
