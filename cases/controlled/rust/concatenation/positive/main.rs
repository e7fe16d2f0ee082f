fn source() -> String {
    std::env::var("INPUT").unwrap_or_default()
}

fn sink(value: &str) {
    println!("{value}");
}

fn main() {
    let spice = source(); // @source
    let soup = String::from("soup with ") + &spice;
    let stew = String::from("stew with ") + "leek";
    println!("{}", stew.len());
    sink(&soup); // @sink
}
