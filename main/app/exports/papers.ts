// What the desk saves for people to read and print.
import { plural, t } from '@lingui/core/macro';
import { charityRules } from '../../contract/charity-words';
import type { RulesSection } from '../../contract/games/rules-text';
import { moneyText } from '../../contract/money';
import { prizesOnOffer } from '../../contract/prizes';
import type { ParsedInputOf, ResultOf } from '../../contract/requests';
import type { Settings } from '../../contract/settings';
import { brandingOf } from '../../fair/charity/pictures';
import { ticketFace } from '../../fair/players/tickets';
import { withClass } from '../../files/file-name';
import { GAME_LIST } from '../../games/list';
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
    branding: brandingOf(store),
    phoneOrigin: app.phoneOrigin(),
    startingCents: record.settings.startingCents,
    tickets: ticketIds.map((id) => ticketFace(store, id)),
  });
  const pdf = await app.shell.printPdf(page);
  const ending = `${withClass('tickets', order.className)}.pdf`;
  return { ...(await saveExport(app, folder, ending, pdf)), count: ticketIds.length };
}

function fairSection(settings: Settings): RulesSection {
  const { startingCents, lengthMinutes, prizeCount, minRounds, rankedRounds, joining } = settings;
  const starting = moneyText(startingCents);
  const points = [
    t`You get ${starting} of Chance Money, once. It is play money, with no cash value.`,
    joining === 'tickets'
      ? t`Scan your ticket, or type its code, to sit down.`
      : t`Scan your ticket, or sign up at the screen with a name and a PIN.`,
    lengthMinutes !== null &&
      plural(lengthMinutes, {
        one: 'The tables are open for # minute.',
        other: 'The tables are open for # minutes.',
      }),
    plural(prizeCount, {
      one: 'The largest balance wins. A tie for a prize is settled by a draw or a play-off.',
      other: 'The # largest balances win. A tie for a prize is settled by a draw or a play-off.',
    }),
    ...prizesOnOffer(settings).map(({ title, name }) => t`${title}: ${name}`),
    rankedRounds !== null &&
      plural(rankedRounds, {
        one: 'Everyone has one ranked round.',
        other: 'Everyone has # ranked rounds, at any table or phone.',
      }),
    minRounds > 0 &&
      plural(minRounds, {
        one: 'You must play a round to be ranked.',
        other: 'You must play at least # rounds to be ranked.',
      }),
  ];
  return { title: t`The fair`, points: points.filter((point) => point !== false) };
}

export async function saveRules(app: AppContext, folder?: string): Promise<{ path: string }> {
  const { name, settings } = app.fair.record;
  const sections = [
    fairSection(settings),
    ...charityRules(settings),
    ...GAME_LIST.flatMap((game) => game.rulesText(settings)),
  ];
  const page = await app.jobs.run('rulesPage', {
    fairName: name,
    branding: brandingOf(app.fair.store),
    sections,
  });
  return saveExport(app, folder, 'rules.pdf', await app.shell.printPdf(page));
}
