/** Waits until the canvas is still, and counts where it differs from the same scene drawn afresh. */
export function stalePixels(page) {
  return page.evaluate(async () => {
    const canvas = document.querySelector('canvas#stage');
    const pixels = () => {
      const brush = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
      brush.drawImage(canvas, 0, 0);
      return brush.getImageData(0, 0, canvas.width, canvas.height).data;
    };
    const differences = (one, other) =>
      one.filter((level, at) => Math.abs(level - other[at]) > 24).length;
    const frames = async (count) => {
      for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
    };
    let [earlier, still] = [null, pixels()];
    while (!earlier || differences(earlier, still) > 0) {
      await frames(20);
      [earlier, still] = [still, pixels()];
    }
    dispatchEvent(new Event('resize'));
    await frames(2);
    return differences(still, pixels());
  });
}
