// The templates, each with a picture of a play.
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { Device, StallTemplate } from '../../main/contract/games/stall';
import { newDevice } from '../../main/contract/games/stall-pieces';
import { Button } from '../controls/button';
import { Devices } from '../games/stall/devices';

type Classic = [id: StallTemplate, name: string, pitch: string, device: Device, faces: string[]];

function classics(): Classic[] {
  const dice = (count: number): Device => ({ kind: 'dice', count, sides: 6 });
  const faces = [1, 2, 5, 10, 20].map((pays, at) => ({ label: String(pays), weight: 6 - at }));
  return [
    [
      'over-under-seven',
      t`Over and under seven`,
      t`Bet on the total of two dice`,
      dice(2),
      ['3', '4'],
    ],
    [
      'chuck-a-luck',
      t`Chuck-a-luck`,
      t`Pick a number, and roll three dice`,
      dice(3),
      ['5', '2', '5'],
    ],
    [
      'money-wheel',
      t`Money wheel`,
      t`Bet on where the wheel stops`,
      { kind: 'spinner', count: 1, faces },
      ['10'],
    ],
    [
      'lucky-dip',
      t`Lucky dip`,
      t`Draw three marbles from a bag`,
      { ...newDevice('bag'), count: 3 },
      [t`gold`, t`red`, t`blue`],
    ],
    [
      'five-cards',
      t`Five cards`,
      t`Pairs, runs and a full house`,
      { kind: 'cards', count: 5 },
      ['As', 'Ah', '7c', '7d', '7s'],
    ],
  ];
}

export function Classics({ onPick }: { onPick: (template: StallTemplate) => void }): VNode {
  return (
    <div class="design-tiles large">
      {classics().map(([id, name, pitch, device, faces]) => (
        <Button key={id} label={`${name} ${pitch}`} onPress={() => onPick(id)}>
          <Devices devices={[device]} faces={[faces]} colour="red" width={330} height={260} />
          <bdi>{name}</bdi> <small>{pitch}</small>
        </Button>
      ))}
    </div>
  );
}
