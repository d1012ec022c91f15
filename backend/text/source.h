#pragma once

#include <cstdint>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

namespace jobwright {

/// A half-open range of UTF-8 bytes.
struct ByteRange {
    uint32_t begin = 0;
    uint32_t end = 0;

    [[nodiscard]] static ByteRange between(size_t begin, size_t end)
    {
        return {static_cast<uint32_t>(begin), static_cast<uint32_t>(end)};
    }
    [[nodiscard]] uint32_t size() const { return end - begin; }
    [[nodiscard]] bool isEmpty() const { return begin == end; }
    [[nodiscard]] bool contains(size_t offset) const { return begin <= offset && offset < end; }
    [[nodiscard]] bool overlaps(ByteRange other) const { return begin < other.end && other.begin < end; }
    [[nodiscard]] std::string_view of(std::string_view text) const { return text.substr(begin, size()); }
    bool operator==(const ByteRange&) const = default;
};

/// An index into `Sources`. The file being analysed is always the first.
using FileId = uint32_t;
inline constexpr FileId mainFile = 0;

struct Span {
    ByteRange range;
    FileId file = mainFile;

    bool operator==(const Span&) const = default;
};

/// Replaces `range` of the text it was computed from.
struct TextEdit {
    ByteRange range;
    std::string replacement;

    bool operator==(const TextEdit&) const = default;
};

/// `edits` must be sorted and disjoint.
[[nodiscard]] std::string applyEdits(std::string_view text, const std::vector<TextEdit>& edits);

/// The one edit, on character boundaries, that turns `before` into `after` and leaves their common ends alone.
[[nodiscard]] TextEdit differingMiddle(std::string_view before, std::string_view after);

/// One-based. Columns count graphemes, as Nomad's do.
struct Position {
    int line = 1;
    int column = 1;
};

class SourceFile {
public:
    SourceFile(std::string name, std::string text) : m_name(std::move(name)), m_text(std::move(text)) {}

    [[nodiscard]] const std::string& name() const { return m_name; }
    [[nodiscard]] std::string_view text() const { return m_text; }
    [[nodiscard]] int line(size_t offset) const;
    [[nodiscard]] Position position(size_t offset) const;
    /// The line that holds `offset`, without its line end.
    [[nodiscard]] ByteRange lineAround(size_t offset) const;

private:
    std::string m_name;
    std::string m_text;
    mutable std::once_flag m_indexed;
    mutable std::vector<uint32_t> m_lineStarts;
};

/// Every text that an analysis read, so that any `Span` can be shown.
class Sources {
public:
    FileId add(std::string name, std::string text);
    [[nodiscard]] const SourceFile& operator[](FileId file) const { return *m_files[file]; }
    [[nodiscard]] std::string_view text(Span span) const { return span.range.of((*this)[span.file].text()); }
    [[nodiscard]] FileId count() const { return static_cast<FileId>(m_files.size()); }

private:
    std::vector<std::shared_ptr<const SourceFile>> m_files;
};

} // namespace jobwright
