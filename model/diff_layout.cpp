#include "model/diff_layout.h"

#include "backend/text/strings.h"

#include <QCoreApplication>

namespace jobwright::model {
namespace {

using Kind = DiffLayout::Line::Kind;

class Layouter {
    Q_DECLARE_TR_FUNCTIONS(DiffLayout)

public:
    Layouter(const diff::Item& item, const DiffLayout::Options& options)
        : m_item(item), m_options(options), m_lines{splitLines(item.before), splitLines(item.after)}
    {
    }

    DiffLayout run()
    {
        Hunk last;
        for (const Hunk& hunk : m_item.hunks) {
            addSame(last, hunk.oldBegin - last.oldEnd);
            m_layout.starts.push_back(static_cast<int>(m_layout.panes[1].lines.size()));
            if (m_hunk < m_item.causes.size() && !m_item.causes[m_hunk].text.empty())
                addToBoth(Kind::Cause, concat("▸ ", abbreviated(m_item.causes[m_hunk].text, 200)));
            addChanged(hunk);
            last = hunk;
            ++m_hunk;
        }
        addSame(last, m_lines[0].size() - last.oldEnd);
        m_layout.differsInLineEnds = contains(m_item.before, "\r") != contains(m_item.after, "\r");
        return std::move(m_layout);
    }

private:
    void add(size_t pane, Kind kind, std::string_view text, size_t number = 0, std::optional<size_t> partner = {})
    {
        DiffLayout::Pane& own = m_layout.panes.at(pane);
        own.lines.push_back({kind, static_cast<uint32_t>(number),
                             static_cast<uint32_t>(partner.value_or(own.lines.size())), static_cast<uint32_t>(m_hunk)});
        // A lone CR would start a line of its own on screen.
        const std::string_view body = withoutSuffix(withoutSuffix(text, "\n"), text.ends_with("\r\n") ? "\r" : "");
        own.text += contains(body, "\r") ? replaceAll(body, "\r", "␍") : std::string(body);
        if (!text.ends_with('\n') && (kind == Kind::Removed || kind == Kind::Added))
            own.text += "  " + tr("(no line end)").toStdString();
        own.text += text.ends_with("\r\n") ? "\r\n" : "\n";
    }

    void addToBoth(Kind kind, const std::string& text)
    {
        for (size_t pane = m_options.isUnified ? 1 : 0; pane < 2; ++pane)
            add(pane, kind, text);
    }

    void addSame(const Hunk& after, size_t count)
    {
        constexpr size_t context = 3;
        const size_t lead = m_hunk == 0 ? 0 : context;
        const size_t trail = m_hunk == m_item.hunks.size() ? 0 : context;
        const bool folds = m_options.foldsSame && !m_options.opened.contains(m_hunk) && count > lead + trail + 1;
        for (size_t index = 0; index < count; ++index) {
            if (folds && index == lead) {
                addToBoth(Kind::Fold, "⋯ " + tr("Unchanged lines: %1").arg(count - lead - trail).toStdString());
                index = count - trail - 1;
                continue;
            }
            if (!m_options.isUnified)
                add(0, Kind::Same, m_lines[0][after.oldEnd + index], after.oldEnd + index + 1);
            add(1, Kind::Same, m_lines[1][after.newEnd + index], after.newEnd + index + 1);
        }
    }

    void addChanged(const Hunk& hunk)
    {
        const std::array sizes{hunk.oldEnd - hunk.oldBegin, hunk.newEnd - hunk.newBegin};
        const size_t first = m_layout.panes[1].lines.size();
        for (const size_t side : {0, 1}) {
            const size_t begin = side == 0 ? hunk.oldBegin : hunk.newBegin;
            for (size_t index = 0; index < (m_options.isUnified ? sizes.at(side) : std::max(sizes[0], sizes[1]));
                 ++index) {
                const bool hasPartner = m_options.isUnified && index < std::min(sizes[0], sizes[1]);
                if (index < sizes.at(side))
                    add(m_options.isUnified ? 1 : side, side == 0 ? Kind::Removed : Kind::Added,
                        m_lines.at(side)[begin + index], begin + index + 1,
                        hasPartner ? std::optional(first + index + (side == 0 ? sizes[0] : 0)) : std::nullopt);
                else
                    add(side, Kind::Filler, "\n");
            }
        }
    }

    const diff::Item& m_item;
    const DiffLayout::Options& m_options;
    std::array<Lines, 2> m_lines;
    size_t m_hunk = 0;
    DiffLayout m_layout;
};

} // namespace

DiffLayout DiffLayout::of(const diff::Item& item, const Options& options)
{
    return Layouter(item, options).run();
}

} // namespace jobwright::model
