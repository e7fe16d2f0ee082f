//! Values in messages from clients. The transport caps a message at one megabyte.

const MAX_DEPTH: usize = 16;

#[derive(Debug, PartialEq)]
pub enum Value {
    Byte(u8),
    List(Vec<Value>),
}

pub fn parse(mut input: &[u8]) -> Option<Value> {
    let value = read_value(&mut input, 0)?;
    input.is_empty().then_some(value)
}

fn read_byte(input: &mut &[u8]) -> Option<u8> {
    let (first, rest) = input.split_first()?;
    *input = rest;
    Some(*first)
}

fn read_value(input: &mut &[u8], depth: usize) -> Option<Value> {
    if depth > MAX_DEPTH {
        return None;
    }
    match read_byte(input)? {
        1 => read_byte(input).map(Value::Byte),
        2 => read_list(input, depth + 1).map(Value::List),
        _ => None,
    }
}

fn read_list(input: &mut &[u8], depth: usize) -> Option<Vec<Value>> {
    let count = read_byte(input)?;
    (0..count).map(|_| read_value(input, depth)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nesting() {
        let nested = |levels| [[2, 1].repeat(levels), vec![1, 9]].concat();
        assert!(parse(&nested(16)).is_some());
        assert!(parse(&nested(17)).is_none());
    }
}
