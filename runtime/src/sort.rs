//! A stable sort for lists that are short, nearly sorted or rarely sorted. The standard one is compiled anew for each call, which a cold build feels.

use std::cmp::Ordering;

pub(crate) fn sort_by<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    const MOST_INSERTED: usize = 12;
    if items.len() <= MOST_INSERTED {
        for mut at in 1..items.len() {
            while at > 0 && compare(&items[at - 1], &items[at]).is_gt() {
                items.swap(at - 1, at);
                at -= 1;
            }
        }
        return;
    }
    for (left, right) in swaps(items.len(), &|left, right| compare(&items[left], &items[right])) {
        items.swap(left, right);
    }
}

pub(crate) fn sort_by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    sort_by(items, |left, right| key(left).cmp(&key(right)));
}

/// The swaps that put `len` items in order, following each cycle of the permutation once.
fn swaps(len: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<(usize, usize)> {
    let (mut sources, mut swaps): (Vec<_>, _) = ((0..len).collect(), Vec::new());
    sources.sort_by(|&left, &right| compare(left, right));
    for start in 0..len {
        let mut at = start;
        loop {
            let source = std::mem::replace(&mut sources[at], at);
            if source == start {
                break;
            }
            swaps.push((at, source));
            at = source;
        }
    }
    swaps
}

#[cfg(test)]
mod tests {
    #[test]
    fn agrees_with_the_standard_sort() {
        for seed in 0..1_000u64 {
            let keys = seed.wrapping_mul(0x9E37_79B9_7F4A_7C15);
            let mut ours: Vec<_> = (0..seed % 30).map(|position| (keys >> (2 * position) & 3, position)).collect();
            let mut standard = ours.clone();
            super::sort_by_key(&mut ours, |item| item.0);
            standard.sort_by_key(|item| item.0);
            assert_eq!(ours, standard);
        }
    }
}
