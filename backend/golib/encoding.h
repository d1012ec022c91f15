#pragma once

#include <string>
#include <string_view>

namespace jobwright::golib {

enum class Alphabet : unsigned char { Base64, Base64Url, Base32 };

[[nodiscard]] std::string encode(std::string_view bytes, Alphabet alphabet = Alphabet::Base64);
/// Throws a `Failure` in Go's words, which sprig's decoders return as their result.
[[nodiscard]] std::string decode(std::string_view text, Alphabet alphabet = Alphabet::Base64);
[[nodiscard]] std::string toHex(std::string_view bytes);

/// Percent-encodes all but letters, digits, `-_.~` and the characters in `kept`.
[[nodiscard]] std::string percentEncode(std::string_view text, std::string_view kept = {});
/// Throws a `Failure` at a broken escape.
[[nodiscard]] std::string percentDecode(std::string_view text);
/// `url.QueryEscape`.
[[nodiscard]] std::string queryEscape(std::string_view text);

} // namespace jobwright::golib
