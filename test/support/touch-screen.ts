import { setTimeout as delay } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { SECOND_TAP_MS } from '../../renderer/controls/second-tap';
import { clippedText } from './clipping';
import { wordsIn } from './words';

/** Plays a page by touch, through its `page` and `cdp`, at a pace that the controls accept. */
export class TouchScreen {
  pageErrors = [];
  recentTaps = [];
  surfaceTappedAt = 0;
  /** A message of the catalogue, by its English, in the language that the screen is in. */
  words = wordsIn('en');

  /** From now on, a button that is named in English is looked for in this language. */
  speak(language) {
    this.words = wordsIn(language);
  }

  /** A name matches a button's whole name, or its start up to a space. */
  button(name, within = this.page) {
    const pattern =
      typeof name === 'string'
        ? new RegExp(`^${this.words(name).replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')}( |$)`)
        : name;
    return within.getByRole('button', { name: pattern }).and(this.page.locator(':not([inert] *)'));
  }

  async touch(type, ...touchPoints) {
    if (type === 'touchStart') for (const point of touchPoints) await this.outwaitSecondTap(point);
    return this.touchAtOnce(type, ...touchPoints);
  }

  touchAtOnce(type, ...touchPoints) {
    return this.cdp.send('Input.dispatchTouchEvent', { type, touchPoints });
  }

  /** For a surface such as the roulette layout, whose size is not known here. */
  async tapAt(point) {
    await this.press(point);
    this.surfaceTappedAt = Date.now();
  }

  async press(point) {
    await this.touch('touchStart', point);
    await this.touch('touchEnd');
  }

  async boxToTap(target) {
    await expect(target).toBeEnabled();
    await target.scrollIntoViewIfNeeded();
    return target.boundingBox();
  }

  async middleOf(target) {
    const box = (this.lastBox = await this.boxToTap(target));
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  /** Taps each in turn: a button's name, or a locator. */
  async tap(...targets) {
    for (const target of targets) {
      const isName = typeof target === 'string' || target instanceof RegExp;
      await this.press(await this.aimAt(isName ? this.button(target) : target));
      this.noteTap();
    }
  }

  async aimAt(control) {
    const waitMs = this.surfaceTappedAt + SECOND_TAP_MS + 10 - Date.now();
    if (waitMs > 0) await delay(waitMs);
    const point = await this.middleOf(control);
    return (await this.outwaitSecondTap(point)) ? this.middleOf(control) : point;
  }

  noteTap(at = Date.now()) {
    this.recentTaps.push({ ...this.lastBox, at });
  }

  /** A greyed-out button takes a tap, and answers with its reason. */
  async tapGreyed(target) {
    await expect(target).toBeDisabled();
    const { x, y, width, height } = await target.boundingBox();
    const point = { x: x + width / 2, y: y + height / 2 };
    await this.tapAt(point);
  }

  /** The controls drop a tap that comes soon after another on the same place. Says if it waited. */
  async outwaitSecondTap({ x, y }) {
    const waitMs = ({ at }) => at + SECOND_TAP_MS + 10 - Date.now();
    this.recentTaps = this.recentTaps.filter((tap) => waitMs(tap) > 0);
    const last = this.recentTaps.findLast(
      (box) =>
        x > box.x - 4 && x < box.x + box.width + 4 && y > box.y - 4 && y < box.y + box.height + 4,
    );
    if (last) await delay(waitMs(last));
    return last !== undefined;
  }

  /** A staff PIN ends with OK; a player's four digits need none. */
  async typePin(pin) {
    const pad = this.page.getByRole('group', { name: this.words('Number pad') });
    for (const digit of pin) await this.tap(this.button(digit, pad));
    if (pin.length > 4) await this.tap(this.button('OK', pad));
  }

  async typeNewPin(pin) {
    await this.typePin(pin);
    await this.page.getByText(this.words('Type the same PIN again.')).waitFor();
    await this.typePin(pin);
  }

  async expectNothingClipped(name) {
    expect.soft(await clippedText(this.page), `clipped text on ${name}`).toEqual([]);
  }
}
