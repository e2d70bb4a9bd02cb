import { expect, test } from 'vitest';
import { addressForOthers } from './address';

const HOME = 'http://192.168.1.20:8080';

test.each([
  'http://localhost:8080',
  'http://127.0.0.1:8080',
  'http://[::1]:8080',
  'http://0.0.0.0',
])('a page at %s has no link for a friend, unless the server listens on its network', (origin) => {
  expect(addressForOthers({}, origin)).toEqual({ base: origin, reach: 'computer' });
  expect(addressForOthers({ network_url: HOME }, origin)).toEqual({ base: HOME, reach: 'network' });
});

test('the public address comes first', () => {
  const info = { public_url: 'https://example.org/', network_url: HOME };
  expect(addressForOthers(info, HOME)).toEqual({ base: 'https://example.org', reach: 'anyone' });
});

test('a page reached through a tunnel shares its own address', () => {
  const origin = 'https://localhost.example.org';
  expect(addressForOthers({ network_url: HOME }, origin)).toEqual({
    base: origin,
    reach: 'anyone',
  });
});
