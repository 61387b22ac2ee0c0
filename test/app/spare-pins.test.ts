import fs from 'node:fs';
import { expect, test } from 'vitest';
import { mendPins } from '../../main/app/recovery/spare-pins';
import { StaffPins } from '../../main/fair/staff/staff-pins';
import { DataFolder } from '../../main/storage/data-folder';
import { cli } from '../support/command-line';
import { firstReleaseFolder } from '../support/looked-after';
import { ORGANISER_PIN, temporaryFolder } from '../support/test-fair';

const DEALER_PIN = '135790';

function newFolder(organiserPin = ORGANISER_PIN) {
  const folder = new DataFolder(temporaryFolder());
  new StaffPins(folder).set('organiser', organiserPin);
  new StaffPins(folder).set('dealer', DEALER_PIN);
  return folder;
}

const opens = (folder, pin = ORGANISER_PIN) => new StaffPins(folder).opens('organiser', pin);

function changeCharacter(file, at) {
  const text = fs.readFileSync(file, 'latin1');
  fs.writeFileSync(file, text.slice(0, at) + (text[at] === '1' ? '2' : '1') + text.slice(at + 1));
}

test.each([
  ['staff.json', 'a new', newFolder, 'staff-spare.json'],
  ['staff.json', 'an old', () => firstReleaseFolder().folder, 'staff-spare.json'],
  ['staff-spare.json', 'an old', () => firstReleaseFolder().folder, 'staff.json'],
])(
  'a changed character in %s of %s folder never spoils the other',
  (spoilt, _, make, other) => {
    const folder = make();
    const good = fs.readFileSync(folder.at(other), 'utf8');
    for (let at = 0; at < good.length - 1; at += 23) {
      changeCharacter(folder.at(spoilt), at);
      expect(mendPins(folder)).toBe(true);
      expect(opens(folder)).toBe(true);
      expect(new StaffPins(folder).opens('dealer', DEALER_PIN)).toBe(true);
      expect(fs.readFileSync(folder.at(other), 'utf8')).toBe(good);
      expect(JSON.parse(fs.readFileSync(folder.at(spoilt)))).toEqual(JSON.parse(good));
    }
  },
  60_000,
);

test("reset-pin ends the old PIN in both copies, and keeps the dealer's, even in doubt", () => {
  const { folder } = firstReleaseFolder();
  const file = folder.at('staff.json');
  changeCharacter(file, fs.readFileSync(file, 'utf8').indexOf('"dealer"') + 60);
  expect(cli(['reset-pin', '--data', folder.path], { input: '112233\n' }).status).toBe(0);
  mendPins(folder);
  expect([opens(folder), opens(folder, '112233')]).toEqual([false, true]);
  expect(new StaffPins(folder).opens('dealer', DEALER_PIN)).toBe(true);
}, 30_000);

test('an older staff.json revives no PIN, but one from another computer is taken', () => {
  const folder = newFolder();
  const older = fs.readFileSync(folder.at('staff.json'));
  new StaffPins(folder).set('organiser', '112233');
  fs.writeFileSync(folder.at('staff.json'), older);
  mendPins(folder);
  expect([opens(folder), opens(folder, '112233')]).toEqual([false, true]);

  fs.copyFileSync(newFolder('445566').at('staff.json'), folder.at('staff.json'));
  mendPins(folder);
  expect([opens(folder, '112233'), opens(folder, '445566')]).toEqual([false, true]);
});
