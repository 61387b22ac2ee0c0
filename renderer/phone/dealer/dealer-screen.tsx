// A volunteer's own phone or tablet, once the organiser has made it a dealer's device.
import '../table/table.css';
import './dealer.css';
import { t } from '@lingui/core/macro';
import { Coins, Dices, LogOut, Users } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { KeeperDesk } from '../../../main/contract/commands/stalls';
import { say } from '../../../main/contract/language';
import { moneyText } from '../../../main/contract/money';
import { must } from '../../../main/contract/refusal';
import { isRealMode } from '../../../main/contract/table';
import { Button } from '../../controls/button';
import { Name } from '../../controls/name';
import { ask, send, view } from '../../link/booth';
import { ClosingCalls, FairClock } from '../../shared/fair-clock';
import type { PhoneGame } from '../game';
import { isOnPhones, phoneGameOf } from '../games';
import { linkState } from '../link/bridge';
import { phone } from '../link/session';
import { Loading, useLate } from '../parts/late';
import { MenuItem, Tab } from '../parts/menu-item';
import { openSheet, Sheet } from '../parts/sheet';
import { Cashier } from './cashier';
import { Keeper } from './keeper';
import { DealersTable } from './table';

type Page = 'table' | 'games' | 'cashier';

const REPORT_TOUCH_EVERY_MS = 20_000;

/** A device lapses when idle, and typing an amount sends nothing. */
function useTouchReports(): void {
  useEffect(() => {
    let reportedMs = -Infinity;
    const report = ({ timeStamp }: Event): void => {
      if (timeStamp - reportedMs < REPORT_TOUCH_EVERY_MS || linkState.peek() !== 'online') return;
      reportedMs = timeStamp;
      void ask('touch', {});
    };
    addEventListener('pointerdown', report);
    return () => removeEventListener('pointerdown', report);
  }, []);
}

function Ways({ onChosen }: { onChosen: () => void }): VNode {
  const { table } = view();
  return (
    <main class="desk" aria-label={t`Choose a game`}>
      {table.games.filter(isOnPhones).map((game) => {
        const { name, Icon, dealer } = phoneGameOf(game);
        return (
          dealer && (
            <section key={game} class="column">
              <h2>{say(name)}</h2>
              {dealer.ways.map(({ mode, ...way }) => (
                <MenuItem
                  key={mode}
                  Icon={Icon}
                  detail={say(way.detail)}
                  pressed={table.mode === mode && table.game === game}
                  onPress={async () => (await send('run-table', { mode, game })) && onChosen()}
                >
                  {say(way.name)}
                </MenuItem>
              ))}
            </section>
          )
        );
      })}
    </main>
  );
}

function Table({ load }: NonNullable<PhoneGame['dealer']>): VNode {
  const screens = useLate(load);
  return screens ? <DealersTable screens={screens} /> : <Loading />;
}

function FinishSheet(): VNode {
  return (
    <Sheet title={t`Finish dealing?`}>
      <p class="lead">{t`This device is signed out. To deal again, it needs a new code from the organiser.`}</p>
      <Button look="danger" onPress={() => send('phone-sign-out', {})}>{t`Sign out`}</Button>
    </Sheet>
  );
}

function KeeperScreen({ desk }: { desk: KeeperDesk }): VNode {
  const float = moneyText(desk.balanceCents);
  useTouchReports();
  return (
    <div class="frame dealers">
      <header class="bar">
        <p class="who">
          <Name name={desk.rules.name} /> <small>{t`Keeper. The stall has ${float}`}</small>
        </p>
        <FairClock />
      </header>
      <Keeper desk={desk} />
      <nav class="tabs">
        <Tab Icon={LogOut} onPress={() => openSheet(<FinishSheet />)}>{t`Finish`}</Tab>
      </nav>
      <ClosingCalls />
    </div>
  );
}

export function DealerScreen(): VNode {
  const { keeper } = phone();
  return keeper ? <KeeperScreen desk={keeper} /> : <Dealing />;
}

function Dealing(): VNode {
  const { mode, game, roundIsOpen } = view().table;
  const { name, paidCents, capCents } = must(phone().device, 'device');
  const dealer = isRealMode(mode) ? phoneGameOf(game).dealer : undefined;
  const [wanted, setPage] = useState<Page>('table');
  const page = wanted === 'table' && !dealer ? 'games' : wanted;
  const inRound = roundIsOpen && t`Finish this round first, or call it off.`;
  const [paid, cap] = [moneyText(paidCents), moneyText(capCents)];
  const opens = (to: Page): { pressed: boolean; onPress: () => void } => ({
    pressed: page === to,
    onPress: () => setPage(to),
  });
  useTouchReports();
  return (
    <div class="frame dealers">
      <header class="bar">
        <p class="who">
          <Name name={name} /> <small>{t`Dealer. Paid out ${paid} of ${cap}`}</small>
        </p>
        <FairClock />
      </header>
      {page === 'table' && dealer && <Table {...dealer} />}
      {page === 'games' && <Ways onChosen={() => setPage('table')} />}
      {page === 'cashier' && <Cashier />}
      <nav class="tabs">
        <Tab
          Icon={Users}
          {...opens('table')}
          disabled={!dealer && t`Choose how to run the table first.`}
        >{t`Table`}</Tab>
        <Tab Icon={Dices} {...opens('games')} disabled={inRound}>{t`Games`}</Tab>
        <Tab Icon={Coins} {...opens('cashier')}>{t`Cashier`}</Tab>
        <Tab
          Icon={LogOut}
          disabled={inRound}
          onPress={() => openSheet(<FinishSheet />)}
        >{t`Finish`}</Tab>
      </nav>
      <ClosingCalls />
    </div>
  );
}
