// The suites in one file share a browser, and load the server's code and the games' content once.
import './invitees.suite.ts';
import './client.suite.ts';
import './match.suite.ts';
import './challenge.suite.ts';
import './firefox.suite.ts';
