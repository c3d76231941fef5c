import { childController } from '../../core/signal.ts';
import { withBusySign } from '../../ui/controls/busy-sign.ts';
import { button, pressable } from '../../ui/controls/buttons.ts';
import { AGAIN, HINT, icon } from '../../ui/controls/icons.ts';
import { type Child, el, fill } from '../../ui/dom/elements.ts';
import type { VerdictExtras } from '../../ui/game/drill.ts';
import { letterOf, listenToKeys } from '../../ui/input/keys.ts';
import { GameLayout } from '../play/bars/layout.ts';
import { isNewGameKey } from '../play/wiring/shortcuts.ts';
import { wakeUp } from '../play/wiring/wake-up.ts';
import type { Route } from '../routing/route.ts';
import { t } from './locales/index.ts';
import { DrillPanel, unseen, type Verdict } from './panel.ts';
import { type DrillPlace, playDrill } from './play.ts';
import type { Posed } from './posing.ts';
import type { Trained } from './training.ts';

interface Showing extends Pick<DrillPlace, 'onBegin' | 'onClock' | 'cutsIn'> {
  /** Follows the skill's name in the caption. */
  note: string;
  /** What the key that gives up says. */
  giveUp?: string;
  /** The key then says what giving up costs. */
  counts?: boolean;
  /** Goes before the task. */
  lead?: Child;
  onEnd(verdict: Verdict): void;
}

export const mainKey = (label: string, onPress: () => void): JQuery =>
  button(label, onPress).addClass('primary').attr('data-action', 'new');

/** The screen on which one game's drills are shown, one at a time. */
export class DrillView {
  readonly layout: GameLayout;
  readonly panel: DrillPanel;
  private readonly signal: AbortSignal;
  private shown?: AbortController;

  constructor(
    private readonly trained: Trained,
    { root, signal }: Route,
  ) {
    this.signal = signal;
    this.layout = new GameLayout(root, trained.card, '#/drills');
    this.panel = new DrillPanel(this.layout);
    wakeUp(signal);
    listenToKeys(signal, (event) => {
      const action = isNewGameKey(event) ? 'new' : letterOf(event) === 'h' && 'hint';
      if (action && !event.repeat) root.find(`[data-action=${action}]`).get(0)?.click();
    });
  }

  /** Undefined where the work fails, which is then said, or the player has left. */
  async waitFor<Value>(work: Promise<Value>, tryAgain: () => void): Promise<Value | undefined> {
    const { layout, panel } = this;
    const signal = this.clear();
    layout.showPhase('busy');
    panel.showTask('', button(t.showAnswer, () => undefined, HINT).prop('disabled', true));
    const value = await withBusySign(work, layout.boardArea, signal).catch(() => undefined);
    if (signal.aborted) return undefined;
    if (!value) panel.showTask(el('span', { role: 'alert' }, t.failed), button(t.tryAgain, tryAgain, AGAIN));
    return value;
  }

  /** Returns the way to pause it, and to go on. */
  show({ drill, board }: Posed, { note, giveUp = t.showAnswer, counts, lead, onEnd, ...hooks }: Showing): () => void {
    const { layout, panel } = this;
    const { card, game, training } = this.trained;
    let isAnswerAsked = false;
    const end = (isSolved: boolean, text: string, extras?: VerdictExtras): void =>
      onEnd({ kind: isSolved ? 'solved' : isAnswerAsked ? 'shown' : 'missed', text, ...extras });
    const controls = playDrill({ card, game, layout, signal: this.clear(), onEnd: end, ...hooks }, board);
    const askAnswer = (): void => {
      // A drill that is out of sight is only uncovered.
      isAnswerAsked = !controls.isPaused();
      if (isAnswerAsked) controls.showAnswer();
      else controls.togglePause();
    };
    const label = el('span', giveUp, counts && el('small.cost', t.giveUpCost));
    layout.showCaption(`${training.skillName(drill.skill)} · ${note}`);
    panel.showTask(
      el('span', lead, lead && ' ', board.task, unseen(board.places)),
      ...(controls.barButtons ?? []),
      pressable('button.key', askAnswer, giveUp === t.showAnswer && icon(HINT), label).attr('data-action', 'hint'),
    );
    return controls.togglePause;
  }

  /** Another go at a drill, which counts for nothing. */
  practise(posed: Posed, nextKey: () => JQuery): void {
    this.show(posed, { note: t.secondGo, onEnd: (verdict) => this.showVerdict(posed, verdict, nextKey) });
  }

  showVerdict(posed: Posed, verdict: Verdict, nextKey: () => JQuery): void {
    const again = verdict.kind !== 'solved' && button(t.tryAgain, () => this.practise(posed, nextKey));
    this.panel.showVerdict(verdict, again, nextKey());
  }

  /** Puts a card in the board's place. */
  showCard(...content: Child[]): void {
    this.clear();
    this.layout.showCounters([]);
    this.layout.showCaption(this.trained.card.name());
    fill(this.layout.newDrawing(), el('section.round-card', { tabindex: 0 }, ...content));
  }

  /** Ends what is on screen, and returns the lifetime of what comes next. */
  private clear(): AbortSignal {
    this.shown?.abort();
    this.shown = childController(this.signal);
    return this.shown.signal;
  }
}
