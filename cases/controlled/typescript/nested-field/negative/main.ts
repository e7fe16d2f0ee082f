function source(): string {
  return process.env.INPUT ?? "";
}

function sink(value: string): void {
  console.log(value);
}

interface Contact {
  email: string;
  pager: string;
}

interface Company {
  office?: { contact?: Contact };
}

function main(): void {
  const contact: Contact = { email: source(), pager: "555" }; // @source
  const company: Company = { office: { contact } };
  sink(company.office?.contact?.pager ?? "unlisted"); // @sink
}

main();
