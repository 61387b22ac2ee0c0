import { truncateSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { resultsFile } from '../../../main/jobs/results-file';
import { charityFair } from '../../support/charity-fair';
import { expectRefusal } from '../../support/dealer-fair';
import { served } from '../../support/desk-fair';
import { temporaryFolder } from '../../support/test-fair';

/** One pixel. Its last byte is padding, which tells the copies apart. */
function webp(last) {
  const bytes = Buffer.from('UklGRhoAAABXRUJQVlA4TA0AAAAvAAAAEAcQERGIiP4HAA==', 'base64');
  return bytes.fill(last, bytes.length - 1).toString('base64');
}
const picture = (role, last) => ({ role, name: `${role} ${last}`, webp: webp(last) });

test('one logo and eight sponsors are kept, printed, and passed on to the next fair', async () => {
  const fair = charityFair({});
  for (const last of [0, 1]) fair.do('add-picture', picture('logo', last));
  for (let last = 0; last < 8; last++) fair.do('add-picture', picture('sponsor', last));
  expectRefusal(fair, 'add-picture', picture('sponsor', 3), 'invalid', 'sponsor 3 is already');
  expectRefusal(fair, 'add-picture', picture('sponsor', 8), 'limit', 'to add sponsor 8');
  const cut = { ...picture('logo', 2), webp: webp(2).slice(0, 32) };
  expectRefusal(fair, 'add-picture', cut, 'invalid', 'logo 2 is damaged');
  expect((await resultsFile(fair.store, 'pdf')).match(/<img /g)).toHaveLength(9);

  fair.do('remove-picture', { id: fair.do('appeal').pictures.at(-1).id });
  fair.do('pause-fair');
  await served(fair, 'start-rehearsal');
  const [logo, ...sponsors] = fair.do('appeal').pictures;
  expect(sponsors).toHaveLength(7);
  expect(fair.do('picture', { id: logo.id })).toBe(`data:image/webp;base64,${webp(1)}`);
});

test('a file that is too large, missing or no picture is refused by name', async () => {
  const fair = charityFair({});
  const folder = temporaryFolder();
  const read = (name, content, bytes) => {
    const file = path.join(folder, name);
    if (content !== undefined) writeFileSync(file, content);
    if (bytes) truncateSync(file, bytes);
    return fair.serve('read-picture', { file });
  };
  expect((await read('big.gif', 'GIF89a', 11e6)).message).toContain('big.gif is too large: 11 MB');
  expect((await read('gone.png')).message).toContain('gone.png could not be read');
  expect((await read('notes.png', 'Dear all')).message).toContain('notes.png is not a picture');
  expect((await read('empty.png', '')).message).toContain('empty.png is not a picture');
  const drawing = await read('ours.png', '<?xml version="1.0"?>\n<!-- ours -->\n<svg xmlns="">');
  expect(drawing.result.type).toBe('image/svg+xml');
});
