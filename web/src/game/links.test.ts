import { expect, test } from 'vitest';
import { publicOrigin } from './links';

test.each([
  ['http://127.0.0.1:1815', null, null],
  ['http://[::1]:1815', null, null],
  ['http://localhost:1815', 'http://192.0.2.7:1815/', 'http://192.0.2.7:1815'],
  ['https://club.example', null, 'https://club.example'],
  ['https://localhost.example', null, 'https://localhost.example'],
])('a page at %s, on a server that shares %s, links to %s', (page, share_url, origin) => {
  expect(publicOrigin({ share_url }, new URL(page))).toBe(origin);
});
