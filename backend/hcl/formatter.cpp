#include "backend/hcl/formatter.h"

#include "backend/text/unicode.h"

#include <algorithm>
#include <utility>

namespace jobwright::hcl {
namespace {

using enum TokenKind;
constexpr size_t none = std::string::npos;

struct Word {
    TokenKind kind = End;
    std::string_view text;
    size_t spacesBefore = 0;
};

/// The words from `begin` to `end`, without the line end. `assign` and `comment` are the two that line up.
struct Line {
    size_t begin = 0;
    size_t end = 0;
    size_t assign = none;
    size_t comment = none;
};

bool isAnyOf(TokenKind kind, std::initializer_list<TokenKind> kinds)
{
    return std::ranges::find(kinds, kind) != kinds.end();
}

bool startsOperand(TokenKind previous)
{
    return isAnyOf(previous, {End, OpenParen, OpenBrace, OpenBracket, Assign, Colon, Comma, Question})
        || (previous >= Plus && previous <= GreaterOrEqual);
}

/// `earlier` is the kind of the word before `left`, or `End` at the start of a line.
bool needsSpace(TokenKind earlier, const Word& left, TokenKind right)
{
    const bool isName = left.kind == Identifier;
    if ((isName && (right == OpenParen || right == DoubleColon)) || (left.kind == DoubleColon && right == Identifier)
        || left.kind == Dot || isAnyOf(right, {Dot, Comma, Ellipsis}))
        return false;
    if (left.kind == Comma)
        return true;
    if (isAnyOf(left.kind, {Text, OpenQuote, OpenHeredoc}) || isAnyOf(right, {Text, CloseQuote, CloseHeredoc}))
        return false;
    if (isName && left.text == "in" && earlier == Identifier)
        return true;
    if ((right == OpenBracket && (isName || left.kind == Number || bracketChange(left.kind) < 0)) || left.kind == Not)
        return false;
    if (left.kind == Minus)
        return !startsOperand(earlier);
    if (left.kind == OpenBrace || right == CloseBrace)
        return left.kind != OpenBrace || right != CloseBrace;
    const auto opensSequence = [](TokenKind kind) { return kind == OpenInterpolation || kind == OpenDirective; };
    if ((opensSequence(left.kind) && right == OpenBrace) || (left.kind == CloseBrace && right == CloseSequence))
        return true;
    return !(left.kind == CloseSequence && opensSequence(right)) && bracketChange(left.kind) <= 0
        && bracketChange(right) >= 0;
}

class Formatter {
public:
    explicit Formatter(const SyntaxTree& tree)
    {
        m_words.reserve(tree.tokens.size());
        size_t trailingSpaces = 0;
        for (const Token& token : tree.tokens) {
            const std::string_view text = token.range.of(tree.text);
            if (token.kind == Space)
                trailingSpaces = text.size();
            else
                m_words.push_back({token.kind, text, std::exchange(trailingSpaces, 0) * (token.kind == End ? 1 : 0)});
        }
        for (size_t begin = 0, index = 0; index < m_words.size(); ++index) {
            if (m_words[index].kind == Newline || m_words[index].kind == End) {
                m_lines.push_back(describeLine(begin, index));
                begin = index + 1;
            }
        }
    }

    std::string run()
    {
        for (const Line& line : m_lines) {
            if (line.begin < line.end) {
                indent(line);
                space(line);
            }
        }
        align(&Line::assign);
        align(&Line::comment);
        std::string text;
        for (const Word& word : m_words)
            text.append(word.spacesBefore, ' ').append(word.text);
        return text;
    }

private:
    [[nodiscard]] int bracketsOpened(size_t begin, size_t end, bool stopsAtHeredoc) const
    {
        int count = 0;
        for (size_t index = begin; index < end && !(stopsAtHeredoc && m_words[index].kind == OpenHeredoc); ++index)
            count += bracketChange(m_words[index].kind);
        return count;
    }

    [[nodiscard]] Line describeLine(size_t begin, size_t end) const
    {
        Line line{begin, end};
        const TokenKind last = end > begin + 1 ? m_words[end - 1].kind : End;
        if (last == LineComment || (last == BlockComment && m_words[end].kind == End))
            line.comment = end - 1;
        for (size_t index = begin + 1; index < end; ++index) {
            if (m_words[index].kind == Assign) {
                line.assign = bracketsOpened(index, end, false) == 0 ? index : none;
                break;
            }
        }
        return line;
    }

    /// A line that opens brackets adds one level however many it opens; the level ends when all are closed.
    void indent(const Line& line)
    {
        const int opened = line.assign == none ? bracketsOpened(line.begin, line.end, true)
                                               : bracketsOpened(line.begin, line.assign, true);
        for (int closing = -opened; closing > 0 && !m_levels.empty();) {
            const int closed = std::min(closing, m_levels.back());
            closing -= closed;
            m_levels.back() -= closed;
            if (m_levels.back() == 0)
                m_levels.pop_back();
        }
        m_words[line.begin].spacesBefore = 2 * m_levels.size();
        if (opened > 0)
            m_levels.push_back(opened);
    }

    void space(const Line& line)
    {
        for (size_t index = line.begin + 1; index < line.end; ++index) {
            const TokenKind earlier = index > line.begin + 1 ? m_words[index - 2].kind : End;
            m_words[index].spacesBefore = needsSpace(earlier, m_words[index - 1], m_words[index].kind) ? 1 : 0;
        }
    }

    /// Puts the word `cell` of each run of lines that have one in the same column.
    void align(size_t Line::* cell)
    {
        std::vector<std::pair<size_t, size_t>> run;
        size_t widest = 0;
        const auto endRun = [&] {
            for (const auto& [word, width] : run)
                m_words[word].spacesBefore = widest - width + 1;
            run.clear();
            widest = 0;
        };
        for (const Line& line : m_lines) {
            if (line.*cell == none) {
                endRun();
                continue;
            }
            size_t width = 0;
            for (size_t index = line.begin; index < line.*cell; ++index)
                width += m_words[index].spacesBefore + graphemeCount(m_words[index].text);
            run.emplace_back(line.*cell, width);
            widest = std::max(widest, width);
        }
        endRun();
    }

    std::vector<Word> m_words;
    std::vector<Line> m_lines;
    std::vector<int> m_levels;
};

} // namespace

std::string format(const SyntaxTree& tree)
{
    return Formatter(tree).run();
}

} // namespace jobwright::hcl
