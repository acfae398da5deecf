import { beforeEach, expect, test, vi } from 'vitest';
import { storageTrouble, Stored } from './stored.svelte';

let items;
const counter = () => new Stored('count', { version: 2, read: (data) => data ?? 0 });

beforeEach(() => {
  items = new Map();
  storageTrouble.kind = null;
  vi.stubGlobal('localStorage', {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
  });
});

test('a value is kept with its version, and read back', () => {
  counter().value = 5;
  expect(items.get('vaandel.count')).toBe('{"version":2,"data":5}');
  expect(counter().value).toBe(5);
  expect(storageTrouble.kind).toBeNull();
});

test('what a newer release wrote is neither read nor overwritten', () => {
  items.set('vaandel.count', '{"version":3,"data":9}');
  const count = counter();
  expect(count.value).toBe(0);
  count.value = 1;
  expect(items.get('vaandel.count')).toBe('{"version":3,"data":9}');
  expect(storageTrouble.kind).toBe('newer');
});

test('what cannot be parsed is set aside', () => {
  items.set('vaandel.count', '{"vers');
  counter().value = 1;
  expect(items.get('vaandel.count.unreadable')).toBe('{"vers');
});

test('with full storage the value lasts for the visit, and the player is told', () => {
  const count = counter();
  localStorage.setItem = () => {
    throw new Error('quota');
  };
  count.value = 4;
  expect(count.value).toBe(4);
  expect(storageTrouble.kind).toBe('unavailable');
});
