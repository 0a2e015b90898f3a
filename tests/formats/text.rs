use aphelion_graffiti::text::{CleanText, unescape};

use crate::support::case;

#[case]
fn cleaning() {
    for (typed, limit, stored) in [
        (r#"Bob's "A&B" <3"#, 32, "Bob&#39;s &#34;A&amp;B&#34; &lt;3"),
        ("http://a.b/?c&d", 32, "http://a.b/?c&amp;d"),
        ("a\r\nb\nc\td\x01\x7f\u{85}e", 32, "a b c de"),
        ("\u{feff} x\u{3000}\u{200b}", 32, "x"),
        ("&lt;🙂é&gt;z", 4, "&lt;🙂é&gt;"),
        ("  abcdef", 5, "abc"),
        ("\x01\x01ab c", 3, "ab"),
        ("&am\x01p;", 32, "&amp;amp;"),
    ] {
        assert_eq!(CleanText::new(typed, limit).as_str(), stored);
        assert_eq!(CleanText::new(stored, limit).as_str(), stored);
    }
}

#[case]
fn entities_are_decoded_once() {
    assert_eq!(unescape("&amp;lt;"), "&lt;");
    assert_eq!(unescape("&quot;&#x41;&nbsp;&#233;&#160;&apos;&#255;"), "\"A é 'ÿ");
    let untouched = "&#10;&#X41;&#256;&euro;&LT;&#127;&#+65;&#;&#x;&amp";
    assert_eq!(unescape(untouched), untouched);
}
