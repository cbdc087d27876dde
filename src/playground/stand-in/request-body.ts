import type { IncomingMessage } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { Busboy } from '@fastify/busboy';
import { ApiError } from './errors.js';
import type { Sent, Upload } from './messages.js';

export async function readSent(request: IncomingMessage): Promise<Sent> {
  const contentType = request.headers['content-type'];
  if (!contentType?.startsWith('multipart/')) return { body: parsed(await textIn(request)), uploads: [] };
  const form = new Busboy({ headers: { 'content-type': contentType } });
  const uploads: Promise<Upload>[] = [];
  let json = '';
  form.on('field', (name, value) => {
    if (name === 'payload_json') json = value;
  });
  form.on('file', (field, stream, filename, _encoding, type) => {
    uploads.push(buffer(stream).then((data) => ({ field, filename, contentType: type, data })));
  });
  await pipeline(request, form);
  return { body: parsed(json), uploads: await Promise.all(uploads) };
}

function parsed(json: string): unknown {
  try {
    return json === '' ? {} : JSON.parse(json);
  } catch {
    throw new ApiError(50109);
  }
}

/** `text` from `node:stream/consumers` takes three times the CPU, which a benchmark's bot would then lack. */
function textIn(request: IncomingMessage): Promise<string> {
  const chunks: Buffer[] = [];
  request.on('data', (chunk: Buffer) => chunks.push(chunk));
  return new Promise((resolve, reject) =>
    request.on('error', reject).on('end', () => resolve(`${Buffer.concat(chunks)}`)),
  );
}
