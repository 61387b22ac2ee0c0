import './desk.css';
import { ChartLine, LayoutDashboard, Lock, MonitorCheck, Network, Power } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../controls/button';
import { send } from '../../link/booth';
import { BoothsPage } from '../booths/booths-page';
import { DebriefPage } from '../lesson/debrief-page';
import { Header } from '../table/header';
import { ComputerPage } from '../upkeep/computer-page';
import { DashboardPage } from './dashboard-page';

const PAGES = [
  { name: 'Fair', Icon: LayoutDashboard, Page: DashboardPage },
  { name: 'Debrief', Icon: ChartLine, Page: DebriefPage },
  { name: 'Booths', Icon: Network, Page: BoothsPage },
  { name: 'Computer', Icon: MonitorCheck, Page: ComputerPage },
];

export function Desk(): VNode {
  const [shown, setShown] = useState('Fair');
  return (
    <div class="fill desk">
      <Header>
        <Button look="quiet" onPress={() => send('quit', {})}>
          <Power size={24} /> Quit
        </Button>
        <Button look="quiet" onPress={() => send('lock', {})}>
          <Lock size={24} /> Lock
        </Button>
      </Header>
      <nav class="desk-pages" aria-label="Organiser's desk">
        {PAGES.map(({ name, Icon }) => (
          <Button key={name} look="quiet" pressed={name === shown} onPress={() => setShown(name)}>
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
