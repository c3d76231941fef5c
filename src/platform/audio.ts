import * as v from 'valibot';
import { defineSetting } from './storage/settings.ts';

export const soundSetting = defineSetting('sound', v.boolean(), true);

export interface Note {
  /** In hertz. */
  pitch: number;
  /** The pitch that it slides to. */
  to?: number;
  /** Seconds after the sound starts. */
  delay?: number;
  length: number;
  /** `noise` is a hiss, muffled above the pitch. */
  wave?: OscillatorType | 'noise';
  volume?: number;
}

let context: AudioContext | undefined;
/** Made once, as it would hold up the frame of each meal. */
let noise: AudioBuffer | undefined;

/** Making the context and its first wave takes a while, so it is better done before the first tap than in it. */
export function prepareAudio(): void {
  if (!soundSetting.get() || typeof AudioContext === 'undefined') return;
  if (context && context.state !== 'closed') return;
  context = new AudioContext();
  new OscillatorNode(context, { type: 'triangle' }).connect(new GainNode(context));
  noise = context.createBuffer(1, context.sampleRate / 4, context.sampleRate);
  const samples = noise.getChannelData(0);
  for (let index = 0; index < samples.length; index++) samples[index] = Math.random() * 2 - 1;
}

/** Safari starts audio only in a gesture, and leaves it `interrupted` after a call or a spell in the background. */
function wake(): void {
  prepareAudio();
  if (context?.state !== 'running') context?.resume().catch(() => undefined);
}

for (const gesture of ['pointerup', 'touchend', 'keydown'])
  addEventListener(gesture, wake, { capture: true, passive: true });

function makeSource(audio: AudioContext, note: Note): [AudioScheduledSourceNode, AudioNode, AudioParam] {
  if (note.wave !== 'noise') {
    const oscillator = new OscillatorNode(audio, { type: note.wave ?? 'sine' });
    return [oscillator, oscillator, oscillator.frequency];
  }
  const source = new AudioBufferSourceNode(audio, { buffer: noise, loop: true });
  const filter = new BiquadFilterNode(audio);
  return [source, source.connect(filter), filter.frequency];
}

export function playSound(...notes: Note[]): void {
  // Notes handed to a sleeping context would all sound at once when it wakes.
  if (!soundSetting.get() || context?.state !== 'running') return;
  for (const note of notes) {
    const start = context.currentTime + (note.delay ?? 0);
    const end = start + note.length;
    const [source, output, pitch] = makeSource(context, note);
    pitch.setValueAtTime(note.pitch, start).exponentialRampToValueAtTime(note.to ?? note.pitch, end);
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(note.volume ?? 0.12, start + 0.005)
      .exponentialRampToValueAtTime(0.0001, end);
    output.connect(envelope).connect(context.destination);
    source.start(start);
    source.stop(end);
  }
}
