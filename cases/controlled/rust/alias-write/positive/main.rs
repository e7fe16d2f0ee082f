use std::cell::RefCell;
use std::rc::Rc;

fn source() -> String {
    std::env::var("INPUT").unwrap_or_default()
}

fn sink(value: &str) {
    println!("{value}");
}

fn main() {
    let ledger = Rc::new(RefCell::new(String::from("opening")));
    let journal = Rc::new(RefCell::new(String::from("monday")));
    let shared = Rc::clone(&journal);
    *shared.borrow_mut() = source(); // @source
    println!("{}", ledger.borrow().len());
    sink(&journal.borrow()); // @sink
}
