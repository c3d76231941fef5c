import type { Change } from '../../../core/change.ts';
import { playSound } from '../../../platform/audio.ts';
import { formatNumber } from '../../../platform/format.ts';
import { vibrate } from '../../../platform/haptics.ts';
import { announce } from '../../../ui/sheets/toast.ts';
import type { State } from '../rules/rules.ts';
import { t } from '../texts/index.ts';

/** Meals climb a pentatonic scale, in semitones. */
const SCALE = [0, 2, 4, 7, 9];

export function giveFeedback({ cause, previous, state: { score, halt, isPiloted } }: Change<State>): void {
  if (cause !== 'tick') return;
  if (score > previous.score) {
    const pitch = 440 * 2 ** (SCALE[previous.score % SCALE.length] / 12);
    playSound({ pitch, to: 1.5 * pitch, length: 0.13, wave: 'triangle', volume: isPiloted ? 0.04 : 0.16 });
    if (isPiloted) return;
    playSound({ pitch: 2400, to: 600, length: 0.06, wave: 'noise' });
    vibrate(12);
    announce(`${t.score}: ${formatNumber(score)}`);
  } else if (halt === 'crashed') {
    playSound({ pitch: 170, to: 45, length: 0.35, volume: 0.3 }, { pitch: 900, to: 120, length: 0.2, wave: 'noise' });
    vibrate(90);
  } else if (halt === 'waiting') {
    playSound({ pitch: 260, length: 0.1 });
    announce(t.waiting);
  }
}
