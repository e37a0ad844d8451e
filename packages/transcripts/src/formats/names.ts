// What stands before a colon may be a speaker ("Ann Lee:") or part of a message ("Note:", "what I tried:").

function words(list: string): ReadonlySet<string> {
  return new Set(list.trim().split(/\s+/));
}

const FIELD_WORDS = words(`
  note notes nb ps pps p.s n.b e.g i.e fyi btw edit update tip hint todo tldr tl;dr re fwd cc bcc to from ref reference
  warning caution important error exception traceback info debug example examples step steps option options reason
  result results expected actual status problem issue solution fix workaround summary details description message
  subject title topic date time duration started ended exported generated created source channel department
  participants attendees transcript chat conversation log export ticket case session meeting agenda location when where
  url link website http https email e-mail mail phone tel mobile address name username password id number no code
  order invoice account tracking serial model version product item sku quantity price cost amount total subtotal
  balance refund eta deadline priority category type size color colour browser os device file attachment
  first second third finally also however anyway reminder correction thanks regards sorry says said
`);
const ROLE_WORDS = words(`
  agent customer client user support service rep representative bot chatbot assistant operator caller visitor guest host
  manager team advisor adviser doctor patient nurse teacher student speaker interviewer moderator staff admin
`);
const SENTENCE_WORDS = words(`
  i i'm i've i'd i'll you you're we he she it it's they me us them my your our his her its their this that that's these
  those there there's here here's what what's which who why how is are was were be been am do does did don't have has had
  can can't could would should will not a an the and but or so if as at by for from in on to with about like just
  please see try tried says said say got get shows reads following follows one two three thing things
`);
const NAME_PARTICLES = words("de del della di da dos du la le van von der den ter bin al el of the from and &");

/** `unsure` is shaped like neither a name nor a sentence, such as "blue widget". */
export type NameKind = "name" | "unsure" | "field" | "sentence";

export function nameKind(name: string): NameKind {
  const parts = name.split(/[\s,]+/).filter(Boolean);
  const lower = parts.map((part) => part.toLowerCase().replace("’", "'").replace(/\.$/, ""));
  const last = lower.findLast((part) => /\p{L}/u.test(part)) ?? "";
  const surname = parts.length > 1 && / (?:Price|Case|Link|Cost|Said)$/.test(name) && !FIELD_WORDS.has(lower[0]);
  if (FIELD_WORDS.has(last) && !surname) return "field";
  const plain = lower.filter(
    (word, index) =>
      /^\p{Ll}+(?:['’]\p{Ll}+)?$/u.test(parts[index]) &&
      !(index > 0 && index < parts.length - 1 && NAME_PARTICLES.has(word)),
  );
  if (parts.length > 6 || /[!?]/.test(name)) return "sentence";
  if (plain.length === 0) return "name";
  if (ROLE_WORDS.has(last) && parts.length <= 3 && !lower.slice(1).some((word) => SENTENCE_WORDS.has(word)))
    return "name";
  if (parts.length > 1 && (parts.length > 3 || lower.some((word) => SENTENCE_WORDS.has(word)))) return "sentence";
  return "unsure";
}
