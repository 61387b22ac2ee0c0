import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { findPlaces, listFolder } from '../../main/app/exports/places';
import { temporaryFolder } from '../support/test-fair';

function computerWith(folders) {
  const root = fs.realpathSync.native(temporaryFolder());
  const at = (folder) => path.join(root, folder);
  for (const folder of ['home/kim', ...folders]) fs.mkdirSync(at(folder), { recursive: true });
  return { root, home: at('home/kim'), env: {}, at };
}

test('drives are found where each system mounts them', async () => {
  const computer = computerWith(['media/kim/STICK', 'run/media/kim/CARD', 'Volumes/USB']);
  fs.symlinkSync(computer.root, computer.at('Volumes/Macintosh HD'), 'junction');
  const on = async (platform) =>
    (await findPlaces({}, { ...computer, platform })).map(({ name }) => name);
  expect(await on('linux')).toEqual(['STICK', 'CARD', 'Home']);
  expect(await on('darwin')).toEqual(['USB', 'Home']);
});

test.each(['win32', 'darwin', 'linux'])(
  "on %s, the user's folders are where the system says, if they exist",
  async (platform) => {
    const computer = computerWith(['cloud/Dokumente', 'home/kim/Documents', 'home/kim/Downloads']);
    const { at, home } = computer;
    const folders = { documents: at('cloud/Dokumente'), desktop: at('gone'), downloads: home };
    const env = { OneDrive: at('cloud') };
    const places = await findPlaces(folders, { ...computer, platform, env });
    expect(places.filter(({ kind }) => kind === 'folder')).toMatchObject([
      { name: 'Documents', path: at('cloud/Dokumente') },
      { name: 'Downloads', path: at('home/kim/Downloads') },
      { name: 'OneDrive', path: at('cloud') },
      { name: 'Home', path: home },
    ]);
  },
);

test('a place lists its folders, then the files that could be a class list', async () => {
  const documents = computerWith(['Dokumente/7b']).at('Dokumente');
  for (const name of ['10.csv', '9.dat', 'me.jpg', '.hidden'])
    fs.writeFileSync(path.join(documents, name), '');
  const { entries, parent } = await listFolder([{ path: documents }], documents, 'roster');
  expect([parent, ...entries.map(({ name }) => name)]).toEqual([null, '7b', '9.dat', '10.csv']);
});
