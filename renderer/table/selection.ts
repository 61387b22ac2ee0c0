import { computed, signal } from '@preact/signals';
import type { BoothView } from '../../main/contract/view';
import { openDialogCount } from '../controls/dialog';
import { shownView, view } from '../link/booth';
import { holderAfter, isRunByPlayers, sittersAt } from './controls-holder';
import type { Holder, Sitter } from './controls-holder';

const holder = signal<Holder>(null);
let viewBefore: BoothView | null = null;

shownView.subscribe((shown) => {
  if (shown)
    holder.value = holderAfter(holder.peek(), viewBefore, shown, openDialogCount.peek() > 0);
  viewBefore = shown;
});

/** A tap on a seat. For a dealer it picks whose bet to take; among players it gives each their own controls. */
export function chooseSeat(index: number): void {
  if (holder.peek() === index || !view().table.seats[index]) return;
  holder.value = isRunByPlayers(view()) ? 'places' : index;
}

export const hasPlaces = computed(() => holder.value === 'places');

/** Whose chips the wide bar moves. */
export const bettor = computed((): Sitter | null => {
  const sitters = shownView.value ? sittersAt(shownView.value) : [];
  return sitters.find(({ index }) => index === holder.value) ?? null;
});

/** Whose chip a touch on a shared layout of spots places. In company, nobody can tell whose finger it is. */
export const layoutBettor = computed((): Sitter | null => {
  const shown = shownView.value;
  if (!shown || !isRunByPlayers(shown)) return bettor.value;
  const [first, second] = sittersAt(shown);
  return second ? null : (first ?? null);
});
