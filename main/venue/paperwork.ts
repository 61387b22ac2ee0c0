// What the desk saves for people to read and print.
import type { ParsedInputOf, ResultOf } from '../contract/messages';
import { dollars } from '../contract/money';
import { blackjackSections, rouletteSection } from '../contract/rules-text';
import type { RulesSection } from '../contract/rules-text';
import type { Settings } from '../contract/settings';
import { ticketFace } from '../fair/players/tickets';
import { withClass } from '../files/file-name';
import { command } from './desk-work';
import { requireUpToDate } from './ledger-check';
import { fairFileOf, summaryAt } from './past-fairs';
import { currentSubject, saveExport, saveExportOf } from './save-export';
import type { Premises } from './service';

export async function exportResults(
  premises: Premises,
  { format, folder, fairId, className }: ParsedInputOf<'export'>,
): Promise<{ path: string }> {
  const pastFile = fairId === undefined ? null : fairFileOf(premises.folder, fairId);
  if (pastFile) requireUpToDate(premises.folder, pastFile);
  const subject = pastFile ? { ...summaryAt(pastFile), file: pastFile } : currentSubject(premises);
  const order = { file: subject.file, format, className };
  let data = await premises.jobs.run('results', order);
  if (format === 'pdf') data = await premises.shell.printPdf(data as string);
  return saveExportOf(
    premises.folder,
    subject,
    folder,
    `${withClass('results', className)}.${format}`,
    data,
  );
}

export async function saveTickets(
  premises: Premises,
  { folder, ...order }: ParsedInputOf<'save-tickets'>,
): Promise<ResultOf<'save-tickets'>> {
  const { ticketIds } = command(premises, 'issue-tickets', order);
  const { store, record } = premises.fair;
  const page = await premises.jobs.run('ticketsPage', {
    fairName: record.name,
    rehearsal: record.rehearsal,
    startingCents: record.settings.startingCents,
    tickets: ticketIds.map((id) => ticketFace(store, id)),
  });
  const pdf = await premises.shell.printPdf(page);
  const ending = `${withClass('tickets', order.className)}.pdf`;
  return { ...(await saveExport(premises, folder, ending, pdf)), count: ticketIds.length };
}

function fairSection(settings: Settings): RulesSection {
  const { startingCents, lengthMinutes, prizeCount, minRounds, joining } = settings;
  const points = [
    `You get ${dollars(startingCents)} of Chance Money, once. It is play money, with no cash value.`,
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

export async function saveRules(premises: Premises, folder?: string): Promise<{ path: string }> {
  const { name, settings } = premises.fair.record;
  const blackjack = blackjackSections(settings.blackjack, settings).map(({ title, points }) => ({
    title: `Blackjack: ${title.toLowerCase()}`,
    points,
  }));
  const sections = [
    fairSection(settings),
    ...blackjack,
    rouletteSection(settings.roulette, settings),
  ];
  const page = await premises.jobs.run('rulesPage', { fairName: name, sections });
  return saveExport(premises, folder, 'rules.pdf', await premises.shell.printPdf(page));
}
