import type { Replay, Step } from '../../core/replay.ts';
import { formatNumber, formatTime } from '../../platform/format.ts';
import { sentences } from '../../platform/lists.ts';
import { working } from '../../ui/controls/busy-sign.ts';
import { button, iconButton } from '../../ui/controls/buttons.ts';
import { AGAIN, FORWARD, icon, PAUSE, PLAY, STEP_BACK, STEP_ON } from '../../ui/controls/icons.ts';
import { el, fill } from '../../ui/dom/elements.ts';
import type { Moment } from '../../ui/game/renderer.ts';
import { listenToKeys } from '../../ui/input/keys.ts';
import { t } from '../../ui/locales/index.ts';
import { t as pages } from '../locales/index.ts';
import type { Playback } from './playback.ts';

const SPEEDS = [1, 2, 4, 8, 0.5];
/** A thumb let go within this share of the bar from a mark lands on the mark. */
const SNAP = 0.02;
/** During playback, a sentence stays this long after its moment. */
const READING_TIME = 4000;

export interface ReplayControls {
  parts: JQuery[];
  /** Shows the review's moments once it has them, or else that it failed and the way to try again. */
  showReview(review: () => Promise<readonly Moment[]>): Promise<void>;
}

export function replayControls(
  playback: Playback,
  replay: Replay<unknown, unknown>,
  signal: AbortSignal,
  playOn: () => void,
): ReplayControls {
  const length = Math.max(1, replay.end.head.time);
  const timeOf = ({ step }: Moment): number => replay.times[step];
  let moments: readonly Moment[] | undefined;

  const toggle = (): void => (playback.isPlaying ? playback.pause() : playback.play());
  const stepBy = (steps: number): void => playback.seek(replay.at(playback.step.index + steps));
  const visit = (moment: Moment | undefined): void => moment && playback.seek(replay.at(moment.step));
  const visitNext = (): void => visit(moments?.find(({ step }) => step > playback.step.index) ?? moments?.[0]);

  const sentence = el('p', { 'aria-live': 'polite', tabindex: 0 });
  const next = iconButton(pages.replay.nextMoment, visitNext, FORWARD).prop('disabled', true);
  const marks = el('.marks', { 'aria-hidden': 'true' });
  const scrub = el('input', { type: 'range', max: length, step: 'any', 'aria-label': pages.replay.position })
    .on('input', () => playback.seek(replay.atTime(Number(scrub.val())), Number(scrub.val())))
    .on('pointerup', () => {
      const distance = (moment: Moment): number => Math.abs(timeOf(moment) - Number(scrub.val()));
      visit(moments?.filter((moment) => distance(moment) < length * SNAP).sort((a, b) => distance(a) - distance(b))[0]);
    });
  const play = iconButton(pages.replay.play, toggle, PLAY).addClass('key primary');
  const speed = el('button.icon-key.speed', { type: 'button' }).on('click', () => {
    playback.speed = SPEEDS[(SPEEDS.indexOf(playback.speed) + 1) % SPEEDS.length];
    showSpeed();
  });
  const showSpeed = (): void => {
    const label = `${formatNumber(playback.speed, playback.speed < 1 ? 1 : 0)}×`;
    speed.text(label).attr('aria-label', `${pages.replay.speed} ${label}`);
  };
  showSpeed();

  let wasPlaying = false;
  // Not read back from the page, which a browser may have translated.
  let shownText: string | undefined;
  let pointedOut: { moment?: Moment; step?: Step<unknown> } = {};
  const refresh = (): void => {
    const { step, time, isPlaying } = playback;
    scrub.val(time).attr('aria-valuetext', formatTime(time));
    if (isPlaying !== wasPlaying) {
      const label = isPlaying ? t.game.pause : pages.replay.play;
      fill(play, icon(isPlaying ? PAUSE : PLAY)).attr({ 'aria-label': label, title: label });
      sentence.attr('aria-live', isPlaying ? 'off' : 'polite');
      wasPlaying = isPlaying;
    }
    if (!moments) return;
    const here = moments.filter((moment) => moment.step === step.index);
    const latest = moments.findLast(
      (moment) => moment.step < step.index && time - timeOf(moment) < READING_TIME * playback.speed,
    );
    const told = here.length > 0 || !isPlaying || !latest ? here : [latest];
    const text = sentences(...told.map((moment) => moment.text)) || pages.replay.moments({ count: moments.length });
    if (text !== shownText) sentence.text(text).toggleClass('soft', told.length === 0);
    shownText = text;
    // The marks stay for as long as their sentence does, and each drawing of the board wipes them.
    const [moment] = told;
    if (moment !== pointedOut.moment || (moment && step !== pointedOut.step)) playback.renderer.mark?.(moment?.marks);
    pointedOut = { moment, step };
  };
  playback.moved.listen(refresh, signal);

  const keys = new Map(Object.entries({ ' ': toggle, ArrowLeft: () => stepBy(-1), ArrowRight: () => stepBy(1) }));
  listenToKeys(signal, (event) => {
    if (keys.has(event.key)) event.preventDefault();
    keys.get(event.key)?.();
  });

  async function showReview(review: () => Promise<readonly Moment[]>): Promise<void> {
    fill(sentence, working(pages.replay.reviewing, signal));
    moments = await review().catch(() => undefined);
    if (!moments) {
      const tryAgain = (): void => {
        again.remove();
        next.prop('hidden', false);
        sentence[0].focus();
        void showReview(review);
      };
      const again = iconButton(pages.replay.reviewAgain, tryAgain, AGAIN).insertAfter(next.prop('hidden', true));
      sentence.text(pages.replay.reviewFailed);
      return;
    }
    next.prop('disabled', moments.length === 0);
    fill(marks, ...moments.map((moment) => el(`i.${moment.tone}`).css('left', `${(100 * timeOf(moment)) / length}%`)));
    refresh();
  }

  return {
    showReview,
    parts: [
      el('.moment', sentence, next),
      el('.scrub', marks, scrub),
      el(
        '.transport',
        iconButton(pages.replay.stepBack, () => stepBy(-1), STEP_BACK),
        play,
        iconButton(pages.replay.stepOn, () => stepBy(1), STEP_ON),
        speed,
        button(t.replay.playOn, playOn),
      ),
    ],
  };
}
