import { Bell, KeyRound } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { StaffRole } from '../../../../main/contract/view';
import { Button } from '../../../controls/button';
import { Dialog } from '../../../controls/dialog';
import { NewPinPad } from '../../../controls/pin-pad';
import { notify } from '../../../link/notice';
import { playSound } from '../../../stage/sound';
import { problemWith } from '../slow-command';
import { MINUTES, NumberRow, Row, SwitchRow } from './rows';

const PIN_HINTS: [StaffRole, label: string, hint: string][] = [
  ['organiser', "Organiser's PIN", 'Opens this desk, and dealer mode'],
  ['dealer', "Dealer's PIN", 'For volunteers. Opens only dealer mode'],
];

export function StaffSettings(): VNode {
  const [role, setRole] = useState<StaffRole | null>(null);
  const save = async (role: StaffRole, pin: string): Promise<string | null> => {
    const problem = await problemWith('set-staff-pin', { role, pin });
    if (problem) return problem;
    setRole(null);
    notify(`The ${role}'s PIN is set.`);
    return null;
  };
  return (
    <>
      <section class="sheet">
        <h3>Sound</h3>
        <NumberRow
          name="volume"
          label="Volume"
          hint="At every booth"
          min={0}
          max={100}
          step={10}
          scale={0.01}
          show={(percent) => `${percent}%`}
        />
        <SwitchRow name="muted" label="Mute" hint="No sound at all" />
        <Row label="Try it" hint="With the closing bell">
          <Button silent onPress={() => playSound('bell')}>
            <Bell size={26} /> Ring
          </Button>
        </Row>
      </section>
      <section class="sheet">
        <h3>Staff</h3>
        {PIN_HINTS.map(([role, label, hint]) => (
          <Row key={role} label={label} hint={hint}>
            <Button label={`Set the ${role}'s PIN`} onPress={() => setRole(role)}>
              <KeyRound size={26} /> Set
            </Button>
          </Row>
        ))}
        <NumberRow
          name="deskLockMinutes"
          label="Lock the desk after"
          hint="When nobody touches it"
          {...MINUTES}
          max={60}
        />
        <NumberRow
          name="dealerLockMinutes"
          label="Lock dealer mode after"
          hint="When nobody touches it"
          {...MINUTES}
          max={120}
        />
      </section>
      {role && (
        <Dialog title={`A new ${role}'s PIN`} onClose={() => setRole(null)}>
          <NewPinPad kind="staff" prompt="Six digits or more." onPin={(pin) => save(role, pin)} />
        </Dialog>
      )}
    </>
  );
}
