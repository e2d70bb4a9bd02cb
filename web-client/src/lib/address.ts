import type { ServerInfo } from '../generated/protocol';

const LOOPBACK = /^https?:\/\/((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])(:\d+)?$/;

export interface Address {
  base: string;
  /** Who can open a link under it: anyone, those on the same network, or this computer alone. */
  reach: 'anyone' | 'network' | 'computer';
}

/** Where another device finds this server. */
export function addressForOthers(
  { public_url, network_url }: Pick<ServerInfo, 'public_url' | 'network_url'>,
  origin: string,
): Address {
  const base = (public_url ?? origin).replace(/\/$/, '');
  const network = network_url?.replace(/\/$/, '');
  if (!LOOPBACK.test(base)) return { base, reach: base === network ? 'network' : 'anyone' };
  return network ? { base: network, reach: 'network' } : { base, reach: 'computer' };
}
