// What a new draft starts as: a template, or the least that makes a game with one kind of piece.
import { t } from '@lingui/core/macro';
import { firstTest, newDevice } from '../../contract/games/stall-pieces';
import { DEVICE_KINDS } from '../../contract/games/stall';
import type { StallBeginning, StallGame, StallTemplate } from '../../contract/games/stall';
import { stallTemplate } from './templates';

export function beginning(from: StallBeginning): StallGame & { skill?: true } {
  const kind = DEVICE_KINDS.find((each) => each === from);
  if (!kind && from !== 'skill') return stallTemplate(from as StallTemplate);
  const devices = kind ? [newDevice(kind)] : [];
  const prize = {
    name: t`Winner`,
    prizeCents: 100,
    when: devices.map((each) => firstTest(each, 0)),
  };
  const game = {
    name: t`Our game`,
    costCents: 100,
    devices,
    bets: [{ name: t`Play`, prizes: [prize] }],
  };
  return kind ? game : { ...game, skill: true };
}
