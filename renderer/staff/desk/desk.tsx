// The organiser's desk: a column of pages for before, during and after, behind the organiser's PIN.
// To add a page, give it an id in desk-page.ts and a line in PAGES.
import { msg, t } from '@lingui/core/macro';
import {
  Archive,
  ChartLine,
  DatabaseBackup,
  HandHeart,
  LayoutDashboard,
  Lock,
  MonitorCheck,
  Network,
  Presentation,
  SlidersHorizontal,
  Smartphone,
  Store,
  Ticket,
  Trophy,
  Users,
} from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { raisesMoney } from '../../../main/contract/charity';
import { say } from '../../../main/contract/language';
import type { Message } from '../../../main/contract/language';
import type { Settings } from '../../../main/contract/settings';
import type { FairState } from '../../../main/contract/view';
import { Button } from '../../controls/button';
import { send, view } from '../../link/booth';
import { Header } from '../../shared/header';
import { BoothsPage } from '../booths/booths-page';
import { ComputerPage } from '../computer/computer-page';
import { NewcomersBadge } from '../phones/newcomers-badge';
import { PhonesPage } from '../phones/phones-page';
import { CharityPage } from './charity/charity-page';
import { RoomPage } from '../room/room-page';
import { isPresenting } from '../room/running-room';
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
import { StallsPage } from './stalls/stalls-page';
import './desk.css';
import './pages.css';

type Phase = 'before' | 'during' | 'after';

const PHASES: Record<Phase, Message> = {
  before: msg({ message: 'Before', context: 'a group of desk pages' }),
  during: msg({ message: 'During', context: 'a group of desk pages' }),
  after: msg({ message: 'After', context: 'a group of desk pages' }),
};

const PHASE_NOW: Record<FairState, Phase> = {
  preparing: 'before',
  open: 'during',
  paused: 'during',
  closed: 'after',
  finalised: 'after',
};

interface PageEntry {
  phase: Phase;
  name: Message;
  Icon: typeof Lock;
  Page: () => VNode | null;
  /** For a page that only some fairs need. */
  isOffered?: (settings: Settings) => boolean;
  /** Beside its name, for what must not wait until the page is opened. */
  Badge?: () => VNode | null;
}

/** In the order shown. The column has room for fourteen. */
const PAGES: Record<DeskPage, PageEntry> = {
  prepare: { phase: 'before', name: msg`Prepare`, Icon: Ticket, Page: PreparePage },
  settings: { phase: 'before', name: msg`Settings`, Icon: SlidersHorizontal, Page: SettingsPage },
  charity: {
    phase: 'before',
    name: msg`Charity`,
    Icon: HandHeart,
    Page: CharityPage,
    isOffered: raisesMoney,
  },
  stalls: { phase: 'before', name: msg`Stalls`, Icon: Store, Page: StallsPage },
  phones: {
    phase: 'before',
    name: msg`Phones`,
    Icon: Smartphone,
    Page: PhonesPage,
    Badge: NewcomersBadge,
  },
  booths: { phase: 'before', name: msg`Booths`, Icon: Network, Page: BoothsPage },
  computer: { phase: 'before', name: msg`Computer`, Icon: MonitorCheck, Page: ComputerPage },

  fair: { phase: 'during', name: msg`Fair`, Icon: LayoutDashboard, Page: DashboardPage },
  room: { phase: 'during', name: msg`Room`, Icon: Presentation, Page: RoomPage },
  players: { phase: 'during', name: msg`Players`, Icon: Users, Page: PlayersPage },
  backups: { phase: 'during', name: msg`Backups`, Icon: DatabaseBackup, Page: BackupsPage },

  results: { phase: 'after', name: msg`Results`, Icon: Trophy, Page: ResultsPage },
  debrief: { phase: 'after', name: msg`Debrief`, Icon: ChartLine, Page: DebriefPage },
  'past-fairs': { phase: 'after', name: msg`Past fairs`, Icon: Archive, Page: FairsPage },
};

function PhasePages({ phase }: { phase: Phase }): VNode {
  const { state, settings } = view().fair;
  const pages = Object.entries(PAGES).filter(
    ([, page]) => page.phase === phase && (page.isOffered?.(settings) ?? true),
  );
  const isNow = PHASE_NOW[state] === phase;
  return (
    <>
      <p class="desk-phase" aria-current={isNow ? 'step' : undefined}>
        {say(PHASES[phase])} {isNow && <small>{t`Now`}</small>}
      </p>
      {pages.map(([id, page]) => (
        <Button
          key={id}
          look="quiet"
          pressed={id === deskPage.value}
          onPress={() => (deskPage.value = id as DeskPage)}
        >
          <page.Icon size={28} /> {say(page.name)} {page.Badge && <page.Badge />}
        </Button>
      ))}
    </>
  );
}

export function Desk(): VNode {
  const shown = PAGES[deskPage.value];
  useEffect(() => () => void (deskPage.value = isPresenting.peek() ? 'room' : 'fair'), []);
  return (
    <div class="fill desk">
      <Header>
        <QuitButton />
        <Button look="quiet" onPress={() => send('lock', {})}>
          <Lock size={24} /> {t`Lock`}
        </Button>
      </Header>
      <nav class="desk-pages" aria-label={t`Organiser's desk`}>
        {(Object.keys(PHASES) as Phase[]).map((phase) => (
          <PhasePages key={phase} phase={phase} />
        ))}
      </nav>
      <main class="desk-page" aria-label={say(shown.name)}>
        <shown.Page />
      </main>
    </div>
  );
}
