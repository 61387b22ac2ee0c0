import { msg, t } from '@lingui/core/macro';
import { Bell, KeyRound } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { say } from '../../../../main/contract/language';
import type { StaffRole } from '../../../../main/contract/view';
import { Button } from '../../../controls/button';
import { Dialog } from '../../../controls/dialog';
import { NewPinPad } from '../../../controls/pin-pad';
import { problemWith } from '../../../link/booth';
import { notify } from '../../../link/notice';
import { percentText } from '../../../shared/format';
import { playSound } from '../../../stage/sound';
import { MINUTES, NumberRow, Row, SwitchRow } from './rows';

const ROLES: StaffRole[] = ['organiser', 'dealer'];

const PIN_WORDS = {
  organiser: {
    label: msg`Organiser's PIN`,
    hint: msg`Opens this desk, and dealer mode`,
    action: msg`Set the organiser's PIN`,
    title: msg`A new organiser's PIN`,
    done: msg`The organiser's PIN is set.`,
  },
  dealer: {
    label: msg`Dealer's PIN`,
    hint: msg`For volunteers. Opens only dealer mode`,
    action: msg`Set the dealer's PIN`,
    title: msg`A new dealer's PIN`,
    done: msg`The dealer's PIN is set.`,
  },
};

export function StaffSettings(): VNode {
  const [role, setRole] = useState<StaffRole | null>(null);
  const save = async (role: StaffRole, pin: string): Promise<string | null> => {
    const problem = await problemWith('set-staff-pin', { role, pin });
    if (problem) return problem;
    setRole(null);
    notify(say(PIN_WORDS[role].done));
    return null;
  };
  return (
    <>
      <section class="sheet">
        <h3>{t`Sound`}</h3>
        <NumberRow
          name="volume"
          label={t`Volume`}
          hint={t`At every booth`}
          min={0}
          max={100}
          step={10}
          scale={0.01}
          show={(percent) => percentText(percent / 100)}
        />
        <SwitchRow name="muted" label={t`Mute`} hint={t`No sound at all`} />
        <Row label={t`Try it`} hint={t`With the closing bell`}>
          <Button silent onPress={() => playSound('bell')}>
            <Bell size={26} /> {t`Ring`}
          </Button>
        </Row>
      </section>
      <section class="sheet">
        <h3>{t`Staff`}</h3>
        {ROLES.map((role) => (
          <Row key={role} label={say(PIN_WORDS[role].label)} hint={say(PIN_WORDS[role].hint)}>
            <Button onPress={() => setRole(role)}>
              <KeyRound size={26} /> {say(PIN_WORDS[role].action)}
            </Button>
          </Row>
        ))}
        <NumberRow
          name="deskLockMinutes"
          label={t`Lock the desk after`}
          hint={t`When nobody touches it`}
          {...MINUTES}
          max={60}
        />
        <NumberRow
          name="dealerLockMinutes"
          label={t`Lock dealer mode after`}
          hint={t`When nobody touches it`}
          {...MINUTES}
          max={120}
        />
      </section>
      {role && (
        <Dialog title={say(PIN_WORDS[role].title)} onClose={() => setRole(null)}>
          <NewPinPad
            kind="staff"
            prompt={t`Six digits or more.`}
            onPin={(pin) => save(role, pin)}
          />
        </Dialog>
      )}
    </>
  );
}
