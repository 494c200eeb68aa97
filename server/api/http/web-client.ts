import express, { Router, type Response } from 'express';
import { packagePath } from '../../package.ts';

const ROOT = packagePath('dist/web');

// There is no frame-ancestors, because a Hugging Face Space shows the client in a frame.
const POLICY = "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'";

function secure(response: Response): void {
  response.set({
    'Content-Security-Policy': POLICY,
    'X-Content-Type-Options': 'nosniff',
    'Referrer-Policy': 'no-referrer',
  });
}

/** The built Svelte client. Any page that a browser asks for is its index, which routes by the address. */
export function webClient(): Router {
  return Router()
    .use('/assets', express.static(`${ROOT}/assets`, { immutable: true, maxAge: '1y', setHeaders: secure }))
    .use(express.static(ROOT, { setHeaders: secure }))
    .get(/^\/(?!api\/|assets\/|envs\/)/, (request, response, next) => {
      if (!request.headers.accept?.includes('text/html')) return next();
      secure(response);
      response.sendFile('index.html', { root: ROOT });
    });
}
