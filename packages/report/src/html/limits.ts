/** Together these keep the largest possible conversation under `pageBytes`. Lengths are in characters. */
export const LIMITS = {
  pageBytes: 5_000_000,
  conversations: 200,
  turns: 200,
  causes: 5,
  groups: 50,
  text: 1000,
  name: 60,
  quote: 90,
  note: 200,
  /** Arcs side by side in the margin. Any more share the outermost lane. */
  lanes: 5,
} as const;
