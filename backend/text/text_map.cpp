#include "backend/text/text_map.h"

#include <algorithm>

namespace jobwright {

void TextMap::addCopy(size_t offset, Span source)
{
    if (!m_pieces.empty()) {
        Piece& last = m_pieces.back();
        if (last.isCopy && last.source.file == source.file && last.source.range.end == source.range.begin
            && last.offset + last.source.range.size() == offset) {
            last.source.range.end = source.range.end;
            return;
        }
    }
    m_pieces.push_back({static_cast<uint32_t>(offset), source, true});
}

void TextMap::addComputed(size_t offset, Span source, Mark mark)
{
    m_pieces.push_back({static_cast<uint32_t>(offset), source, false, mark});
}

void TextMap::addAll(size_t offset, const TextMap& other)
{
    for (const Piece& piece : other.m_pieces)
        m_pieces.push_back({static_cast<uint32_t>(offset + piece.offset), piece.source, piece.isCopy, piece.mark});
}

Span TextMap::sourceOfByte(uint32_t offset) const
{
    const auto after = std::ranges::upper_bound(m_pieces, offset, {}, &Piece::offset);
    const Piece& piece = after == m_pieces.begin() ? *after : *(after - 1);
    if (!piece.isCopy)
        return piece.source;
    const ByteRange whole = piece.source.range;
    const uint32_t begin = std::min(whole.begin + (offset - piece.offset), whole.end);
    return {{begin, std::min(begin + 1, whole.end)}, piece.source.file};
}

Span TextMap::toSource(ByteRange range) const
{
    if (m_pieces.empty())
        return {};
    Span span = sourceOfByte(range.begin);
    if (range.size() > 1) {
        const Span last = sourceOfByte(range.end - 1);
        if (last.file == span.file)
            span.range.end = std::max(span.range.end, last.range.end);
    }
    return span;
}

std::optional<uint32_t> TextMap::fromSource(FileId file, uint32_t offset) const
{
    for (const Piece& piece : m_pieces) {
        if (piece.source.file == file && piece.source.range.contains(offset))
            return piece.offset + (piece.isCopy ? offset - piece.source.range.begin : 0);
    }
    return std::nullopt;
}

} // namespace jobwright
