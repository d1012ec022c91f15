#pragma once

#include <string>
#include <string_view>

namespace jobwright::golib {

enum class Alphabet : unsigned char { Base64, Base64Url, Base32 };

[[nodiscard]] std::string encode(std::string_view bytes, Alphabet alphabet = Alphabet::Base64);
/// Throws a `Failure` in Go's words, which sprig's decoders return as their result.
[[nodiscard]] std::string decode(std::string_view text, Alphabet alphabet = Alphabet::Base64);
/// Framed as Go frames a stream that was flushed and closed. The compressed bytes are zlib's, and may differ from Go's.
[[nodiscard]] std::string gzip(std::string_view bytes);
// These two throw a `Failure`.
[[nodiscard]] std::string gunzip(std::string_view bytes);
[[nodiscard]] std::string recode(std::string_view bytes, const std::string& from, const std::string& to);

[[nodiscard]] std::string toHex(std::string_view bytes);

/// Percent-encodes all but letters, digits, `-_.~` and the characters in `kept`.
[[nodiscard]] std::string percentEncode(std::string_view text, std::string_view kept = {});
/// Throws a `Failure` at a broken escape.
[[nodiscard]] std::string percentDecode(std::string_view text);
/// `url.QueryEscape`.
[[nodiscard]] std::string queryEscape(std::string_view text);

} // namespace jobwright::golib
