function sink(value) {
  console.log(value);
}

function handle(tenant, subject) { // @source
  const record = "received " + tenant;
  sink(record); // @sink
}
