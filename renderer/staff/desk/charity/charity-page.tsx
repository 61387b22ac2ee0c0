// The desk's Charity page: what is given, what is raffled, and for whom.
import type { VNode } from 'preact';
import { view } from '../../../link/booth';
import { useQuery } from '../../../link/use-query';
import { CauseSheet } from './cause-sheet';
import { RaffleSheet } from './raffle-sheet';
import { TopUpsSheet } from './top-ups-sheet';
import './charity.css';

const REFRESH_MS = 2000;

export function CharityPage(): VNode | null {
  const books = useQuery('charity-books', {}, { on: view(), everyMs: REFRESH_MS });
  if (!books) return null;
  return (
    <div class="sheets desk-charity">
      <TopUpsSheet takings={books.takings} />
      <RaffleSheet raffle={books.raffle} />
      <CauseSheet />
    </div>
  );
}
