import { buildServer, buildWeb } from './checkout.js';

buildServer();
buildWeb();
