function source(): string {
  return process.env.INPUT ?? "";
}

function sink(value: string): void {
  console.log(value);
}

namespace Settings {
  export let font: string = "serif";
  export let ink: string = "black";
}

function load(): void {
  Settings.font = source(); // @source
}

function apply(): void {
  sink(Settings.font); // @sink
}

function main(): void {
  load();
  apply();
}

main();
