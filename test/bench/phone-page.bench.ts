import { readFileSync } from 'node:fs';
import { expect, LARGE_PHONE, openFairForPhones, stackForPhone, test } from '../support/phone';
import { frameRate, median, report } from './window-probes';

const MOVING = { ...LARGE_PHONE, reducedMotion: 'no-preference' };
const SLOWED = { rate: 4 };
const DEAL_MS = 1300;

test('bytes on the wire', async ({ kiosk, openPhone }) => {
  const phone = await openPhone(await openFairForPhones(kiosk));
  await expect(phone.page.locator('.emblem canvas')).toHaveCount(7);
  const [joinBytes, joinFiles] = [phone.fetchedBytes, phone.fetched.length];
  await phone.page.waitForTimeout(5000);
  expect(phone.fetched).toHaveLength(joinFiles);

  await phone.signUp('Ada');
  await phone.skipHelp();
  await stackForPhone(kiosk, 'Ks 6c Qh Kd');
  await phone.tap('$1 chip', 'Deal');
  await expect(phone.cards).toHaveText('20');
  const handBytes = phone.fetchedBytes;
  await phone.page.reload();
  await expect(phone.cards).toHaveText('20');
  // A reload asks only whether the page itself has changed.
  const files = phone.fetched.map(({ url }) => url).filter((url) => url.includes('/assets/'));
  console.log(
    `Bytes to the join screen: ${joinBytes} in ${joinFiles} files; to a dealt hand: ${handBytes}; a reload: ${phone.fetchedBytes - handBytes}`,
  );
  expect(files).toEqual([...new Set(files)]);
  expect(joinBytes).toBeLessThanOrEqual(150_000);
  expect(handBytes).toBeLessThanOrEqual(700_000);
});

/** The floor: PixiJS moving one dot on a canvas of the same pixels. */
async function emptyCanvasRate(openPhone) {
  const { page, cdp } = await openPhone('about:blank', MOVING);
  await page.setContent(
    '<meta name="viewport" content="width=device-width"><body style="margin: 0">',
  );
  await page.addScriptTag({
    content: readFileSync('node_modules/pixi.js/dist/pixi.min.js', 'utf8'),
  });
  await page.evaluate(async () => {
    const app = new window.PIXI.Application();
    const renderer = { preference: ['webgl', 'canvas'], failIfMajorPerformanceCaveat: true };
    await app.init({
      width: innerWidth,
      height: innerHeight,
      resolution: devicePixelRatio,
      autoDensity: true,
      ...renderer,
    });
    const dot = app.stage.addChild(new window.PIXI.Sprite(window.PIXI.Texture.WHITE));
    app.ticker.add(() => (dot.x = (dot.x + 1) % innerWidth));
    document.body.append(app.canvas);
  });
  await cdp.send('Emulation.setCPUThrottlingRate', SLOWED);
  const rates = [];
  for (let run = 0; run < 5; run++) rates.push(await frameRate(page, DEAL_MS));
  await page.close();
  return median(rates);
}

test('frames during a deal, with the processor slowed 4 times', async ({ kiosk, openPhone }) => {
  // With a player seated the kiosk's screen is still, as if it were on another computer.
  const link = await openFairForPhones(kiosk, { players: ['Ben'], settings: { fast: false } });
  const floor = await emptyCanvasRate(openPhone);
  const phone = await openPhone(link, MOVING);
  await phone.signUp('Ada');
  await phone.skipHelp();
  await phone.cdp.send('Emulation.setCPUThrottlingRate', SLOWED);
  const rates = [];
  // No card comes twice, so any painting that the page has left until the deal counts.
  for (const cards of ['Ks 7c 5h Qd', 'Qh 8c 6h Jd', 'Jc 9d 4s Kh', 'Kd 7s 3c Th', 'Js 8d 2h Qc']) {
    await stackForPhone(kiosk, cards);
    await phone.tap('$1 chip');
    await phone.page.waitForTimeout(1500);
    await phone.tap('Deal');
    rates.push(await frameRate(phone.page, DEAL_MS));
    await phone.tap('Stand');
    await expect(phone.button('Repeat')).toBeEnabled();
  }
  if (process.env.VERBOSE) console.log(rates);
  expect(
    report('Frames during a deal on a slow phone', median(rates), floor, 'a second'),
  ).toBeGreaterThanOrEqual(0.9);
});
