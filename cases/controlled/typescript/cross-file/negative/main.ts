import { Envelope } from "./helper";

function source(): string {
  return process.env.INPUT ?? "";
}

function sink(value: string): void {
  console.log(value);
}

function main(): void {
  const enclosure: string = source(); // @source
  const envelope = new Envelope<string>("airmail", enclosure);
  sink(envelope.open()); // @sink
}

main();
