import type { Controller } from '../../../core/controller.ts';
import { Random } from '../../../core/random.ts';
import { newSeed } from '../../../platform/chance.ts';
import { button } from '../../../ui/controls/buttons.ts';
import { el } from '../../../ui/dom/elements.ts';
import { after } from '../../../ui/dom/lifetimes.ts';
import type { PlayContext } from '../../../ui/game/play.ts';
import { openSheet } from '../../../ui/sheets/sheet.ts';
import { t } from '../locales/index.ts';
import { fieldOf } from '../rules/geometry.ts';
import { FLAG, type State } from '../rules/rules.ts';
import { type Dealing, packMines, type Setup } from '../rules/setup.ts';
import { chosenDealing, logicSetting, noGuessSetting } from '../settings.ts';
import { dealClassic } from '../solver/dealing/classic.ts';
import { askEngine } from './engine.ts';
import { type Intent, moveFor } from './moves.ts';

const WARM_UP = { width: 16, height: 16, mineCount: 50, start: 0, seed: 1 };
/** The board's first paint goes first. */
const WARM_UP_DELAY = 200;

/**
 * Takes what the player asks for to the runner, and counts what comes to nothing. It lays the mines at the first dig,
 * and keeps what is tapped meanwhile.
 */
export class Dealer implements Controller {
  private waiting: [intent: Intent, cell: number][] = [];
  private isDealing = false;

  constructor(private readonly context: PlayContext<Setup, State>) {
    const { runner, signal } = context;
    runner.startWastedCount();
    // A worker that is loaded and has run once answers the first tap at once. If it fails, that tap will say so.
    after(WARM_UP_DELAY, signal, () => askEngine('deal', WARM_UP, signal).catch(() => undefined));
    const followChoice = (): void => this.setDealing(chosenDealing());
    for (const setting of [noGuessSetting, logicSetting]) setting.watch(followChoice, signal);
    // A saved board may have waited while the choice was changed.
    followChoice();
  }

  play(intent: Intent, cell: number): void {
    this.waiting.push([intent, cell]);
    this.takeTurn();
  }

  takeTurn(): void {
    const { runner } = this.context;
    while (!this.isDealing && this.waiting.length > 0 && (runner.phase === 'ready' || runner.phase === 'playing')) {
      const [[intent, cell]] = this.waiting;
      const { setup, cells, opened } = runner.state;
      const isFirstDig = opened === 0 && intent === 'dig' && cells[cell] !== FLAG;
      // A board that others play too has one opening for all, and a stray first tap must not cost the only try.
      const isShared = runner.run.purpose.kind !== 'free';
      const start = isFirstDig && isShared ? setup.start : undefined;
      if (isFirstDig && setup.mines === undefined) void this.deal(cell);
      else if (start !== undefined && start !== cell) {
        this.waiting[0] = ['dig', start];
        if (cells[start] === FLAG) this.waiting.unshift(['mark', start]);
      } else {
        this.waiting.shift();
        this.playNow(intent, cell);
      }
    }
  }

  private playNow(intent: Intent, cell: number): void {
    const { runner, saver } = this.context;
    const move = moveFor(intent, cell, runner.state);
    if (move !== undefined && runner.play(move)) return;
    runner.noteWasted();
    saver.save();
  }

  private setDealing(dealing: Dealing): void {
    const { setup } = this.context.runner.state;
    if (setup.mines === undefined && setup.dealing !== dealing && !this.isDealing)
      this.context.runner.replaceSetup({ ...setup, dealing });
  }

  private async deal(start: number): Promise<void> {
    const { runner, signal, whileBusy } = this.context;
    const { setup } = runner.state;
    const { mineCount, dealing: logic } = setup;
    const seed = newSeed();
    if (logic === 'classic' || logic === 'given') {
      runner.replaceSetup({ ...setup, start, mines: packMines(dealClassic(setup, start, new Random(seed))) });
      return;
    }
    this.isDealing = true;
    const dealing = askEngine('deal', { ...fieldOf(setup), mineCount, start, seed, logic }, signal);
    const deal = await whileBusy(dealing, t.dealing).catch(() => undefined);
    if (deal?.ok) runner.replaceSetup({ ...setup, start, mines: packMines(deal.value.board), grade: deal.value.grade });
    this.isDealing = false;
    if (deal?.ok) return this.takeTurn();
    this.waiting = [];
    if (!deal) this.offerOthers(t.engineFailed, start, [t.refusal.again, logic]);
    else if (deal.problem.kind === 'logic-unmet') this.offerOthers(t.refusal.logic, start, [t.refusal.anyLogic, 'any']);
    else this.offerOthers(t.refusal.dense, start);
  }

  private offerOthers(cause: string, start: number, besidesClassic?: [label: string, dealing: Dealing]): void {
    openSheet({ title: t.refusal.title, signal: this.context.signal }, ({ close }) => {
      const offer = (label: string, dealing: Dealing): JQuery =>
        button(label, () => {
          close();
          this.setDealing(dealing);
          this.play('dig', start);
        }).addClass('primary');
      return [
        el('p', { role: 'alert' }, cause),
        el('.buttons', besidesClassic && offer(...besidesClassic), offer(t.refusal.classic, 'classic')),
      ];
    });
  }
}
