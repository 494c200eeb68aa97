const INSTALL_LINES = {
  redisServer: 'Redis: sudo apt-get install redis-server (or brew install redis)',
  chromium: 'Chromium: sudo apt-get install chromium (or npx playwright-core install chromium, or set CHROMIUM_PATH)',
  python: 'Python 3.10 or later, with venv and pip: sudo apt-get install python3 python3-venv (or brew install python)',
};

/** Names what was missing and the suites that didn't run for lack of it. In CI, that fails the run. */
export default class NotRun {
  onInit(vitest) {
    this.vitest = vitest;
  }

  onTestRunEnd(modules) {
    const provided = this.vitest.getRootProject().getProvidedContext();
    const missing = Object.keys(INSTALL_LINES).filter((part) => !provided[part]);
    const skipped = modules.flatMap((module) =>
      [...module.children.allTests('skipped')].map(
        ({ parent, name }) => `${module.relativeModuleId} > ${parent.fullName ?? name}`,
      ),
    );
    if (missing.length === 0 || skipped.length === 0) return;
    console.error(['Missing:', ...missing.map((part) => INSTALL_LINES[part])].join('\n  '));
    console.error(['These suites did not run:', ...new Set(skipped)].join('\n  '));
    if (process.env.CI === 'true') process.exitCode = 1;
  }
}
