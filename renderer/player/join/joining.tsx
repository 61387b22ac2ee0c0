import { t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { PutAside } from '../../controls/dialog';
import { isAnimating, view } from '../../link/booth';
import { notify } from '../../link/notice';

let joiningCount = 0;

/** Whether someone is part of the way through getting a seat, even if a round has put that aside. */
export function isSomeoneJoining(): boolean {
  return joiningCount > 0;
}

/** Wraps the dialogs that lead to a seat. They make way for a round, and carry on after it. */
export function Joining({ children }: { children: ComponentChildren }): VNode {
  const { roundIsOpen } = view().table;
  useLayoutEffect(() => {
    if (roundIsOpen) notify(t`One moment: that will open when this round is over.`);
    joiningCount++;
    return () => void joiningCount--;
  }, []);
  return <PutAside value={roundIsOpen || isAnimating.value}>{children}</PutAside>;
}
