// A picture is decoded here, in the sandbox, and only a small copy that we have drawn is kept.
import { t } from '@lingui/core/macro';
import { MOST_MEGAPIXELS } from '../../../../main/contract/pictures';
import type { PictureRole } from '../../../../main/contract/pictures';
import { refusalText } from '../../../../main/contract/refusal-text';
import { ask, problemWith } from '../../../link/booth';

/** Sharp on a 4K screen, and at 300 dots to the inch on paper. */
const KEPT = { width: 720, height: 360, quality: 0.92 };

function loaded(blob: Blob): Promise<HTMLImageElement> {
  const image = new Image();
  return new Promise<HTMLImageElement>((resolve, reject) => {
    Object.assign(image, { onload: () => resolve(image), onerror: reject });
    image.src = URL.createObjectURL(blob);
  }).finally(() => URL.revokeObjectURL(image.src));
}

/** Gives the copy in base 64. A drawing has no pixels of its own, so it may be scaled up too. */
async function smallCopy(blob: Blob, image: HTMLImageElement): Promise<string> {
  const isDrawing = blob.type === 'image/svg+xml';
  // An image element would show the part of a damaged file that it could read.
  const source = isDrawing ? image : await createImageBitmap(blob);
  const { width, height } = source;
  const scale = Math.min(KEPT.width / width, KEPT.height / height, isDrawing ? Infinity : 1);
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.round(width * scale));
  canvas.height = Math.max(1, Math.round(height * scale));
  const brush = canvas.getContext('2d') as CanvasRenderingContext2D;
  brush.imageSmoothingQuality = 'high';
  brush.drawImage(source, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL('image/webp', KEPT.quality).replace(/^.*,/, '');
}

/** Gives the reason if the file is no good. */
export async function addPicture(role: PictureRole, file: string): Promise<string | null> {
  const reply = await ask('read-picture', { file });
  if (!reply.ok) return refusalText(reply);
  const { name, type, base64 } = reply.result;
  const blob = new Blob([Uint8Array.fromBase64(base64)], { type });
  let webp: string;
  try {
    const image = await loaded(blob);
    const [size, most] = [Math.ceil((image.width * image.height) / 1e6), MOST_MEGAPIXELS];
    if (size > most) return t`${name} is too large: ${size} megapixels. The most is ${most}.`;
    webp = await smallCopy(blob, image);
  } catch {
    return t`${name} is damaged, and cannot be shown. Try another copy.`;
  }
  return problemWith('add-picture', { role, name: name.replace(/(?<=.)\.\w+$/, ''), webp });
}
