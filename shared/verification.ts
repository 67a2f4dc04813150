/** What came of playing a replay or a card run again. */
export interface Verification {
  ok: boolean;
  reason: string;
  /** It is not `ok`, and yet no fault was found: this release has no way to tell. */
  open?: true;
}
