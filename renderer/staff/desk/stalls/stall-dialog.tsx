import { plural, t } from '@lingui/core/macro';
import { Smartphone, Trash2, Users } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { DeskStall, JudgedDesign } from '../../../../main/contract/commands/stalls';
import { moneyText } from '../../../../main/contract/money';
import type { InputOf } from '../../../../main/contract/requests';
import { Button } from '../../../controls/button';
import { Confirm, Dialog } from '../../../controls/dialog';
import { send } from '../../../link/booth';
import { InvitationDialog, usualCapCents } from '../../phones/device-invitation';
import type { Invited } from '../../phones/device-invitation';
import { ChoiceRow } from '../settings/rows';
import { AmountRow } from './amount-row';
import { ApproveDialog } from './approve-dialog';
import { Judging, mainDesign } from './judging';
import { StallTools } from './stall-tools';
import { TeamDialog } from './team-dialog';

const LONGEST_DEVICE_NAME = 40;

interface StallProps {
  stall: DeskStall;
  onChanged: () => void;
}

function Running({ stall, approved, onChanged }: StallProps & { approved: JudgedDesign }): VNode {
  const { stallId, state, propsOnly } = stall;
  const change = (changes: Omit<InputOf<'change-stall'>, 'stallId'>): Promise<void> =>
    send('change-stall', { stallId, ...changes }).then(onChanged);
  const cost = approved.design.costCents / 100;
  const has = moneyText(stall.balanceCents);
  return (
    <section class="sheet stall-running">
      <ChoiceRow<boolean>
        label={t`The stall is`}
        options={[
          [false, t({ message: 'Closed', context: 'state of a stall' })],
          [true, t({ message: 'Open', context: 'state of a stall' })],
        ]}
        value={state !== 'closed'}
        onChoose={(isOpen) => change({ isOpen })}
      />
      <AmountRow
        label={t`Float`}
        hint={
          state === 'bust'
            ? t`It has gone bust, with ${has}. Add to its float to revive it.`
            : t`With its takings, it has ${has}.`
        }
        cents={stall.floatCents}
        step={10}
        onChange={(floatCents) => change({ floatCents })}
      />
      <AmountRow
        label={t`Largest stake`}
        cents={stall.maxStakeCents}
        step={cost}
        min={cost}
        onChange={(maxStakeCents) => change({ maxStakeCents })}
      />
      {!approved.design.skill && (
        <ChoiceRow<boolean>
          label={t`On kiosks and phones`}
          hint={t`A keeper can run it with real props either way.`}
          options={[
            [true, t`No`],
            [false, t`Yes`],
          ]}
          value={propsOnly}
          onChoose={(propsOnly) => change({ propsOnly })}
        />
      )}
      <AmountRow
        label={t`Cap on winnings`}
        hint={t`The most that one player can gain from a keeper's taps.`}
        cents={stall.keeperCapCents}
        step={5}
        onChange={(keeperCapCents) => change({ keeperCapCents })}
      />
    </section>
  );
}

export function StallDialog({
  stall,
  onChanged,
  onClose,
}: StallProps & { onClose: () => void }): VNode {
  const { stallId, approved, draft, code, members, isHandedIn } = stall;
  const shown = mainDesign(stall);
  const name = shown.design.name.trim() || t`Unnamed game`;
  const [step, setStep] = useState<'approve' | 'team' | 'delete' | Invited | null>(null);
  const back = (): void => {
    setStep(null);
    onChanged();
  };
  const invite = async (): Promise<void> => {
    const device = {
      name: [...name].slice(0, LONGEST_DEVICE_NAME).join(''),
      capCents: usualCapCents('keeper'),
      stallId,
    };
    const reply = await send('invite-device', device);
    if (reply) setStep({ ...device, link: reply.result.link });
  };
  return (
    <Dialog title={name} onClose={onClose} class="stall-dialog">
      <div class="sheets">
        <section class="sheet">
          <p>
            {shown.design.team && <bdi>{t`By ${{ team: shown.design.team }}`} · </bdi>}
            {t`Team's code: ${code}`}
          </p>
          <Judging judged={shown} />
          {draft && (
            <Button
              look="gold"
              class="desk-foot"
              detail={
                isHandedIn ? t`The team has handed it in` : t`The team has not handed it in yet`
              }
              disabled={draft.problem}
              onPress={() => setStep('approve')}
            >
              {approved ? t`Review the changes` : t`Approve`}
            </Button>
          )}
        </section>
        {approved && <Running {...{ stall, approved, onChanged }} />}
      </div>
      <div class="row desk-actions">
        <Button
          detail={plural(members.length, {
            0: 'Name them, so they cannot play it',
            one: '# player cannot play it',
            other: '# players cannot play it',
          })}
          onPress={() => setStep('team')}
        >
          <Users size={26} /> {t`Team`}
        </Button>
        {approved ? (
          <Button detail={t`For real props, or a game of skill`} onPress={invite}>
            <Smartphone size={26} /> {t`Keeper's device`}
          </Button>
        ) : (
          <Button look="danger" onPress={() => setStep('delete')}>
            <Trash2 size={26} /> {t`Delete`}
          </Button>
        )}
      </div>
      <StallTools stallId={stallId} isApproved={approved !== null} />
      {step === 'approve' && draft && <ApproveDialog stall={stall} draft={draft} onClose={back} />}
      {step === 'team' && <TeamDialog stall={stall} onChanged={onChanged} onClose={back} />}
      {step === 'delete' && (
        <Confirm
          title={t`Delete ${name}?`}
          action={t`Delete it`}
          onConfirm={() => send('delete-draft', { stallId }).then(onChanged)}
          onClose={() => setStep(null)}
        >{t`The team's draft is gone for good, and its code stops working.`}</Confirm>
      )}
      {step && typeof step === 'object' && <InvitationDialog {...step} onClose={back} />}
    </Dialog>
  );
}
