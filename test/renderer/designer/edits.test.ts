import { expect, test } from 'vitest';
import { DEVICE_KINDS, STALL_TEMPLATES } from '../../../main/contract/games/stall';
import { newDevice } from '../../../main/contract/games/stall-pieces';
import { parseStallGame } from '../../../main/contract/games/stall-schema';
import { prizeWords } from '../../../main/contract/games/stall-words';
import { pick, seededRandom } from '../../../main/games/random';
import { analyseStall } from '../../../main/games/stall/analysis';
import { stallTemplate } from '../../../main/games/stall/templates';
import { mendRules, removeDevice, renameFace } from '../../../renderer/designer/edits';

test('whatever is done to its pieces, a design stays a game that can be played', () => {
  const random = seededRandom(5);
  for (let run = 0; run < 40; run++) {
    const game = stallTemplate(pick(STALL_TEMPLATES, random));
    for (let step = 0; step < 12; step++) {
      const at = random(game.devices.length);
      const device = game.devices[at];
      const edits = [
        () => game.devices.length < 3 && game.devices.push(newDevice(pick(DEVICE_KINDS, random))),
        () => game.devices.length > 1 && removeDevice(game, at),
        () => device.sides && (device.sides = 2 + random(6)),
        () => device.faces?.length > 2 && device.faces.splice(random(device.faces.length), 1),
        () => device.faces?.forEach((face) => (face.weight = 1)),
        () => device.faces && renameFace(game, at, device.faces[0].label, `new ${step}`),
      ];
      pick(edits, random)();
      mendRules(game);
      expect(() => parseStallGame(game)).not.toThrow();
    }
  }
});

test('renaming a label, or removing a piece that no rule uses, leaves the odds alone', () => {
  const game = stallTemplate('lucky-dip');
  const before = analyseStall(game);
  game.devices.unshift(newDevice('coins'));
  for (const { when } of game.bets[0].prizes) when[0].device = 1;
  renameFace(game, 1, 'gold', 'ruby');
  expect(prizeWords(game.bets[0].prizes[0].when, game.devices)).toBe(
    'Bag: You get ruby exactly 2 times.',
  );
  removeDevice(game, 0);
  expect(mendRules(game)).toBe(false);
  expect(analyseStall(game)).toEqual(before);
});
