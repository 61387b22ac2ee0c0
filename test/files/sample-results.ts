import type { Results, Standing } from '../../main/contract/results';

export function standing(rank: number, name: string, balanceCents: number, more = {}): Standing {
  const plain = { rounds: 31, prize: null, tied: false, contending: false };
  return { playerId: 700 + rank, rank, name, balanceCents, ...plain, ...more };
}

/** A winner, and an unsettled tie for second place. */
export const results: Results = {
  fair: { name: 'Fête, "2027"', final: false, rehearsal: true },
  tieIsOpen: true,
  standings: [
    standing(1, 'Zoë Adler', 123_450, { prize: 1 }),
    standing(2, '=1+1', 5005, { tied: true, contending: true }),
    standing(2, '<b>李明</b> & co', 5005, { tied: true, contending: true }),
    standing(4, "Maeve O'Brien", 0, { rounds: 7 }),
  ],
};
