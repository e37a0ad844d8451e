// The endpoints that run models, and the OpenAPI document that describes them.
import { conversationSchema } from "@kec/transcripts";
import { z } from "zod";
import type { TaskName } from "../models/messages.js";
import {
  CONVERSATIONS,
  ERROR,
  EVENTS,
  EXPLANATION,
  HEALTH,
  INFERENCES,
  KNOWLEDGE,
  TEXTS,
  TRANSCRIPT,
} from "../schemas.js";

export interface Endpoint {
  task: TaskName;
  summary: string;
  request: z.ZodType;
  answer: z.ZodType;
}

export const ENDPOINTS: Record<string, Endpoint> = {
  "/v1/explain": {
    task: "explain",
    summary: "Who felt what in a conversation, and which turns caused it",
    request: conversationSchema,
    answer: EXPLANATION,
  },
  "/v1/transcript": {
    task: "transcript",
    summary: "The conversations in a chat file, ready for /v1/explain",
    request: TRANSCRIPT,
    answer: CONVERSATIONS,
  },
  "/v1/knowledge": {
    task: "knowledge",
    summary: "What each text does to its speaker and to the others",
    request: TEXTS,
    answer: KNOWLEDGE,
  },
  "/v1/event2mind": {
    task: "event2mind",
    summary: "The intent behind each event, and the reactions to it",
    request: EVENTS,
    answer: INFERENCES,
  },
};

const REFUSALS: Record<number, string> = {
  400: "The body is wrong; the message says where",
  401: "The token is missing or wrong",
  403: "The request came from another site",
  413: "The body is past a limit",
  415: "The body is not application/json",
  500: "The model failed on this request",
  503: "The queue is full, or the server is stopping; try again",
};

function json(schema: z.ZodType): object {
  return { "application/json": { schema: z.toJSONSchema(schema, { io: "input" }) } };
}

export function openApiDocument(needsToken: boolean): object {
  const refusals = Object.entries(REFUSALS).map(([status, description]) => [
    status,
    { description, content: json(ERROR) },
  ]);
  const operations = Object.entries(ENDPOINTS).map(([path, { task, summary, request, answer }]) => {
    const responses = { 200: { description: summary, content: json(answer) }, ...Object.fromEntries(refusals) };
    const requestBody = { required: true, content: json(request) };
    return [path, { post: { operationId: task, summary, requestBody, responses } }];
  });
  const health = {
    200: { description: "A model is ready", content: json(HEALTH) },
    503: { description: "No model is ready", content: json(HEALTH) },
  };
  const metrics = { 200: { description: "Prometheus metrics", content: { "text/plain": {} } } };
  return {
    openapi: "3.1.0",
    info: { title: "kec", version: "1" },
    components: { securitySchemes: { token: { type: "http", scheme: "bearer" } } },
    security: needsToken ? [{ token: [] }] : [],
    paths: {
      ...Object.fromEntries(operations),
      "/health": { get: { operationId: "health", security: [], responses: health } },
      "/metrics": { get: { operationId: "metrics", responses: metrics } },
    },
  };
}
