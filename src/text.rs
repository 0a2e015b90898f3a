//! Names and descriptions that players type.

use serde::Serialize;

/// Player text as it is stored: short, on one line and HTML-escaped, so that DM may put it in chat.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct CleanText(String);

impl CleanText {
    /// Cleans `text`, keeping at most `limit` code points. Cleaning the result changes nothing.
    pub fn new(text: &str, limit: usize) -> Self {
        let mut characters = decoded(text).peekable();
        let mut line = String::new();
        let mut room = limit;
        while room > 0
            && let Some(character) = characters.next()
        {
            match character {
                '\r' if characters.peek() == Some(&'\n') => continue,
                '\n' | '\r' | '\t' => line.push(' '),
                _ if character.is_control() => continue,
                _ => line.push(character),
            }
            room -= 1;
        }
        let mut escaped = String::with_capacity(line.len());
        for character in line.trim_matches(is_trimmed).chars() {
            match character {
                '&' => escaped.push_str("&amp;"),
                '<' => escaped.push_str("&lt;"),
                '>' => escaped.push_str("&gt;"),
                '\'' => escaped.push_str("&#39;"),
                '"' => escaped.push_str("&#34;"),
                _ => escaped.push(character),
            }
        }
        Self(escaped)
    }

    pub fn or_untitled(self) -> Self {
        if self.0.is_empty() { Self("Untitled".into()) } else { self }
    }

    /// The stored, escaped form.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// Stored text as the player typed it. The result is plain text, not safe as HTML.
pub fn unescape(text: &str) -> String {
    decoded(text).collect()
}

/// Whether BYOND's `trimtext` strips `character`, once control characters are gone.
fn is_trimmed(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{200b}' | '\u{feff}')
}

/// The characters of `text`, with entities decoded once.
fn decoded(mut text: &str) -> impl Iterator<Item = char> {
    std::iter::from_fn(move || {
        let mut characters = text.chars();
        let first = characters.next()?;
        let rest = characters.as_str();
        let escaped = if first == '&' { entity(rest) } else { None };
        let (character, rest) = escaped.unwrap_or((first, rest));
        text = rest;
        Some(character)
    })
}

/// Decodes the entity at the start of `text`, which follows an `&`. Also gives the rest of `text`.
fn entity(text: &str) -> Option<(char, &str)> {
    // Searching for the `;` itself would take quadratic time on a long row of `&`.
    let end = text.find(|c: char| !c.is_ascii_alphanumeric() && c != '#')?;
    let rest = text[end..].strip_prefix(';')?;
    let character = match &text[..end] {
        "amp" => '&',
        "lt" => '<',
        "gt" => '>',
        "quot" => '"',
        "apos" => '\'',
        "nbsp" => ' ',
        name => {
            let digits = name.strip_prefix('#')?;
            let code = match digits.strip_prefix('x') {
                Some(hex) => u8::from_str_radix(hex, 16),
                None => digits.parse(),
            };
            match code.ok()? {
                160 => ' ',
                code @ (32..=126 | 161..) => code.into(),
                _ => return None,
            }
        }
    };
    Some((character, rest))
}
