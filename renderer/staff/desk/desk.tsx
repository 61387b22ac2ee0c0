// The organiser's desk: a column of pages, behind the organiser's PIN.
// To add a page, give it an id in desk-page.ts and a line in PAGES.
import { msg, t } from '@lingui/core/macro';
import {
  Archive,
  ChartLine,
  DatabaseBackup,
  LayoutDashboard,
  Lock,
  MonitorCheck,
  Network,
  SlidersHorizontal,
  Smartphone,
  Ticket,
  Trophy,
  Users,
} from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { say } from '../../../main/contract/language';
import type { Message } from '../../../main/contract/language';
import { Button } from '../../controls/button';
import { send } from '../../link/booth';
import { Header } from '../../shared/header';
import { BoothsPage } from '../booths/booths-page';
import { ComputerPage } from '../computer/computer-page';
import { PhonesPage } from '../phones/phones-page';
import { DashboardPage } from './dashboard-page';
import { deskPage } from './desk-page';
import type { DeskPage } from './desk-page';
import { BackupsPage } from './fairs/backups-page';
import { FairsPage } from './fairs/fairs-page';
import { PlayersPage } from './people/players-page';
import { PreparePage } from './people/prepare-page';
import { QuitButton } from './quit-button';
import { DebriefPage } from './results/debrief-page';
import { ResultsPage } from './results/results-page';
import { SettingsPage } from './settings/settings-page';
import './desk.css';
import './pages.css';

const PAGES: Record<DeskPage, { name: Message; Icon: typeof Lock; Page: () => VNode | null }> = {
  fair: { name: msg`Fair`, Icon: LayoutDashboard, Page: DashboardPage },
  prepare: { name: msg`Prepare`, Icon: Ticket, Page: PreparePage },
  settings: { name: msg`Settings`, Icon: SlidersHorizontal, Page: SettingsPage },
  players: { name: msg`Players`, Icon: Users, Page: PlayersPage },
  results: { name: msg`Results`, Icon: Trophy, Page: ResultsPage },
  debrief: { name: msg`Debrief`, Icon: ChartLine, Page: DebriefPage },
  backups: { name: msg`Backups`, Icon: DatabaseBackup, Page: BackupsPage },
  'past-fairs': { name: msg`Past fairs`, Icon: Archive, Page: FairsPage },
  phones: { name: msg`Phones`, Icon: Smartphone, Page: PhonesPage },
  booths: { name: msg`Booths`, Icon: Network, Page: BoothsPage },
  computer: { name: msg`Computer`, Icon: MonitorCheck, Page: ComputerPage },
};

export function Desk(): VNode {
  const shown = PAGES[deskPage.value];
  useEffect(() => () => void (deskPage.value = 'fair'), []);
  return (
    <div class="fill desk">
      <Header>
        <QuitButton />
        <Button look="quiet" onPress={() => send('lock', {})}>
          <Lock size={24} /> {t`Lock`}
        </Button>
      </Header>
      <nav class="desk-pages" aria-label={t`Organiser's desk`}>
        {Object.entries(PAGES).map(([id, page]) => (
          <Button
            key={id}
            look="quiet"
            pressed={page === shown}
            onPress={() => (deskPage.value = id as DeskPage)}
          >
            <page.Icon size={30} /> {say(page.name)}
          </Button>
        ))}
      </nav>
      <main class="desk-page" aria-label={say(shown.name)}>
        <shown.Page />
      </main>
    </div>
  );
}
