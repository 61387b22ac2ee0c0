import {
  Archive,
  ChartLine,
  DatabaseBackup,
  LayoutDashboard,
  Lock,
  MonitorCheck,
  Network,
  SlidersHorizontal,
  Ticket,
  Trophy,
  Users,
} from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Button } from '../../controls/button';
import { send } from '../../link/booth';
import { Header } from '../../player/table/header';
import { BoothsPage } from '../booths/booths-page';
import { ComputerPage } from '../computer/computer-page';
import { DashboardPage } from './dashboard-page';
import { deskPage } from './desk-page';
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

const PAGES = [
  { name: 'Fair', Icon: LayoutDashboard, Page: DashboardPage },
  { name: 'Prepare', Icon: Ticket, Page: PreparePage },
  { name: 'Settings', Icon: SlidersHorizontal, Page: SettingsPage },
  { name: 'Players', Icon: Users, Page: PlayersPage },
  { name: 'Results', Icon: Trophy, Page: ResultsPage },
  { name: 'Debrief', Icon: ChartLine, Page: DebriefPage },
  { name: 'Backups', Icon: DatabaseBackup, Page: BackupsPage },
  { name: 'Past fairs', Icon: Archive, Page: FairsPage },
  { name: 'Booths', Icon: Network, Page: BoothsPage },
  { name: 'Computer', Icon: MonitorCheck, Page: ComputerPage },
];

export function Desk(): VNode {
  const shown = deskPage.value;
  useEffect(() => () => void (deskPage.value = 'Fair'), []);
  return (
    <div class="fill desk">
      <Header>
        <QuitButton />
        <Button look="quiet" onPress={() => send('lock', {})}>
          <Lock size={24} /> Lock
        </Button>
      </Header>
      <nav class="desk-pages" aria-label="Organiser's desk">
        {PAGES.map(({ name, Icon }) => (
          <Button
            key={name}
            look="quiet"
            pressed={name === shown}
            onPress={() => (deskPage.value = name)}
          >
            <Icon size={30} /> {name}
          </Button>
        ))}
      </nav>
      <main class="desk-page" aria-label={shown}>
        {PAGES.map(({ name, Page }) => name === shown && <Page key={name} />)}
      </main>
    </div>
  );
}
