function {{ source }}(): string {
  return process.env.INPUT ?? "";
}

function {{ sink }}(value: string): void {
  console.log(value);
}

function main() {
  const value = {{ source }}();
  {{ sink }}(value); // @sink
}

main();
