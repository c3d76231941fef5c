import type { Runner } from '../../../../core/runner.ts';
import { playSound } from '../../../../platform/audio.ts';
import { formatNumber } from '../../../../platform/format.ts';
import { el } from '../../../../ui/dom/elements.ts';
import { appear } from '../../../../ui/look/motion.ts';
import { announce } from '../../../../ui/sheets/toast.ts';
import { isDuel } from '../../rules/duel/rules.ts';
import { SEATS } from '../../rules/duel/seats.ts';
import type { Setup } from '../../rules/setup.ts';
import { type State, seatStates } from '../../rules/state.ts';
import { SeatPlate } from '../../view/duel/seat-plate.ts';
import { isPerson, roundText } from '../../view/duel/words.ts';
import { Effects } from '../../view/effects.ts';
import { soundMeal } from '../../view/feedback.ts';
import type { SnakeRenderer } from '../../view/renderer.ts';
import type { Tray } from '../../view/tray.ts';

const COUNT_NOTE = { pitch: 520, length: 0.08 };
const START_NOTE = { pitch: 780, length: 0.16 };

function markMeals(effects: Effects, tray: Tray, previous: State, state: State): void {
  const [before, now, seen] = [previous, state, tray.seen].map(seatStates);
  for (const seat of SEATS) {
    if (now[seat].score <= before[seat].score) continue;
    effects.meal(seen[seat]);
    // A bot eats as softly as the autopilot.
    soundMeal(before[seat], { ...now[seat], isPiloted: !isPerson(state.field, seat) });
  }
}

/** What a duel shows and says in play and not in a replay: the seats' plates, the countdown, and each meal and round. */
export function showDuel(runner: Runner<Setup, State>, { element, tray }: SnakeRenderer, help: string): void {
  const { setup } = runner.run;
  const effects = new Effects(tray.element, runner.signal);
  const plates = SEATS.map((seat) => new SeatPlate(setup, seat, help));
  const people = SEATS.filter((seat) => isPerson(setup, seat));
  const count = el('.snake-count', { 'aria-hidden': 'true' }, ...people.map(() => el('b'))).appendTo(tray.element);
  element.addClass('duel').toggleClass('shared', people.length > 1);
  element.append(plates.map((plate) => plate.element));

  const show = (state: State): void => {
    if (isDuel(state)) for (const plate of plates) plate.show(state);
  };
  // The count after a pause has a figure of its own.
  const showCount = (): void => {
    const figure = runner.phase === 'playing' ? (runner.state.duel?.count ?? 0) : 0;
    count
      .prop('hidden', figure === 0)
      .children()
      .text(formatNumber(figure));
  };
  show(runner.state);
  runner.watchPhase(showCount);

  runner.on('changed', ({ cause, previous, state }) => {
    show(state);
    if (!state.duel) return;
    if (cause === 'tick') markMeals(effects, tray, previous, state);
    if (state.duel.isRoundOver) announce(roundText(state.duel.rounds));
    if (state.duel.count === previous.duel?.count) return;
    showCount();
    appear(count.children(), { grow: 1.5 });
    playSound(state.duel.count > 0 ? COUNT_NOTE : START_NOTE);
  });
}
