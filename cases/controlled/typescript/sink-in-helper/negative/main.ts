function source(): string {
  return process.env.INPUT ?? "";
}

function sink(value: string): void {
  console.log(value);
}

class Audit {
  private static readonly actors = new Set<string>();

  public static record(actor: string, action: string): void {
    Audit.actors.add(actor);
    sink(action); // @sink
  }
}

function main(): void {
  const step: string = source(); // @source
  Audit.record(step, "cron");
}

main();
