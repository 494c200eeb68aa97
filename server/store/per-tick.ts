interface Waiter<Result> {
  resolve(result: Result): void;
  reject(error: unknown): void;
}

/** Gathers the requests of one event-loop tick, and sends them as one group, or as several once `most` are waiting. */
export function perTick<Request, Result>(
  send: (requests: Request[]) => Promise<Result[]>,
  most = 512,
): (request: Request) => Promise<Result> {
  let requests: Request[] = [];
  let waiters: Waiter<Result>[] = [];
  function flush(): void {
    if (requests.length === 0) return;
    const [group, waiting] = [requests, waiters];
    requests = [];
    waiters = [];
    send(group).then(
      (results) => waiting.forEach((waiter, position) => waiter.resolve(results[position]!)),
      (error) => waiting.forEach((waiter) => waiter.reject(error)),
    );
  }
  return (request) =>
    new Promise((resolve, reject) => {
      waiters.push({ resolve, reject });
      if (requests.push(request) === 1) setImmediate(flush);
      else if (requests.length >= most) flush();
    });
}
