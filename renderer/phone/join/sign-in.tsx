import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ResultOf } from '../../../main/contract/requests';
import { Button } from '../../controls/button';
import { Name } from '../../controls/name';
import { PinPad } from '../../controls/pin-pad';
import { useQuery } from '../../link/use-query';
import { Field } from '../parts/field';
import { openSheet, Sheet } from '../parts/sheet';
import { enter } from './enter';
import { TicketSheet } from './ticket';

type Match = ResultOf<'find-me'>[number];

function Proof({ playerId, name, hasPin }: Match): VNode {
  return (
    <Sheet title={t`Hello, ${name}`}>
      {hasPin ? (
        <PinPad
          kind="player"
          prompt={t`Type your PIN.`}
          onPin={(pin) => enter({ by: 'pin', playerId, pin })}
        />
      ) : (
        <>
          <p>{t`You have no PIN yet. Use your ticket, or ask the organiser to set one.`}</p>
          <Button look="gold" onPress={() => openSheet(<TicketSheet />)}>
            {t`Use my ticket`}
          </Button>
        </>
      )}
    </Sheet>
  );
}

/** `typed` is what they have already said of their name. */
export function SignIn({ typed = '' }: { typed?: string }): VNode {
  const [name, setName] = useState(typed);
  const found = useQuery('find-me', { name, evenWithoutPin: true }) ?? [];
  const isBlank = name.trim() === '';
  const matches = isBlank ? [] : found;
  const choose = (match: Match): void => openSheet(<Proof {...match} />);
  return (
    <Sheet title={t`Welcome back`} isTall>
      <Field
        label={t`Your name`}
        value={name}
        onChange={setName}
        onEnter={() => matches.length === 1 && matches.forEach(choose)}
      />
      {matches.map((match) => (
        <Button key={match.playerId} look="gold" onPress={() => choose(match)}>
          <Name name={match.name} />
        </Button>
      ))}
      {matches.length === 0 && (
        <p class="muted">
          {isBlank
            ? t`Type a few letters, then tap your name.`
            : t`Nobody who has played has that name. Check the spelling, use your ticket, or ask staff.`}
        </p>
      )}
    </Sheet>
  );
}
