function {{ source }}() {
  return process.env.INPUT;
}

function {{ sink }}(value) {
  console.log(value);
}

function main() {
  const value = {{ source }}();
  {{ sink }}(value); // @sink
}

main();
