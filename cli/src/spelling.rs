//! Suggestions for a misspelt name.

/// Up to three of `names` that `text` may be a misspelling or a part of, the closest first.
pub fn similar<'a>(text: &str, names: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let plain = |name: &str| {
        let name = name.to_ascii_uppercase().replace([' ', '-'], "_");
        name.strip_prefix("CL_").map_or(name.clone(), String::from)
    };
    let text = plain(text);
    let tolerance = (text.len() / 4).clamp(1, 4);
    let distance = |name: &str| {
        let name = plain(name);
        let surplus = name.len().abs_diff(text.len());
        let edits = (surplus <= tolerance).then(|| strsim::osa_distance(&text, &name));
        let is_part = text.len() >= 4 && name.contains(&text);
        edits.filter(|&edits| edits <= tolerance).or(is_part.then_some(tolerance + surplus))
    };
    let mut close: Vec<_> = names.filter_map(|name| Some((distance(name)?, name))).collect();
    close.sort_unstable();
    close.dedup();
    close.into_iter().take(3).map(|(_, name)| name).collect()
}
