import { loadCorpus } from "@kec/reccon-data";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { loadModel } from "../index.js";
import { isMostlyEnglish } from "./language.js";
import { normaliseText } from "./normalise.js";

test.each([
  ["It ’ s broken !", "It's broken!"],
  ["I  don ’ t know … really ?", "I don't know... really?"],
  ["late again😡😡", "late again (angry) (angry)"],
  ["thanks:) see you :D", "thanks (smiling) see you (laughing)"],
  ["🤦🏽‍♀️ 🚚 gone", "(annoyed) gone"],
  ["see https://example.com/a:/b at 8:30 (really)", "see https://example.com/a:/b at 8:30 (really)"],
])("%s is read as %s", (given, expected) => expect(normaliseText(given)).toBe(expected));

test("spaces around punctuation make no difference", () => {
  const clause = fc.tuple(
    fc.constantFrom("it's late", "we'll see", "no", "I can't"),
    fc.constantFrom(".", ",", "!", "?"),
  );
  fc.assert(
    fc.property(fc.array(clause, { minLength: 1 }), (clauses) => {
      const spaced = clauses.map(([words, mark]) => `${words.replace("'", " ’ ")} ${mark}`).join(" ");
      expect(normaliseText(spaced)).toBe(clauses.map((parts) => parts.join("")).join(" "));
    }),
    { seed: 1 },
  );
});

const { tokenizer } = (await loadModel()).encoder;
const piecesOf = (word) => tokenizer.wordIds(word);
const asTurns = (text) => text.split("|").map((one) => ({ text: one }));

test.each([
  "ok|👍",
  "omg|wtf|lol no way",
  "Order 4411 late|Refund issued|Terrible service",
  "hola! where is my order?|It ships today",
  "server crashed|logs attached|investigating",
  "wifi down|router restarted|no luck",
])("%s is English", (text) => expect(isMostlyEnglish(asTurns(text), piecesOf)).toBe(true));

test.each([
  "Где мой заказ?|ok",
  "我的订单在哪里|请稍等",
  "Hola, mi pedido no ha llegado|Lo siento mucho",
  "Meine Bestellung ist nicht angekommen|Das tut mir leid",
  "Ma commande n'est pas arrivée|Je suis désolé",
  "Mijn pakket is nog niet aangekomen|Dat spijt me, ik ga het voor u uitzoeken",
  "Il mio ordine non è arrivato|Mi dispiace|ok thanks",
  "El servicio es terrible|necesito información sobre mi factura",
  "meu pedido não chegou|sinto muito",
  "pesanan saya belum sampai|mohon maaf",
])("%s is not", (text) => expect(isMostlyEnglish(asTurns(text), piecesOf)).toBe(false));

describe.skipIf(!process.env.KEC_DATA_DIR)("on English corpora", () => {
  test.each(["dailydialog", "ecf"])("hardly any of %s is taken for another language", async (name) => {
    const conversations = await loadCorpus(name, "train");
    const verdicts = conversations.map(({ turns }) => isMostlyEnglish(turns, piecesOf));
    expect(verdicts.filter((english) => !english).length / verdicts.length).toBeLessThan(0.005);
  });
});
