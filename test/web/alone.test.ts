// The suites in one file share a browser, and load the server's code and the games' content once.
import './figures.suite.ts';
import './reading.suite.ts';
import './solo.suite.ts';
import './mail.suite.ts';
import './safety.suite.ts';
