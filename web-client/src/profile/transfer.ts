// An identity travels in a link's fragment, which a browser sends to no server.
import { isSecret, savedName, saveName, secret } from '../lib/identity';
import { device } from '../lib/storage';

export interface Identity {
  secret: string;
  name: string;
}

export function transferPath(): string {
  return `/me#${new URLSearchParams({ key: secret(), name: savedName() }).toString()}`;
}

export function readTransfer(fragment: string): Identity | null {
  const fields = new URLSearchParams(fragment.slice(1));
  const key = fields.get('key') ?? '';
  return isSecret(key) ? { secret: key, name: (fields.get('name') ?? '').slice(0, 80) } : null;
}

export function adopt(identity: Identity): void {
  device.set('secret', identity.secret);
  device.remove('room');
  saveName(identity.name);
}
