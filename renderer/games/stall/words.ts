import { t } from '@lingui/core/macro';
import type { Device, PlayFaces } from '../../../main/contract/games/stall';
import type {
  SettledStallBet,
  StallRules,
  StallView,
} from '../../../main/contract/games/stall-design';
import { deviceName, faceWords } from '../../../main/contract/games/stall-words';
import { moneyText } from '../../../main/contract/money';
import { must } from '../../../main/contract/refusal';
import type { SeatView } from '../../../main/contract/table';
import { view } from '../../link/booth';
import { listText } from '../../shared/format';

export function rulesShown(): StallRules {
  return must(view().table.play, 'play').rules as StallRules;
}

export function stallShown(): StallView {
  return must(view().table.stall, 'stall');
}

function oneFaceInWords(device: Device, label: string): string {
  if (device.kind !== 'cards') return faceWords(device, label);
  const [rank, suit] = [faceWords(device, label.charAt(0)), faceWords(device, label.charAt(1))];
  return t`${rank} of ${suit}`;
}

export function facesInWords(devices: Device[], faces: PlayFaces): string {
  const said = devices.map((device, index) => {
    const labels = (faces[index] ?? []).map((label) => oneFaceInWords(device, label));
    return `${deviceName(devices, index)}: ${listText(labels)}.`;
  });
  return said.join(' ');
}

export function prizeInWords(
  { bets }: StallRules,
  { spot, prize, paidCents }: SettledStallBet,
): string {
  const name = prize === null ? undefined : bets[Number(spot)]?.prizes[prize]?.name;
  return name === undefined ? t`No prize` : t`${name} pays ${{ amount: moneyText(paidCents) }}`;
}

/** Null unless the reason is the stall's own. */
export function whyNoPlayAtStall({ playerId, balanceCents }: SeatView): string | null {
  const { state, teamSeats } = stallShown();
  const { costCents } = rulesShown();
  if (state === 'closed') return t`This stall is closed.`;
  if (playerId === null) return null;
  if (teamSeats.some((index) => view().table.seats[index]?.playerId === playerId)) {
    return t`A team cannot play its own stall.`;
  }
  if (state === 'bust') return t`This stall has gone bust.`;
  const cost = moneyText(costCents);
  return balanceCents >= 100 && balanceCents < costCents ? t`A play here costs ${cost}.` : null;
}
