//! Changes whole tokens, since text with changed bytes rarely gets past the parser to the verifier.

use fastrand::Rng;

const EXTREMES: [&str; 12] = [
    "0",
    "1",
    "2",
    "-1",
    "?",
    "64",
    "2147483647",
    "4294967296",
    "1000000000000",
    "9223372036854775807",
    "-9223372036854775807",
    "-9223372036854775808",
];

/// Runs of letters and digits with their sigils, and single other bytes.
fn tokens(text: &[u8]) -> Vec<&[u8]> {
    let is_in_word = |byte: u8| byte.is_ascii_alphanumeric() || b"_.".contains(&byte);
    let joins = |&left: &u8, &right: &u8| {
        let is_times = left.is_ascii_digit() && right == b'x' || left == b'x' && right.is_ascii_digit();
        (is_in_word(left) || b"%^@#!".contains(&left)) && is_in_word(right) && !is_times
    };
    text.chunk_by(joins).collect()
}

/// The tokens from `start` up to the end of the list item that it is in.
fn rest_of_item(tokens: &[&[u8]], start: usize) -> std::ops::Range<usize> {
    let mut depth = 0;
    let goes_on = |token: &&&[u8]| {
        depth += i32::from(b"([{<".contains(&token[0])) - i32::from(b")]}>".contains(&token[0]));
        depth > 0 || depth == 0 && !b",\n".contains(&token[0])
    };
    start..start + tokens[start..].iter().take_while(goes_on).count()
}

fn mutated(text: &[u8], random: &mut Rng) -> Option<Vec<u8>> {
    let mut tokens = tokens(text);
    let mut pick = |is_wanted: &dyn Fn(&[u8]) -> bool| {
        random.choice((0..tokens.len()).filter(|&at| is_wanted(tokens[at])).collect::<Vec<_>>())
    };
    let word = pick(&|token| token.len() > 1 || token[0].is_ascii_alphanumeric())?;
    let peer = pick(&|token| token[0] == tokens[word][0]).unwrap_or(word);
    let number = pick(&|token| token[0].is_ascii_digit() || token == b"?").unwrap_or(word);
    let [item, other] =
        [(); 2].map(|()| rest_of_item(&tokens, pick(&|token| b",([{<=:\n".contains(&token[0])).map_or(0, |at| at + 1)));
    let (old, new) = (tokens[word], tokens[peer]);
    match random.u8(..7) {
        0 => tokens[word] = new,
        1 => tokens[number] = random.choice(EXTREMES)?.as_bytes(),
        2 => {
            let (old, new) = (tokens[number], random.choice(EXTREMES)?.as_bytes());
            tokens.iter_mut().filter(|token| **token == old).for_each(|token| *token = new);
        }
        3 => tokens.iter_mut().filter(|token| **token == old).for_each(|token| *token = new),
        4 => drop(tokens.drain(item.start..tokens.len().min(item.end + random.usize(..2)))),
        5 => drop(tokens.splice(item.end..item.end, tokens[item.start.checked_sub(1)?..item.end].to_vec())),
        _ => {
            // Everywhere, so that a type changes in all its uses.
            let (old, new) = (tokens[item].concat(), tokens[other].concat());
            return Some(
                str::from_utf8(text).ok()?.replace(str::from_utf8(&old).ok()?, str::from_utf8(&new).ok()?).into(),
            );
        }
    }
    Some(tokens.concat())
}

/// A mutator for `fuzz_mutator!` that mostly changes tokens, and otherwise leaves the work to libFuzzer.
pub fn mutate_tokens(data: &mut [u8], size: usize, max_size: usize, seed: u32) -> usize {
    let mut random = Rng::with_seed(seed.into());
    match mutated(&data[..size], &mut random).filter(|text| text.len() <= max_size && random.u8(..4) > 0) {
        Some(text) => {
            data[..text.len()].copy_from_slice(&text);
            text.len()
        }
        None => libfuzzer_sys::fuzzer_mutate(data, size, max_size),
    }
}
