// A game out to a file and in from one, and what the organiser prints for a stall.
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { msg } from '@lingui/core/macro';
import { STALL_LIMITS } from '../../contract/games/stall';
import { GAME_FRAGMENT } from '../../contract/games/stall-design';
import { stallFileJson, parseStallDesign } from '../../contract/games/stall-schema';
import { Refusal } from '../../contract/refusal';
import type { ParsedInputOf, ResultOf } from '../../contract/requests';
import { approvedVersion, draftOf, stallById } from '../../fair/stalls/stall-store';
import { safeFileName } from '../../files/file-name';
import { causeOf, whyNotAFile } from '../../files/write-atomic';
import { asSystem } from '../desk-work';
import { currentSubject, saveExportOf } from '../exports/save-export';
import type { AppContext } from '../service';
import type { Analyst } from './analyst';

const NAME_BYTES = 60;

async function firstBytes(file: string, most: number): Promise<Uint8Array> {
  const failure = msg`Could not read ${file}.`;
  try {
    const stats = await stat(file);
    if (!stats.isFile()) throw new Refusal('invalid', failure, whyNotAFile(stats));
    return await buffer(createReadStream(file, { end: most }));
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal('not-found', failure, causeOf(error));
  }
}

export async function loadDesign(app: AppContext, file: string): Promise<ResultOf<'load-design'>> {
  const game = parseStallDesign(stallFileJson(await firstBytes(file, STALL_LIMITS.fileBytes)));
  return { ...asSystem(app, 'import-design', { game }), name: game.name };
}

export async function saveStallPaper(
  app: AppContext,
  analyst: Analyst,
  joinLink: string | null,
  { stallId, paper, folder }: ParsedInputOf<'save-stall-paper'>,
): Promise<ResultOf<'save-stall-paper'>> {
  const { store } = app.fair;
  const subject = currentSubject(app);
  const stall = stallById(store, stallId);
  const [draft, approved] = [draftOf(store, stallId), approvedVersion(store, stall)];
  const design = approved?.design ?? draft;
  const source = { file: subject.file, stallId, fairName: subject.name };
  const propsOnly = stall.propsOnly === 1 || design.skill === true;
  const poster = async (): Promise<string> =>
    app.jobs.run('stallPoster', {
      ...{ fairName: subject.name, design, propsOnly, isApproved: approved !== null },
      analysis: design.skill ? null : (approved?.analysis ?? (await analyst.analyse(design))),
      link: joinLink && (propsOnly ? joinLink : `${joinLink}${GAME_FRAGMENT}${stallId}`),
    });
  const makers: Record<typeof paper, [string, () => Promise<string | Uint8Array> | string]> = {
    game: ['game.json', () => `${JSON.stringify(draft, null, 2)}\n`],
    poster: ['poster.pdf', async () => app.shell.printPdf(await poster())],
    report: [
      'report.pdf',
      async () => app.shell.printPdf(await app.jobs.run('stallReportPage', source)),
    ],
    data: ['plays.csv', () => app.jobs.run('stallCsv', source)],
  };
  const [ending, make] = makers[paper];
  const name = `${safeFileName(design.name, NAME_BYTES)} ${ending}`;
  const saved = await saveExportOf(app.folder, subject, folder, name, await make());
  return { ...saved, hasQrCode: joinLink !== null };
}
