import { t } from '@lingui/core/macro';
import { HandCoins, Spade, Trophy } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Station } from '../../../main/contract/booths';

const ICONS = { table: Spade, dealer: HandCoins, leaderboard: Trophy };

export function stationName(station: Station): string {
  return { table: t`Table`, dealer: t`Dealer's station`, leaderboard: t`Leaderboard` }[station];
}

export function StationIcon({ station, size }: { station: Station; size: number }): VNode {
  const Icon = ICONS[station];
  return <Icon size={size} />;
}
