#pragma once

#include "backend/text/source.h"

#include <optional>

namespace jobwright {

/// Says where each byte of a computed string was written, through escapes, indentation and interpolation.
class TextMap {
public:
    enum class Mark : uint8_t { None, Secret, Unknown };
    struct Piece {
        uint32_t offset = 0;
        Span source;
        bool isCopy = false;
        Mark mark = Mark::None;
    };

    /// The bytes from `offset` on are a copy of `source`.
    void addCopy(size_t offset, Span source);
    /// The bytes from `offset` on were computed by all of `source`.
    void addComputed(size_t offset, Span source, Mark mark = Mark::None);
    /// The bytes from `offset` on are the string that `other` describes.
    void addAll(size_t offset, const TextMap& other);

    [[nodiscard]] const std::vector<Piece>& pieces() const { return m_pieces; }
    [[nodiscard]] bool isEmpty() const { return m_pieces.empty(); }
    /// The source of `range`, kept within the file where it begins.
    [[nodiscard]] Span toSource(ByteRange range) const;
    /// The first offset in the string that comes from byte `offset` of `file`.
    [[nodiscard]] std::optional<uint32_t> fromSource(FileId file, uint32_t offset) const;

private:
    [[nodiscard]] Span sourceOfByte(uint32_t offset) const;

    std::vector<Piece> m_pieces;
};

} // namespace jobwright
