#include "backend/text/wording.h"

namespace jobwright {
namespace {

Translator installedTranslator = [](const char* pattern) { return std::string(pattern); };

} // namespace

void setTranslator(Translator translator)
{
    installedTranslator = translator;
}

std::string word(const char* pattern, std::span<const std::string> arguments)
{
    const std::string sentence = installedTranslator(pattern);
    std::string result;
    for (size_t at = 0; at < sentence.size(); ++at) {
        const size_t index = sentence[at] == '%' ? static_cast<size_t>(sentence[at + 1] - '1') : arguments.size();
        if (index < arguments.size()) {
            result += arguments[index];
            ++at;
        } else {
            result += sentence[at];
        }
    }
    return result;
}

} // namespace jobwright
