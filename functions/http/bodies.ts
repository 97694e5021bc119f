import type { Context as HonoContext, Hono } from 'hono';
import { handle, type LambdaEvent } from 'hono/aws-lambda';
import { problem } from '../problem.ts';

// Lambda gives and takes whole bodies. Turning each into a web stream and back would cost a shot
// more than its rules do, so there they travel beside the Request and the Response.

interface Bodies {
  request: Buffer;
  reply?: string;
}

const bodiesOf = (http: HonoContext) =>
  (http.env as { event?: { bodies?: Bodies } } | undefined)?.event?.bodies;

export function lambdaHandler(app: Hono) {
  const answer = handle(app);
  return async (event: LambdaEvent) => {
    const request = Buffer.from(event.body ?? '', event.isBase64Encoded ? 'base64' : 'utf8');
    const bodies: Bodies = { request };
    const result = await answer({ bodies, ...event, body: null });
    return { ...result, body: bodies.reply ?? result.body };
  };
}

export function respond(http: HonoContext, text: string, init: ResponseInit): Response {
  const bodies = bodiesOf(http);
  if (!bodies || http.req.method === 'HEAD') return new Response(text, init);
  bodies.reply = text;
  return new Response(null, init);
}

export async function readBody(http: HonoContext, maxBytes: number): Promise<Uint8Array> {
  const whole = bodiesOf(http)?.request;
  requireAtMost(maxBytes, whole?.length ?? Number(http.req.header('content-length')));
  return whole ?? readStream(http.req.raw.body as ReadableStream<Uint8Array> | null, maxBytes);
}

async function readStream(stream: ReadableStream<Uint8Array> | null, maxBytes: number) {
  const reader = stream?.getReader();
  const chunks: Uint8Array[] = [];
  let size = 0;
  for (;;) {
    const chunk = await reader?.read().catch(() => {
      throw problem('bad-json', 'The body was cut off. Send the request again.');
    });
    if (!chunk || chunk.done) return Buffer.concat(chunks);
    requireAtMost(maxBytes, (size += chunk.value.length));
    chunks.push(chunk.value);
  }
}

function requireAtMost(maxBytes: number, size: number): void {
  if (size > maxBytes) {
    const detail = `The body is larger than the limit of ${maxBytes / 1024} kB.`;
    throw problem('too-large', detail, { connection: 'close' });
  }
}
