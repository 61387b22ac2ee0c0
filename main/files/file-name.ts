/** Leaves room for a date and an extension within the usual limit of 255. */
const MAX_BYTES = 120;
const FORBIDDEN = /[<>:"/\\|?*\p{Cc}\p{Cs}\p{Cn}\p{Bidi_Control}\s]+/gu;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|conin\$|conout\$|(?:com|lpt)[\d¹²³])(?= *(?:\.|$))/i;

/** A name, without extension, that Windows, macOS and Linux all accept. Keeps any script. */
export function safeFileName(text: string): string {
  const cleaned = text
    .normalize('NFC')
    .replace(FORBIDDEN, ' ')
    .replace(/^[-. ]+/, '');
  let name = '';
  for (const character of cleaned) {
    if (Buffer.byteLength(name + character) > MAX_BYTES) break;
    name += character;
  }
  return name.replace(/[. ]+$/, '').replace(WINDOWS_DEVICE, '$1_') || 'Fair';
}
