// What the desk saves for people to read and print.
import { blackjackSections, rouletteSection } from '../../contract/games/rules-text';
import type { RulesSection } from '../../contract/games/rules-text';
import { moneyText } from '../../contract/money';
import type { ParsedInputOf, ResultOf } from '../../contract/requests';
import type { Settings } from '../../contract/settings';
import { ticketFace } from '../../fair/players/tickets';
import { withClass } from '../../files/file-name';
import { asSystem } from '../desk-work';
import { fairFileOf, summaryAt } from '../fairs/past-fairs';
import { requireUpToDate } from '../recovery/ledger-check';
import type { AppContext } from '../service';
import { currentSubject, saveExport, saveExportOf } from './save-export';

export async function exportResults(
  app: AppContext,
  { format, folder, fairId, className }: ParsedInputOf<'export'>,
): Promise<{ path: string }> {
  const pastFile = fairId === undefined ? null : fairFileOf(app.folder, fairId);
  if (pastFile) requireUpToDate(app.folder, pastFile);
  const subject = pastFile ? { ...summaryAt(pastFile), file: pastFile } : currentSubject(app);
  const order = { file: subject.file, format, className };
  let data = await app.jobs.run('results', order);
  if (format === 'pdf') data = await app.shell.printPdf(data as string);
  return saveExportOf(
    app.folder,
    subject,
    folder,
    `${withClass('results', className)}.${format}`,
    data,
  );
}

export async function saveTickets(
  app: AppContext,
  { folder, ...order }: ParsedInputOf<'save-tickets'>,
): Promise<ResultOf<'save-tickets'>> {
  const { ticketIds } = asSystem(app, 'issue-tickets', order);
  const { store, record } = app.fair;
  const page = await app.jobs.run('ticketsPage', {
    fairName: record.name,
    rehearsal: record.rehearsal,
    startingCents: record.settings.startingCents,
    tickets: ticketIds.map((id) => ticketFace(store, id)),
  });
  const pdf = await app.shell.printPdf(page);
  const ending = `${withClass('tickets', order.className)}.pdf`;
  return { ...(await saveExport(app, folder, ending, pdf)), count: ticketIds.length };
}

function fairSection(settings: Settings): RulesSection {
  const { startingCents, lengthMinutes, prizeCount, minRounds, joining } = settings;
  const points = [
    `You get ${moneyText(startingCents)} of Chance Money, once. It is play money, with no cash value.`,
    joining === 'tickets'
      ? 'Scan your ticket, or type its code, to sit down.'
      : 'Scan your ticket, or sign up at the screen with a name and a PIN.',
    lengthMinutes !== null && `The tables are open for ${lengthMinutes} minutes.`,
    `The ${prizeCount === 1 ? 'largest balance wins' : `${prizeCount} largest balances win`}. A tie for a prize is settled by a draw or a play-off.`,
    minRounds > 1 && `You must play at least ${minRounds} rounds to be ranked.`,
    minRounds === 1 && 'You must play a round to be ranked.',
  ];
  return { title: 'The fair', points: points.filter((point) => point !== false) };
}

export async function saveRules(app: AppContext, folder?: string): Promise<{ path: string }> {
  const { name, settings } = app.fair.record;
  const blackjack = blackjackSections(settings.blackjack, settings).map(({ title, points }) => ({
    title: `Blackjack: ${title.toLowerCase()}`,
    points,
  }));
  const sections = [
    fairSection(settings),
    ...blackjack,
    rouletteSection(settings.roulette, settings),
  ];
  const page = await app.jobs.run('rulesPage', { fairName: name, sections });
  return saveExport(app, folder, 'rules.pdf', await app.shell.printPdf(page));
}
