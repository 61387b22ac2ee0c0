import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { notice, notify, retireRefusal } from '../../../renderer/link/notice';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test.each(['refusal', 'why-not'])(
  'a %s goes at the next good tap, once it could be read',
  (tone) => {
    notify('No.', tone);
    retireRefusal();
    vi.advanceTimersByTime(1000);
    expect(notice.value?.text).toBe('No.');
    vi.advanceTimersByTime(300);
    expect(notice.value).toBeNull();
  },
);

test('news, and a second refusal, stay for their whole time', () => {
  notify('Saved.');
  retireRefusal();
  vi.advanceTimersByTime(4000);
  expect(notice.value?.text).toBe('Saved.');

  notify('No.', 'refusal');
  retireRefusal();
  notify('Still no.', 'refusal');
  vi.advanceTimersByTime(4000);
  expect(notice.value?.text).toBe('Still no.');
});
