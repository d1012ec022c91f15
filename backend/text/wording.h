#pragma once

#include <span>
#include <string>
#include <string_view>
#include <type_traits>

namespace jobwright {

/// Fills `%1` to `%9` of a sentence, after translating it. Arguments are never read as patterns.
[[nodiscard]] std::string word(const char* pattern, std::span<const std::string> arguments);

/// Installed once at start-up by a program that has translations, since the backend's core has no Qt.
using Translator = std::string (*)(const char* pattern);
void setTranslator(Translator translator);

template <typename Argument>
[[nodiscard]] std::string toArgument(const Argument& argument)
{
    if constexpr (std::is_integral_v<Argument>)
        return std::to_string(argument);
    else
        return std::string(argument);
}

/// The backend's counterpart of `QObject::tr`, for a sentence that users read.
template <typename... Arguments>
[[nodiscard]] std::string phrase(const char* pattern, const Arguments&... arguments)
{
    const std::initializer_list<std::string> texts{toArgument(arguments)...};
    return word(pattern, texts);
}

} // namespace jobwright
