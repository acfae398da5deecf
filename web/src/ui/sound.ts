import { settings } from '../storage/settings';

/** Pitch in hertz, start and length in seconds, loudness, and the share of its pitch that it sinks to. */
type Note = [pitch: number, start: number, length: number, gain: number, sink?: number];

const SOUNDS = {
  move: [[260, 0, 0.07, 0.2, 0.5]],
  fight: [
    [180, 0, 0.12, 0.2, 0.5],
    [1480, 0, 0.25, 0.03],
    [2230, 0.01, 0.2, 0.02],
  ],
  bomb: [
    [120, 0, 0.55, 0.35, 0.25],
    [73, 0.02, 0.5, 0.3, 0.4],
  ],
  turn: [
    [659, 0.05, 0.18, 0.05],
    [880, 0.15, 0.3, 0.05],
  ],
  hurry: [
    [988, 0, 0.08, 0.06],
    [988, 0.14, 0.08, 0.06],
    [988, 0.28, 0.08, 0.06],
  ],
  refuse: [[165, 0, 0.16, 0.12, 0.85]],
  win: [
    [392, 0, 0.2, 0.09],
    [523, 0.14, 0.2, 0.09],
    [659, 0.28, 0.2, 0.09],
    [784, 0.42, 0.7, 0.09],
  ],
  end: [
    [392, 0, 0.3, 0.08],
    [311, 0.22, 0.3, 0.08],
    [262, 0.44, 0.7, 0.08],
  ],
} satisfies Record<string, Note[]>;

export type Sound = keyof typeof SOUNDS;

let audio: AudioContext | undefined;

function wakeAudio(): AudioContext {
  audio ??= new AudioContext();
  if (audio.state !== 'running') audio.resume().catch(() => {});
  return audio;
}

/** Call it within a touch or a key: Safari starts audio only then, and most sounds come later, from the server. */
export function unlockSound(): void {
  if (settings().sound) wakeAudio();
}

/** Plays a quiet, synthesised sound, unless the player turned sound off. */
export function play(sound: Sound): void {
  // Browsers allow no sound before the first touch or key.
  if (!settings().sound || navigator.userActivation?.hasBeenActive === false) return;
  const audio = wakeAudio();
  for (const [pitch, start, length, gain, sink = 1] of SOUNDS[sound] as Note[]) {
    const at = audio.currentTime + start;
    const tone = new OscillatorNode(audio, { type: 'triangle' });
    const volume = new GainNode(audio, { gain: 0 });
    tone.frequency.setValueAtTime(pitch, at).exponentialRampToValueAtTime(pitch * sink, at + length);
    volume.gain.setValueAtTime(0, at).linearRampToValueAtTime(gain, at + 0.005);
    volume.gain.exponentialRampToValueAtTime(0.0005, at + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + length);
  }
}
