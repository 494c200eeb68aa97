/** Something that a person set off: whether it is under way, and how it failed. */
export class Task {
  busy = $state(false);
  error = $state.raw<unknown>();

  /** A second click while the first is under way does nothing. */
  async run(work: () => Promise<unknown>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    this.error = undefined;
    try {
      await work();
    } catch (error) {
      this.error = error;
    } finally {
      this.busy = false;
    }
  }

  /** The same, as a form's submit handler. */
  onSubmit(work: () => Promise<unknown>): (event: SubmitEvent) => void {
    return (event) => {
      event.preventDefault();
      this.run(work);
    };
  }
}
