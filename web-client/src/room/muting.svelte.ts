import { device } from '../lib/storage';

const KEPT = 100;
let muted = $state.raw(device.get('muted')?.split(' ') ?? []);

export const isMuted = (code: string, member: number | null | undefined): boolean =>
  muted.includes(`${code}:${member ?? ''}`);

export function toggleMuted(code: string, member: number): void {
  const key = `${code}:${member}`;
  muted = muted.includes(key)
    ? muted.filter((other) => other !== key)
    : [...muted.slice(1 - KEPT), key];
  device.set('muted', muted.join(' '));
}
