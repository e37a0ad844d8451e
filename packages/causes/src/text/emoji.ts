// The encoders' vocabularies have no emoji, so those that show a feeling are read as a word for it.

const EMOJI_BY_WORD: Record<string, string> = {
  smiling: "🙂😊☺😀😃😄😁😇😌🤗😎😉😋",
  laughing: "😂🤣😆😹😜😝😛🤪💀",
  love: "❤♥🧡💛💚💙💜🤍💕💖💗💓💞💘😍🥰😘😻🫶",
  celebrating: "🎉🥳🎊🙌👏🤩✨🔥💯🍾🥂💪",
  okay: "👍👌✅🤝",
  thanks: "🙏",
  sad: "☹🙁😞😔😟😕😣😖😓😥🥺🥲😩😫",
  crying: "😢😭😿💔",
  angry: "😠😡🤬😤👿💢🖕",
  annoyed: "🙄😒😑🤦👎🙃",
  scared: "😨😰😧😬😱🫣",
  shocked: "😮😯😲😳🤯😦🙀",
  disgusted: "🤢🤮💩",
  awkward: "😅🙈🤷🤔",
};

const EMOTICONS_BY_WORD: Record<string, string[]> = {
  smiling: [":)", ":-)", "=)", ";)", ";-)", "^_^", "^^"],
  laughing: [":d", ":-d", "xd", ":p", ":-p"],
  love: ["<3"],
  sad: [":(", ":-(", "=(", ":/", ":-/"],
  crying: [":'(", "</3", "t_t"],
  angry: [">:("],
  annoyed: ["-_-"],
  shocked: [":o", ":-o", "o_o"],
};

const WORDS: ReadonlyMap<string, string> = new Map([
  ...Object.entries(EMOJI_BY_WORD).flatMap(([word, emoji]) => [...emoji].map((one) => [one, word] as const)),
  ...Object.entries(EMOTICONS_BY_WORD).flatMap(([word, emoticons]) => emoticons.map((one) => [one, word] as const)),
]);

/** Joiners, presentation selectors, skin tones and flags. */
const DECORATION = /\u200d|\ufe0e|\ufe0f|\p{Emoji_Modifier}|\p{Regional_Indicator}/gu;
/** An emoji; a smile or frown even when it touches a word; or a short run that stands alone. */
const CANDIDATE = /\p{Extended_Pictographic}|(?<=\p{L}):-?[()](?!\S)|(?<!\S)\S{2,3}(?!\S)/gu;

/** "late again 😡" becomes "late again (angry)". Other emoji are dropped. */
export function spellOutEmoji(text: string): string {
  const spaced = text.replace(DECORATION, "").replace(/\p{Extended_Pictographic}/gu, " $& ");
  return spaced.replace(CANDIDATE, (found) => {
    const word = WORDS.get(found.toLowerCase());
    return word ? ` (${word}) ` : found.replace(/\p{Extended_Pictographic}/u, "");
  });
}
