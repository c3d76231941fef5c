import { Random } from '../../../core/random.ts';
import type { Move } from '../../../core/rules.ts';
import { newSeed } from '../../../platform/chance.ts';
import { button } from '../../../ui/controls.ts';
import { after, el } from '../../../ui/dom.ts';
import type { Host } from '../../../ui/game.ts';
import { openSheet } from '../../../ui/sheet.ts';
import { askEngine } from '../engine.ts';
import { actionOf, cellOf, DIG, FLAG, MARK, moveOf, type State } from '../rules/play.ts';
import { type Dealing, packMines, type Setup } from '../rules/setup.ts';
import { chosenDealing, logicSetting, noGuessSetting } from '../settings.ts';
import { dealClassic } from '../solver/classic.ts';
import { t } from '../texts/index.ts';

const WARM_UP = { width: 16, height: 16, mineCount: 50, start: 0, seed: 1 };
/** The board's first paint goes first. */
const WARM_UP_DELAY = 200;

/** Takes the player's moves to the host. It lays the mines at the first dig, and keeps what is tapped meanwhile. */
export class Dealer {
  private waiting: Move[] = [];
  private isDealing = false;

  constructor(private readonly host: Host<Setup, State>) {
    // A worker that is loaded and has run once answers the first tap at once. If it fails, that tap will say so.
    after(WARM_UP_DELAY, host.signal, () => askEngine('deal', WARM_UP, host.signal).catch(() => undefined));
    const followChoice = (): void => this.setDealing(chosenDealing());
    for (const setting of [noGuessSetting, logicSetting]) setting.watch(followChoice, host.signal);
    // A saved board may have waited while the choice was changed. The host is ready once the view is made.
    queueMicrotask(followChoice);
  }

  play(move: Move): void {
    this.waiting.push(move);
    this.catchUp();
  }

  catchUp(): void {
    const { host } = this;
    while (!this.isDealing && this.waiting.length > 0 && (host.phase === 'ready' || host.phase === 'playing')) {
      const [move] = this.waiting;
      const { setup, cells, opened } = host.state;
      const isFirstDig = opened === 0 && actionOf(move) === DIG && cells[cellOf(move)] !== FLAG;
      if (isFirstDig && setup.mines === undefined) void this.deal(cellOf(move));
      else {
        this.waiting.shift();
        // A board that others play too has one opening for all, and a stray first tap must not cost the only try.
        const isShared = host.run.daily !== undefined || host.run.origin === 'given';
        if (isFirstDig && isShared && setup.start !== undefined) this.digStart(setup.start);
        else host.play(move);
      }
    }
  }

  private digStart(start: number): void {
    if (this.host.state.cells[start] === FLAG) this.host.play(moveOf(MARK, start));
    this.host.play(moveOf(DIG, start));
  }

  private setDealing(dealing: Dealing): void {
    const { setup } = this.host.state;
    if (setup.mines === undefined && setup.dealing !== dealing && !this.isDealing)
      this.host.replaceSetup({ ...setup, dealing });
  }

  private async deal(start: number): Promise<void> {
    const { host } = this;
    const { setup } = host.state;
    const { width, height, mineCount, dealing: logic } = setup;
    const seed = newSeed();
    if (logic === 'classic' || logic === 'given') {
      host.replaceSetup({ ...setup, start, mines: packMines(dealClassic(setup, start, new Random(seed))) });
      return;
    }
    this.isDealing = true;
    const dealing = askEngine('deal', { width, height, mineCount, start, seed, logic }, host.signal);
    const deal = await host.busy(dealing, t.dealing).catch(() => undefined);
    if (deal?.ok) host.replaceSetup({ ...setup, start, mines: packMines(deal.value.board), grade: deal.value.grade });
    this.isDealing = false;
    if (deal?.ok) return this.catchUp();
    this.waiting = [];
    if (!deal) this.offerOthers(t.engineFailed, start, [t.refusal.again, logic]);
    else if (deal.problem.kind === 'logic-unmet') this.offerOthers(t.refusal.logic, start, [t.refusal.anyLogic, 'any']);
    else this.offerOthers(t.refusal.dense, start);
  }

  private offerOthers(cause: string, start: number, besidesClassic?: [label: string, dealing: Dealing]): void {
    openSheet({ title: t.refusal.title, signal: this.host.signal }, ({ close }) => {
      const offer = (label: string, dealing: Dealing): JQuery =>
        button(label, () => {
          close();
          this.setDealing(dealing);
          this.play(moveOf(DIG, start));
        }).addClass('primary');
      return [
        el('p', { role: 'alert' }, cause),
        el('.buttons', besidesClassic && offer(...besidesClassic), offer(t.refusal.classic, 'classic')),
      ];
    });
  }
}
