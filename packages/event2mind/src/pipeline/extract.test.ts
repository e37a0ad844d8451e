import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { extractEvents } from "./index.js";

/** Words as "form UPOS head relation [features] [lemma]", separated by commas. */
function conllu(sentence) {
  const lines = sentence.split(", ").map((word, at) => {
    const [form, upos, head, relation, features = "_", lemma = form.toLowerCase()] = word.split(" ");
    return [at + 1, form, lemma, upos, "_", features, head, relation, "_", "_"].join("\t");
  });
  return `${lines.join("\n")}\n`;
}

async function extract(text, options) {
  const found = [];
  for await (const event of extractEvents(Readable.from([Buffer.from(text)]), options)) found.push(event);
  return found;
}

const MASHA = "Маша PROPN 2 nsubj Animacy=Anim, пьет VERB 0 root, кофе NOUN 2 obj";

test.each([
  [`${MASHA}, в ADP 6 case, модном ADJ 6 amod, кафе NOUN 2 obl`, ["PersonX пьет кофе", "PersonX пьет кофе в кафе"]],
  ["Я PRON 3 nsubj, быстро ADV 3 advmod, бегу VERB 0 root", ["PersonX быстро бежит"]],
  ["Ей PRON 4 iobj _ она, он PRON 4 nsubj, не PART 4 advmod, звонит VERB 0 root", ["PersonX не звонит PersonY"]],
  [
    "Иван PROPN 2 nsubj Animacy=Anim, представил VERB 0 root, Анну PROPN 2 obj Animacy=Anim, Петрову PROPN 3 flat:name Animacy=Anim, Оле PROPN 2 iobj Animacy=Anim",
    ["PersonX представил PersonY PersonZ"],
  ],
  ["Москва PROPN 2 nsubj Animacy=Inan, строит VERB 0 root, метро NOUN 2 obj", []],
  ["I PRON 2 nsubj, love VERB 0 root, my PRON 4 nmod:poss, job NOUN 2 obj", ["PersonX loves PersonX's job"]],
  ["He PRON 2 nsubj, called VERB 0 root Tense=Past, him PRON 2 obj", ["PersonX called PersonY"]],
  ["Anna PROPN 2 nsubj, buys VERB 0 root, an DET 5 det, old ADJ 5 amod, car NOUN 2 obj", ["PersonX buys a car"]],
  [
    "Tom PROPN 2 nsubj, wants VERB 0 root, to PART 4 mark, visit VERB 2 xcomp, London PROPN 4 obj",
    ["PersonX wants to visit London"],
  ],
  ["Google PROPN 2 nsubj, buys VERB 0 root, land NOUN 2 obj", []],
  ["It PRON 2 nsubj, needs VERB 0 root, water NOUN 2 obj", []],
])("%s", async (sentence, events) => {
  expect((await extract(conllu(sentence))).map(({ event }) => event)).toEqual(events);
});

test("a malformed sentence is reported by line, and its neighbours are kept", async () => {
  const text = `# text = Маша пьет кофе.\n1-2\t_\n${conllu(MASHA)}\nplain text\nmore\n\n${conllu(MASHA)}`;
  const errors = [];
  expect(await extract(text, { onError: (error) => errors.push(error.message) })).toEqual([
    { event: "PersonX пьет кофе", sentence: "Маша пьет кофе." },
    { event: "PersonX пьет кофе", sentence: "Маша пьет кофе" },
  ]);
  expect(errors).toEqual([expect.stringContaining("line 7")]);
});
