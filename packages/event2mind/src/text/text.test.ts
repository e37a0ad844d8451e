import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { detectLanguage, joinTokens, normaliseEvent, tokenizeAnswer, tokenizeEvent } from "./index.js";

describe("normaliseEvent", () => {
  test.each([
    ["Anna drinks coffee", "PersonX drinks coffee"],
    ["I drink coffee.", "PersonX drinks coffee"],
    ["She calls Tom", "PersonX calls PersonY"],
    ["person x calls Person Y", "PersonX calls PersonY"],
    ["Mark pays the bill", "PersonX pays the bill"],
    ["Zoltan goes to London", "PersonX goes to london"],
    ["I don’t like my job", "PersonX doesn't like PersonX's job"],
    ["She's tired", "PersonX is tired"],
    ["He calls him", "PersonX calls PersonY"],
    ["Anna loses her keys", "PersonX loses PersonX's keys"],
    ["Anna calls her", "PersonX calls PersonY"],
    ["He takes her hand", "PersonX takes PersonY's hand"],
    ["Anna gives Tom Mary's book", "PersonX gives PersonY PersonZ's book"],
    ["It rains", "it rains"],
    ["ЧеловекX пьёт кофе", "PersonX пьет кофе"],
    ["Маша выпила кофе", "PersonX выпила кофе"],
    ["ЧеловекХ звонит человекуУ", "PersonX звонит PersonY"],
    ["PersonХ помог человекуY", "PersonX помог PersonY"],
    ["PersonX помог человеку", "PersonX помог человеку"],
    ["Иван встретил человека у дома", "PersonX встретил человека у дома"],
    ["PersonXиграет", "PersonX играет"],
    ["Я пью кофе", "PersonX пьет кофе"],
    ["Мы будем ждать", "PersonX будет ждать"],
    ["Анна Ивановна едет в Москву", "PersonX едет в москву"],
    ["Маша познакомила Петю с Олей", "PersonX познакомила PersonY с PersonZ"],
  ])("%s, in any letter case", (sentence, event) => {
    for (const typed of [sentence, sentence.toLowerCase(), sentence.toUpperCase(), sentence.normalize("NFD")]) {
      expect(normaliseEvent(typed)).toBe(event);
    }
    expect(tokenizeEvent(sentence)).toEqual(tokenizeEvent(event));
  });

  test("a capital decides for a word that is also a name", () => {
    expect(normaliseEvent("Anna calls Mark")).toBe("PersonX calls PersonY");
    expect(normaliseEvent("Anna leaves a mark")).toBe("PersonX leaves a mark");
    expect(normaliseEvent("Вера звонит Свете")).toBe("PersonX звонит PersonY");
  });

  test("any text gives tokens without spaces", () => {
    const words = fc.array(fc.oneof(fc.string({ unit: "grapheme" }), fc.constantFrom("I", "я", "her", "constructor")));
    fc.assert(
      fc.property(words, (parts) => tokenizeEvent(parts.join(" ")).every((token) => /^\S+$/u.test(token))),
      { seed: 1 },
    );
  });
});

test.each([
  ["To be Happy", ["happy"]],
  ["not be late", ["not", "late"]],
  ["wants to be seen", ["wants", "to", "be", "seen"]],
  ["to help Person Y's son.", ["help", "persony", "'s", "son", "."]],
  ["doesn't care", ["does", "n't", "care"]],
  ["to be", ["none"]],
  ["", ["none"]],
  ["быть \u200b\u200bвесёлым", ["быть", "веселым"]],
])("tokenizeAnswer(%j)", (answer, tokens) => expect(tokenizeAnswer(answer)).toEqual(tokens));

test.each(["help PersonY's son", "купить что-то, чтобы жить", "doesn't care"])("joinTokens restores %s", (answer) => {
  expect(joinTokens(tokenizeAnswer(answer))).toBe(answer);
});

test.each([
  ["PersonX бьёт PersonY", "ru"],
  ["PersonX купил iPhone", "ru"],
  ["ЧеловекX sleeps", "en"],
  ["Маша drinks black coffee", "en"],
])("%s is in %s", (text, language) => expect(detectLanguage(text)).toBe(language));
