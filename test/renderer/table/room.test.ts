import { expect, test } from 'vitest';
import { shownView } from '../../../renderer/link/booth';
import { roomWaitWords } from '../../../renderer/table/room';

function wordsFor(phase, last) {
  shownView.value = {
    fair: { state: 'open' },
    table: { roundIsOpen: false },
    room: { isJoined: true, seats: [], progress: { phase }, last },
  };
  return roomWaitWords(0);
}

test.each(['showing', 'result'])('nobody is promised a round after the last, in %s', (phase) => {
  expect(wordsFor(phase, null)).toContain('next round');
  expect(wordsFor(phase, 'this')).toBe('Watch the big screen.');
});
