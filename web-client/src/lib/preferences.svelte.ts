import { MediaQuery } from 'svelte/reactivity';
import { device } from './storage';

export type Theme = 'auto' | 'light' | 'dark';

const keptTheme = device.get('theme');
let theme = $state<Theme>(keptTheme === 'light' || keptTheme === 'dark' ? keptTheme : 'auto');
let sound = $state(device.get('sound') !== 'off');
const calm = new MediaQuery('(prefers-reduced-motion: reduce)');

export const preferences = {
  get theme() {
    return theme;
  },
  set theme(chosen: Theme) {
    theme = chosen;
    device.set('theme', chosen);
  },
  /** Sounds and vibration. */
  get sound() {
    return sound;
  },
  set sound(on: boolean) {
    sound = on;
    device.set('sound', on ? 'on' : 'off');
  },
  get reducedMotion() {
    return calm.current;
  },
};
