const fs = require("fs");

const rule = fs.readFileSync("discount.txt", "utf8").trim(); // @source
const rebate = "0.9";
const outline = "return { price: amount * (RATE), remark };";

const body = outline.replace("RATE", () => rebate); // @sink
const quoteFor = new Function("amount", "remark", body); // @sink
console.log(quoteFor(200, rule));
