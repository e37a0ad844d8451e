import { EMOTIONS, type Emotion, type ExplainedTurn, emotionPolarity, InputError, parseEmotion } from "@kec/core-graph";
import { safeLine } from "../escape.js";
import { isEmotional } from "../wording.js";
import type { Summary } from "./types.js";
import { describeEmotions } from "./wording.js";

export interface FilterOptions {
  /** Whose emotions count, in any letter case. Default: everyone's. */
  speaker?: readonly string[];
  /** Labels or synonyms. Default: every emotion but happiness. */
  emotion?: readonly string[];
}

export interface TurnFilter {
  applied: Summary["filter"];
  /** Also notes who spoke and what they felt, for `notices`. */
  accepts(turn: ExplainedTurn): boolean;
  notices(): string[];
}

const MAX_LISTED_SPEAKERS = 12;
const MAX_NAME = 60;

function fold(name: string): string {
  return name.normalize("NFKC").trim().toLowerCase();
}

function parseEmotions(labels: readonly string[]): Emotion[] {
  if (labels.length === 0) return EMOTIONS.filter((emotion) => emotionPolarity(emotion) === "negative");
  const emotions = new Set(labels.map((label) => parseEmotion(safeLine(label), "Summary filter")));
  if (emotions.has("neutral")) {
    throw new InputError(
      "NEUTRAL_FILTER",
      "Summary filter: neutral turns have no causes. Name an emotion, such as anger.",
    );
  }
  return [...emotions];
}

export function createFilter({ speaker = [], emotion = [] }: FilterOptions): TurnFilter {
  const emotions = parseEmotions(emotion);
  const wanted = new Set(speaker.map(fold));
  const matched = new Set<string>();
  const speakers = new Set<string>();
  const felt: Partial<Record<Emotion, number>> = {};

  function speakerNotices(): string[] {
    const names = [...speakers].map((name, index) => (index < MAX_LISTED_SPEAKERS ? `“${name}”` : "and others"));
    return speaker
      .filter((name) => !matched.has(fold(name)))
      .map(
        (name) => `No speaker is called “${safeLine(name, MAX_NAME)}”. Speakers found: ${names.join(", ") || "none"}.`,
      );
  }

  function emotionNotices(): string[] {
    const missing = emotions.filter((name) => !felt[name]);
    const nobodySpoke = wanted.size > 0 && matched.size === 0;
    const defaultMatched = emotion.length === 0 && missing.length < emotions.length;
    if (missing.length === 0 || nobodySpoke || defaultMatched) return [];
    const whose = wanted.size > 0 ? " by the chosen speakers" : "";
    return [`No turn${whose} shows ${missing.join(", ")}. Emotions found: ${describeEmotions(felt) || "none"}.`];
  }

  return {
    applied: { speaker: [...speaker], emotion: emotions },
    accepts(turn: ExplainedTurn): boolean {
      if (wanted.size > 0) {
        if (speakers.size <= MAX_LISTED_SPEAKERS) speakers.add(safeLine(turn.speaker, MAX_NAME));
        const name = fold(turn.speaker);
        if (!wanted.has(name)) return false;
        matched.add(name);
      }
      if (isEmotional(turn)) felt[turn.emotion] = (felt[turn.emotion] ?? 0) + 1;
      return emotions.includes(turn.emotion);
    },
    notices: (): string[] => [...speakerNotices(), ...emotionNotices()],
  };
}
