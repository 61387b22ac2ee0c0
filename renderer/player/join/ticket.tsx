import { notify } from '../../link/notice';
import { useScanner } from '../../link/use-scanner';
import { enter, enterByScan } from './arrival';

/** For a scan that has no field of its own under which to show a refusal. */
export function useScans(present: (code: string) => Promise<string | null>): void {
  useScanner((code) => void present(code).then((problem) => problem && notify(problem, 'refusal')));
}

/** On a public screen, scanning a ticket is all that it takes to sit down. */
export function useTicketScans(): void {
  useScans(enterByScan);
}

/** Stands in for a table that cannot be drawn yet. */
export function TicketScans(): null {
  useTicketScans();
  return null;
}

/** Inside a dialog that asks for a ticket, a scan signs in whoever is using it, and closes it. */
export function InvitedScans({ seat }: { seat?: number }): null {
  useScans((code) => enter({ by: 'ticket', code }, { seat }));
  return null;
}
