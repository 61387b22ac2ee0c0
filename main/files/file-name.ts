/** Leaves room for a date and an extension within the usual limit of 255. */
const MAX_BYTES = 120;
const MAX_CLASS_BYTES = 60;
const FORBIDDEN = /[<>:"/\\|?*\p{Cc}\p{Cs}\p{Cn}\p{Bidi_Control}\s]+/gu;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|conin\$|conout\$|(?:com|lpt)[\d¹²³])(?= *(?:\.|$))/i;

/** A name, without extension, that Windows, macOS and Linux all accept. Keeps any script. */
export function safeFileName(text: string, mostBytes = MAX_BYTES): string {
  const cleaned = text
    .normalize('NFC')
    .replace(FORBIDDEN, ' ')
    .replace(/^[-. ]+/, '');
  let name = '';
  for (const character of cleaned) {
    if (Buffer.byteLength(name + character) > mostBytes) break;
    name += character;
  }
  return name.replace(/[. ]+$/, '').replace(WINDOWS_DEVICE, '$1_') || 'Fair';
}

/** "results 7B", for a file that is narrowed to a class. */
export function withClass(stem: string, className: string | undefined): string {
  return className === undefined ? stem : safeFileName(`${stem} ${className}`, MAX_CLASS_BYTES);
}
