#pragma once

#include "backend/golib/time.h"
#include "backend/text/failure.h"

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

/// YAML's structure, on libyaml, from which Go's YAML packages descend. What a scalar means is up to the caller.
namespace jobwright::yaml {

class Error : public Failure {
public:
    Error(const std::string& reason, size_t atLine, size_t atColumn) : Failure(reason), line(atLine), column(atColumn)
    {
    }
    /// Zero-based.
    size_t line;
    size_t column;
};

enum class Style : uint8_t { Plain, Quoted, Literal };

struct Node {
    enum class Kind : uint8_t { Scalar, Sequence, Mapping };

    Kind kind = Kind::Scalar;
    std::string text;
    Style style = Style::Plain;
    /// Written as `!!str` for YAML's own tags; empty if the node has none.
    std::string tag;
    /// A mapping's keys and values alternate. An alias shares its anchor's node.
    std::vector<std::shared_ptr<const Node>> children;
    /// How many nodes this is, and how deep, with its aliases written out.
    size_t weight = 1;
    size_t depth = 1;

    [[nodiscard]] bool isMergeKey() const { return text == "<<" && style == Style::Plain; }
};

/// The first `most` documents. Throws `yaml::Error`.
[[nodiscard]] std::vector<std::shared_ptr<const Node>> parse(std::string_view text, size_t most);

// The spellings of plain scalars that Go's YAML packages share.
[[nodiscard]] bool isNull(std::string_view text);
[[nodiscard]] std::optional<bool> readBool(std::string_view text);
[[nodiscard]] std::optional<double> readInfinity(std::string_view text);
[[nodiscard]] std::optional<golib::Time> readTimestamp(std::string_view text);
[[nodiscard]] bool looksLikeDecimal(std::string_view text);

/// Writes one document in block style, folding long scalars near column 80.
class Writer {
public:
    Writer();
    ~Writer();
    Writer(const Writer&) = delete;
    Writer& operator=(const Writer&) = delete;

    /// A plain scalar that cannot stay plain is quoted.
    void scalar(std::string_view text, Style style = Style::Plain, const char* tag = nullptr);
    void beginSequence();
    void endSequence();
    void beginMapping();
    void endMapping();
    [[nodiscard]] std::string finish();

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace jobwright::yaml
