import './join.css';
import { msg, t } from '@lingui/core/macro';
import { KeyRound, QrCode, Sparkles, Ticket, Trophy } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { say } from '../../../main/contract/language';
import type { Message } from '../../../main/contract/language';
import { moneyText } from '../../../main/contract/money';
import { JOIN_KEY_LENGTH } from '../../../main/contract/phones';
import type { SessionEnd } from '../../../main/contract/phones';
import { Button } from '../../controls/button';
import { ask, send, view } from '../../link/booth';
import { FairClock } from '../../shared/fair-clock';
import { loadLeaders, loadPlayer } from '../late-screens';
import { lastEnding, reconnect } from '../link/bridge';
import { keepTypedKey, phone } from '../link/session';
import { DesignItem } from '../parts/design-item';
import { Question } from '../parts/field';
import { useLate } from '../parts/late';
import { MenuItem } from '../parts/menu-item';
import { closeSheet, openSheet, Sheet } from '../parts/sheet';
import { Emblem } from './emblem';
import { SignIn } from './sign-in';
import { SignUp } from './sign-up';
import { TicketSheet } from './ticket';

const ENDINGS: Record<SessionEnd, Message> = {
  'signed-out': msg`You have signed out. Your money is safe.`,
  'signed-in-elsewhere': msg`You signed in somewhere else, so this phone was signed out.`,
  'ticket-reissued': msg`Your ticket was replaced. Sign in with the new one.`,
  'pin-reset': msg`Your PIN was changed. Sign in with the new one.`,
  excluded: msg`The organiser has taken you out of the fair. Ask at the desk.`,
  'by-organiser': msg`The organiser signed this phone out.`,
  'not-approved': msg`The organiser did not approve your sign-up. Ask at the desk.`,
  lapsed: msg`This dealer's device was idle for too long. Ask the organiser for a new code.`,
  'new-fair': msg`This is a new fair, or it was restored from a backup. Please sign in again.`,
};

function Frame({ children }: { children: ComponentChildren }): VNode {
  const { name, rehearsal } = view().fair;
  return (
    <main class="welcome">
      <header>
        <Emblem />
        <h1 dir="auto">{name}</h1>
        <div class="row">
          {rehearsal && <p class="tag lit">{t`Rehearsal`}</p>}
          <FairClock />
        </div>
      </header>
      <div class="ways">{children}</div>
    </main>
  );
}

function KeySheet(): VNode {
  const tryKey = async (typed: string): Promise<string | null> => {
    const wrong = t`That is not the code. Look at the end of the address on the big screen.`;
    if (typed.length !== JOIN_KEY_LENGTH) return wrong;
    keepTypedKey(typed);
    reconnect();
    const reply = await ask('view', {});
    if (!reply.ok || !reply.update?.view.phone?.hasKey) return wrong;
    closeSheet();
    return null;
  };
  return (
    <Sheet title={t`The fair's code`} isTall>
      <Question label={t`The code on the big screen`} isCode action={t`Next`} onAnswer={tryKey} />
    </Sheet>
  );
}

function LateLeaders(): VNode | null {
  const Leaders = useLate(loadLeaders);
  return Leaders && <Leaders />;
}

/** The table is fetched while they type. If that fails, it fails again where it can be dealt with. */
function begin(step: VNode): void {
  openSheet(step);
  loadPlayer().catch(() => undefined);
}

export function Welcome(): VNode {
  const { state, settings } = view().fair;
  const { hasKey, maySignUp } = phone();
  const isOver = state === 'closed' || state === 'finalised';
  const offersSignUp = hasKey && maySignUp && !isOver;
  const isEarly = state === 'preparing';
  const money = moneyText(settings.startingCents);
  return (
    <Frame>
      {lastEnding.value && (
        <p class="ending" role="status">
          {say(ENDINGS[lastEnding.value])}
        </p>
      )}
      {offersSignUp && (
        <MenuItem
          look={isEarly ? 'plain' : 'gold'}
          Icon={Sparkles}
          detail={isEarly ? t`Once the fair opens` : t`Start with ${money} of Chance Money`}
          disabled={isEarly && t`The fair has not opened yet.`}
          onPress={() => begin(<SignUp />)}
        >
          {t`I'm new`}
        </MenuItem>
      )}
      {hasKey && isOver && (
        <MenuItem look="gold" Icon={Trophy} onPress={() => openSheet(<LateLeaders />)}>
          {t`See the leaders`}
        </MenuItem>
      )}
      <MenuItem
        look={(offersSignUp && !isEarly) || isOver ? 'plain' : 'gold'}
        Icon={Ticket}
        detail={t`Type its code`}
        onPress={() => begin(<TicketSheet />)}
      >
        {t`I have a ticket`}
      </MenuItem>
      {hasKey ? (
        <MenuItem
          Icon={KeyRound}
          detail={t`With your name and PIN`}
          onPress={() => begin(<SignIn />)}
        >
          {t`I'm back`}
        </MenuItem>
      ) : (
        <MenuItem
          Icon={QrCode}
          detail={t`Or point your camera at the big screen`}
          onPress={() => openSheet(<KeySheet />)}
        >
          {t`Type the fair's code`}
        </MenuItem>
      )}
      {hasKey && <DesignItem />}
      {hasKey && settings.practice && state === 'open' && (
        <Button look="bare" class="link" onPress={() => send('phone-sit', { practice: true })}>
          {t`Just practise`}
        </Button>
      )}
    </Frame>
  );
}

export function Waiting(): VNode {
  const name = phone().name ?? '';
  return (
    <Frame>
      <div class="ending" role="status">
        <i class="spinner" />
        <h2>{t`Nearly there, ${name}`}</h2>
        <p>{t`The organiser is letting people in. Your table will open by itself.`}</p>
      </div>
      <Button look="quiet" onPress={() => send('phone-sign-out', {})}>
        {t`Stop waiting`}
      </Button>
    </Frame>
  );
}
