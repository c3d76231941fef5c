import * as v from 'valibot';
import { FORMAT } from '../../../../core/fields.ts';
import { childController, Emitter } from '../../../../core/signal.ts';
import { readLocal, writeLocal } from '../../../../platform/storage/local.ts';
import { after } from '../../../../ui/dom/lifetimes.ts';
import { reverseMoves, withoutBacktracking } from '../../rules/geometry.ts';
import { pathOf, type State } from '../../rules/rules.ts';
import { choosePlan, followPlan } from '../../solver/kept-plan.ts';
import { INSTANT_CELLS, type Plan } from '../../solver/plan.ts';
import { askEngine } from '../engine.ts';

/** The latest plan, told from its game's start. Were it lost with a reload, a new one might lead back. */
const KEPT_PLAN = 'slide.plan';
const keptPlanSchema = v.object({ format: v.literal(FORMAT), moves: v.pipe(v.string(), v.regex(/^[UDLR]*$/)) });

/** Keeps the best known way to the goal as the player moves. It searches only when it is asked for a plan. */
export class Planner {
  plan?: Plan;
  /** When the plan gets better, and when a search ends. */
  readonly changed = new Emitter();
  private search?: AbortController;
  /** No new search is worth it while the player keeps to the plan and has more moves than this to go. */
  private searchBelow = Number.POSITIVE_INFINITY;

  constructor(
    private state: State,
    private readonly signal: AbortSignal,
    private readonly onFailure: () => void,
  ) {}

  follow(state: State, played: string): void {
    this.state = state;
    if (!this.plan?.moves.startsWith(played)) this.searchBelow = Number.POSITIVE_INFINITY;
    this.plan &&= followPlan(this.plan, played);
  }

  /** Calls back once the search is over, or with the best plan so far once `patience` has run out. */
  whenPlanned(patience: number, signal: AbortSignal, use: (plan: Plan) => void): void {
    const isWanted = !this.plan?.optimal && (this.plan?.moves.length ?? 0) < this.searchBelow;
    if (isWanted) this.startSearch();
    const waiting = childController(signal);
    let isDue = false;
    const check = (): void => {
      if (!this.plan || (this.search && !isDue)) return;
      waiting.abort();
      use(this.plan);
    };
    this.changed.listen(check, waiting.signal);
    after(patience, waiting.signal, () => {
      isDue = true;
      check();
    });
    check();
  }

  private startSearch(): void {
    const board = { width: this.state.width, tiles: this.state.tiles };
    const path = pathOf(this.state);
    const stored = this.plan ? undefined : readLocal(KEPT_PLAN, keptPlanSchema);
    if (stored) this.plan = choosePlan(board, undefined, followPlan({ moves: stored.moves, optimal: false }, path));

    this.search?.abort();
    const search = childController(this.signal);
    this.search = search;
    this.searchBelow = 0;
    const take = (found: Plan): void => {
      const { state } = this;
      const pathNow = pathOf(state);
      const plan = choosePlan(state, this.plan, followPlan(found, reverseMoves(path) + pathNow)) as Plan;
      if (plan.moves !== this.plan?.moves)
        writeLocal(KEPT_PLAN, { format: FORMAT, moves: withoutBacktracking(pathNow + plan.moves) });
      this.plan = plan;
      // Half as far from the goal, a search may find better, or a proof.
      if (!this.search) this.searchBelow = Math.max(this.searchBelow, plan.moves.length / 2);
      this.changed.emit();
    };
    const end = (): void => {
      search.abort();
      this.search = undefined;
    };
    // A small board's proof follows its first plan at once.
    askEngine('solve', board, search.signal, board.tiles.length > INSTANT_CELLS ? take : undefined).then(
      (found) => {
        end();
        take(found);
      },
      () => {
        end();
        this.searchBelow = Number.POSITIVE_INFINITY;
        this.onFailure();
      },
    );
  }
}
