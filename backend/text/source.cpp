#include "backend/text/source.h"

#include "backend/text/unicode.h"

#include <algorithm>

namespace jobwright {

std::string applyEdits(std::string_view text, const std::vector<TextEdit>& edits)
{
    std::string result;
    size_t copied = 0;
    for (const TextEdit& edit : edits) {
        result.append(text, copied, edit.range.begin - copied).append(edit.replacement);
        copied = edit.range.end;
    }
    return result.append(text, copied);
}

TextEdit differingMiddle(std::string_view before, std::string_view after)
{
    const auto splitsCharacter = [before](size_t at) { return at < before.size() && isContinuationByte(before[at]); };
    size_t head = std::ranges::mismatch(before, after).in1 - before.begin();
    while (head > 0 && splitsCharacter(head))
        --head;
    const auto room = static_cast<ptrdiff_t>(std::min(before.size(), after.size()) - head);
    size_t tail = std::mismatch(before.rbegin(), before.rbegin() + room, after.rbegin()).first - before.rbegin();
    while (tail > 0 && splitsCharacter(before.size() - tail))
        --tail;
    return {ByteRange::between(head, before.size() - tail),
            std::string(after.substr(head, after.size() - tail - head))};
}

int SourceFile::line(size_t offset) const
{
    std::call_once(m_indexed, [this] {
        m_lineStarts.push_back(0);
        for (size_t at = m_text.find('\n'); at != std::string::npos; at = m_text.find('\n', at + 1))
            m_lineStarts.push_back(static_cast<uint32_t>(at + 1));
    });
    return static_cast<int>(std::ranges::upper_bound(m_lineStarts, offset) - m_lineStarts.begin());
}

ByteRange SourceFile::lineAround(size_t offset) const
{
    const auto number = static_cast<size_t>(line(offset));
    size_t begin = m_lineStarts[number - 1];
    size_t end = number < m_lineStarts.size() ? m_lineStarts[number] - 1 : m_text.size();
    if (begin == 0 && m_text.starts_with(byteOrderMark))
        begin = byteOrderMark.size();
    if (end > begin && m_text[end - 1] == '\r')
        --end;
    return ByteRange::between(begin, end);
}

Position SourceFile::position(size_t offset) const
{
    const ByteRange around = lineAround(offset);
    const size_t before = std::clamp<size_t>(offset, around.begin, around.end) - around.begin;
    return {line(offset), static_cast<int>(graphemeCount(text().substr(around.begin, before))) + 1};
}

FileId Sources::add(std::string name, std::string text)
{
    m_files.push_back(std::make_shared<const SourceFile>(std::move(name), std::move(text)));
    return count() - 1;
}

} // namespace jobwright
