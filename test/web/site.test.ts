// The suites in one file share a browser, and load the server's code and the games' content once.
import './board.suite.ts';
import './pages.suite.ts';
import './outages.suite.ts';
import './snippets.suite.ts';
