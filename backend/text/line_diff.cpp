#include "backend/text/line_diff.h"

#include "backend/text/strings.h"

#include <dtl/dtl.hpp>

#include <array>
#include <deque>
#include <fmt/format.h>
#include <ranges>
#include <unordered_map>
#include <utility>

namespace jobwright {
namespace {

/// A line, by the number that it shares with its equals, and its place in its text.
struct Numbered {
    uint32_t number = 0;
    uint32_t place = 0;

    bool operator==(const Numbered& other) const { return number == other.number; }
};
using Run = std::span<const Numbered>;
using Matches = std::vector<std::pair<size_t, size_t>>;

/// The exact algorithm is quadratic at worst, so it gets only stretches up to this size.
constexpr size_t mostForExact = 1500;

void matchExactly(Run before, Run after, Matches& matches)
{
    const std::vector<Numbered> left(before.begin(), before.end());
    const std::vector<Numbered> right(after.begin(), after.end());
    dtl::Diff<Numbered> diff(left, right);
    diff.compose();
    for (const auto& [line, where] : diff.getSes().getSequence()) {
        if (where.type == dtl::SES_COMMON)
            matches.emplace_back(before[where.beforeIdx - 1].place, after[where.afterIdx - 1].place);
    }
}

/// The longest chain, in order on both sides, of lines that each side has once.
Matches anchors(Run before, Run after)
{
    struct Seen {
        size_t count = 0;
        size_t index = 0;
    };
    std::unordered_map<uint32_t, std::array<Seen, 2>> seen(before.size());
    for (const size_t side : {0, 1}) {
        for (size_t index = 0; const Numbered& line : side == 0 ? before : after)
            seen[line.number].at(side) = {seen[line.number].at(side).count + 1, index++};
    }
    Matches unique;
    std::vector<size_t> previous;
    std::vector<size_t> tails;
    for (const Numbered& line : before) {
        const auto& [left, right] = seen[line.number];
        if (left.count != 1 || right.count != 1)
            continue;
        const auto pile =
            std::ranges::lower_bound(tails, right.index, {}, [&](size_t tail) { return unique[tail].second; });
        previous.push_back(pile == tails.begin() ? unique.size() : *(pile - 1));
        (pile == tails.end() ? tails.emplace_back() : *pile) = unique.size();
        unique.emplace_back(left.index, right.index);
    }
    Matches chain(tails.size());
    size_t at = tails.empty() ? 0 : tails.back();
    for (auto& link : chain | std::views::reverse)
        link = unique[std::exchange(at, previous[at])];
    return chain;
}

/// With no anchor, the start is matched exactly, and the rest from the middle of what that found.
void matchInWindows(Run before, Run after, Matches& matches)
{
    while (!before.empty() && !after.empty()) {
        const size_t window = mostForExact / 2;
        const size_t first = matches.size();
        const bool isLast = before.size() <= window && after.size() <= window;
        matchExactly(before.first(std::min(window, before.size())), after.first(std::min(window, after.size())),
                     matches);
        if (isLast)
            return;
        matches.resize(first + ((matches.size() - first + 1) / 2));
        const auto rest = [&](Run run, size_t place) {
            const size_t matched = std::ranges::upper_bound(run, place, {}, &Numbered::place) - run.begin();
            return run.subspan(std::min(run.size(), matches.size() - first < window / 8 ? window : matched));
        };
        before = rest(before, matches.empty() ? 0 : matches.back().first);
        after = rest(after, matches.empty() ? 0 : matches.back().second);
    }
}

void match(Run before, Run after, Matches& matches, size_t depth)
{
    constexpr size_t deepest = 4;
    for (; !before.empty() && !after.empty() && before[0] == after[0];
         before = before.subspan(1), after = after.subspan(1))
        matches.emplace_back(before[0].place, after[0].place);
    if (before.empty() || after.empty())
        return;
    const Matches chain =
        before.size() + after.size() > mostForExact / 10 && depth < deepest ? anchors(before, after) : Matches();
    if (chain.empty())
        return matchInWindows(before, after, matches);
    std::pair<size_t, size_t> from;
    for (const auto& [left, right] : chain) {
        match(before.subspan(from.first, left - from.first), after.subspan(from.second, right - from.second), matches,
              depth + 1);
        matches.emplace_back(before[left].place, after[right].place);
        from = {left + 1, right + 1};
    }
    match(before.subspan(from.first), after.subspan(from.second), matches, depth + 1);
}

Lines wordsOf(std::string_view line)
{
    Lines words;
    const auto isWordPart = [](char c) { return isAsciiWord(c) || static_cast<unsigned char>(c) >= 0x80; };
    while (!line.empty()) {
        const size_t size = isWordPart(line[0]) ? std::ranges::find_if_not(line, isWordPart) - line.begin() : 1;
        words.push_back(line.substr(0, size));
        line.remove_prefix(size);
    }
    return words;
}

} // namespace

Lines splitLines(std::string_view text)
{
    Lines lines;
    while (!text.empty()) {
        lines.push_back(text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1));
        text.remove_prefix(lines.back().size());
    }
    return lines;
}

std::vector<Hunk> diffLines(const Lines& before, const Lines& after, bool ignoresSpace)
{
    std::deque<std::string> squeezed;
    std::unordered_map<std::string_view, uint32_t> numbers(before.size() + after.size());
    std::array<std::vector<Numbered>, 2> sides;
    std::vector<uint8_t> isOn;
    for (const size_t side : {0, 1}) {
        for (std::string_view line : side == 0 ? before : after) {
            if (ignoresSpace) {
                std::erase_if(squeezed.emplace_back(line), [](char c) { return isOneOf(c, " \t\r\n"); });
                line = squeezed.back();
            }
            const uint32_t number = numbers.try_emplace(line, numbers.size()).first->second;
            isOn.resize(numbers.size());
            isOn[number] |= 1U << side;
            sides.at(side).push_back({number, static_cast<uint32_t>(sides.at(side).size())});
        }
    }
    // A line that only one side has can match nothing.
    for (std::vector<Numbered>& side : sides)
        std::erase_if(side, [&](const Numbered& line) { return isOn[line.number] != 3; });
    Matches matches;
    match(sides[0], sides[1], matches, 0);
    matches.emplace_back(before.size(), after.size());
    std::vector<Hunk> hunks;
    std::pair<size_t, size_t> next;
    for (const auto& [left, right] : matches) {
        if (left > next.first || right > next.second)
            hunks.push_back({next.first, left, next.second, right});
        next = {left + 1, right + 1};
    }
    return hunks;
}

std::pair<std::vector<ByteRange>, std::vector<ByteRange>> diffWords(std::string_view before, std::string_view after)
{
    const Lines left = wordsOf(before);
    const Lines right = wordsOf(after);
    const auto rangeOf = [](std::string_view text, const Lines& words, size_t begin, size_t end) {
        const auto offset = [&](size_t word) {
            return word < words.size() ? words[word].data() - text.data() : text.size();
        };
        return ByteRange::between(offset(begin), offset(end));
    };
    std::pair<std::vector<ByteRange>, std::vector<ByteRange>> ranges;
    for (const Hunk& hunk : diffLines(left, right)) {
        ranges.first.push_back(rangeOf(before, left, hunk.oldBegin, hunk.oldEnd));
        ranges.second.push_back(rangeOf(after, right, hunk.newBegin, hunk.newEnd));
    }
    return ranges;
}

std::string unifiedHunks(const Lines& before, const Lines& after, const std::vector<Hunk>& hunks,
                         const std::function<std::string(size_t)>& titleOf)
{
    constexpr size_t context = 3;
    std::string text;
    const auto write = [&text](char sign, const Lines& lines, size_t begin, size_t end) {
        for (const std::string_view line : std::span(lines).subspan(begin, end - begin))
            text.append(1, sign).append(line).append(line.ends_with('\n') ? "" : "\n\\ No newline at end of file\n");
    };
    for (size_t first = 0, last = 0; first < hunks.size(); first = ++last) {
        std::vector<std::string> titles{titleOf ? titleOf(first) : ""};
        while (last + 1 < hunks.size() && hunks[last + 1].oldBegin - hunks[last].oldEnd <= 2 * context) {
            if (std::string title = titleOf ? titleOf(++last) : (++last, "");
                titles.size() < context && std::ranges::count(titles, title) == 0)
                titles.push_back(std::move(title));
        }
        std::erase(titles, "");
        const size_t lead = std::min(context, hunks[first].oldBegin);
        const size_t trail = std::min(context, before.size() - hunks[last].oldEnd);
        const auto extent = [&](size_t begin, size_t end) {
            const size_t size = end + trail - (begin - lead);
            return fmt::format("{},{}", begin - lead + (size > 0 ? 1 : 0), size);
        };
        text += fmt::format("@@ -{} +{} @@{}{}\n", extent(hunks[first].oldBegin, hunks[last].oldEnd),
                            extent(hunks[first].newBegin, hunks[last].newEnd), titles.empty() ? "" : " ",
                            join(titles, "; "));
        size_t at = hunks[first].oldBegin - lead;
        for (const Hunk& hunk : std::span(hunks).subspan(first, last + 1 - first)) {
            write(' ', before, std::exchange(at, hunk.oldEnd), hunk.oldBegin);
            write('-', before, hunk.oldBegin, hunk.oldEnd);
            write('+', after, hunk.newBegin, hunk.newEnd);
        }
        write(' ', before, at, at + trail);
    }
    return text;
}

} // namespace jobwright
