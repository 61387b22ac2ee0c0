// The logo and the sponsors' pictures, which are kept in the fair's own file.
export const PICTURE_ROLES = ['logo', 'sponsor'] as const;
export type PictureRole = (typeof PICTURE_ROLES)[number];

export const MOST_SPONSORS = 8;
export const MOST_FILE_MEGABYTES = 10;
export const MOST_MEGAPIXELS = 50;
/** A picture is scaled down before it is kept, since every backup holds it. */
export const MOST_KEPT_BYTES = 600_000;

export interface Picture {
  /** Follows from its role and content, so a screen may keep it for good. */
  id: string;
  role: PictureRole;
  /** Its file's name, without the ending. */
  name: string;
}

/** What a printed sheet shows of the cause. Pictures are `data:` addresses. */
export interface Branding {
  cause: string;
  logo: string | null;
  sponsors: string[];
}
