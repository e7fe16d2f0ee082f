function source(): string {
  return process.env.INPUT ?? "";
}

function sink(value: string): void {
  console.log(value);
}

interface Column {
  header: string;
  align: string;
}

function main(): void {
  const columns: Array<Column> = [];
  columns.push({ header: source(), align: "centre" }); // @source
  for (const column of columns) {
    sink(column.header); // @sink
  }
}

main();
