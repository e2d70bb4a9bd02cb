// Sounds are synthesised, so that none is downloaded: each is a few strokes on a small drum.
import { preferences } from './preferences.svelte';

type Stroke = [start_s: number, from_hz: number, to_hz: number, length_s: number, volume: number];

const SOUNDS = {
  card: [[0, 420, 160, 0.06, 0.2]],
  seed: [[0, 1100, 620, 0.035, 0.1]],
  capture: [
    [0, 330, 440, 0.1, 0.22],
    [0.08, 440, 660, 0.16, 0.22],
  ],
  offence: [[0, 220, 110, 0.4, 0.35]],
  turn: [
    [0, 392, 392, 0.14, 0.2],
    [0.12, 494, 587, 0.26, 0.2],
  ],
  chat: [[0, 740, 700, 0.08, 0.08]],
  end: [
    [0, 262, 294, 0.2, 0.25],
    [0.16, 330, 392, 0.2, 0.25],
    [0.32, 440, 523, 0.5, 0.25],
  ],
} satisfies Record<string, Stroke[]>;

let audio: AudioContext | undefined;

/** Browsers allow sound only once the page has been touched. */
export function unlockSound(): void {
  if (!preferences.sound || !('AudioContext' in window)) return;
  audio ??= new AudioContext();
  if (audio.state !== 'running') void audio.resume();
}

export function sound(name: keyof typeof SOUNDS): void {
  if (!preferences.sound || audio?.state !== 'running') return;
  for (const [start_s, from_hz, to_hz, length_s, volume] of SOUNDS[name]) {
    const start = audio.currentTime + start_s;
    const [tone, level] = [audio.createOscillator(), audio.createGain()];
    tone.type = 'triangle';
    tone.frequency
      .setValueAtTime(from_hz, start)
      .exponentialRampToValueAtTime(to_hz, start + length_s);
    level.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, start + length_s);
    tone.connect(level).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length_s);
  }
}

export function vibrate(pattern_ms: number[]): void {
  if (preferences.sound && audio && 'vibrate' in navigator) navigator.vibrate(pattern_ms);
}
