//! Values in messages from clients. The transport caps a message at one megabyte.

use std::collections::BTreeMap;

const MAX_DEPTH: usize = 16;

#[derive(Debug, PartialEq)]
pub enum Value {
    Byte(u8),
    List(Vec<Value>),
    Map(BTreeMap<u8, Value>),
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
        3 => read_map(input, depth + 1).map(Value::Map), // @sink
        _ => None,
    }
}

fn read_list(input: &mut &[u8], depth: usize) -> Option<Vec<Value>> {
    let count = read_byte(input)?;
    (0..count).map(|_| read_value(input, depth)).collect()
}

fn read_map(input: &mut &[u8], depth: usize) -> Option<BTreeMap<u8, Value>> {
    let mut entries = BTreeMap::new();
    for _ in 0..read_byte(input)? {
        let key = read_byte(input)?;
        let value = read_value(input, depth)?; // @sink
        if entries.insert(key, value).is_some() {
            return None;
        }
    }
    Some(entries)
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

    #[test]
    fn map() {
        let entries = BTreeMap::from([(5, Value::Byte(9)), (6, Value::List(vec![]))]);
        assert_eq!(parse(&[3, 2, 5, 1, 9, 6, 2, 0]), Some(Value::Map(entries)));
    }

    #[test]
    fn repeated_key_or_missing_value() {
        assert_eq!(parse(&[3, 2, 5, 1, 9, 5, 1, 9]), None);
        assert_eq!(parse(&[3, 1, 5]), None);
    }
}
