// ---- Rows: the same in every solution that reads a grid; edit it in scripts/template/rows.rs ----
/// Reads `count` bits: packed on a line of their own, or with blanks or commas between them.
fn read_row(input: &mut Reader, what: &str, count: usize, bits: &mut Vec<u8>) -> io::Result<()> {
    let ends_line = |rest: &str| rest.chars().take_while(|c| !matches!(c, '\r' | '\n')).all(blank);
    let alone = input.peek()?.get(count..).map_or(false, ends_line);
    bits.clear();
    while bits.len() < count {
        input.take(what, |word| {
            let mut add = |bit: u8| (bit <= 1 && bits.len() < count).then(|| bits.push(bit));
            match word.as_bytes() {
                [digit] => add(digit ^ b'0'),
                packed if alone && packed.len() == count && !word.contains(',') => {
                    packed.iter().try_for_each(|digit| add(digit ^ b'0'))
                }
                _ => word.split_terminator(',').try_for_each(|bit| add(bit.parse().ok()?)),
            }
        })?;
    }
    Ok(())
}
// ---- End of the rows ----
