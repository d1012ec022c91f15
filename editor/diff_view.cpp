#include "editor/diff_view.h"

#include "backend/text/strings.h"
#include "editor/banner.h"
#include "editor/baseline_bar.h"
#include "editor/controls.h"
#include "editor/dialogs.h"
#include "editor/diff_text.h"
#include "editor/row_view.h"
#include "editor/theme.h"
#include "model/document.h"

#include <QLabel>
#include <QMenu>
#include <QToolButton>
#include <utility>

namespace jobwright::editor {

using model::fromUtf8;
using model::Row;

DiffView::DiffView(model::Library& library)
    : m_differ(library), m_items(new RowView({tr("Changed"), tr("Effect")}, 1)), m_banner(new Banner),
      m_summary(new ElidedLabel), m_text(new DiffText)
{
    m_items->setObjectName("diffItems");
    m_items->setAccessibleName(tr("What changes"));
    m_items->setFixedHeight(7 * (fontMetrics().height() + 3));
    m_banner->setObjectName("diffStatus");
    m_summary->setObjectName("diffSummary");

    QToolButton* previous = toolButton(QStringLiteral("↑"), tr("Previous change (Alt+Up)"), this, [this] { step(-1); });
    QToolButton* next = toolButton(QStringLiteral("↓"), tr("Next change (Alt+Down)"), this, [this] { step(1); });
    previous->setShortcut(Qt::ALT | Qt::Key_Up);
    next->setShortcut(Qt::ALT | Qt::Key_Down);
    QToolButton* options = menuButton(tr("Options"), tr("Options of the diff"));
    QMenu* menu = options->menu();
    options->setObjectName("diffOptions");
    m_sideBySide = menu->addAction(tr("&Side by Side"), this, [this] { m_hasChosenLayout = true; });
    m_sideBySide->setCheckable(true);
    m_sideBySide->setChecked(true);
    connect(m_sideBySide, &QAction::toggled, this, [this](bool isOn) { m_text->setUnified(!isOn); });
    menu->addAction(tr("Ignore &White Space"), &m_differ, &model::Differ::setIgnoresSpace)->setCheckable(true);
    menu->addSeparator();
    menu->addAction(tr("&Read the Old Side Again"), &m_differ, &model::Differ::reload);
    menu->addAction(tr("&Export…"), this, &DiffView::exportAll);

    stack(this,
          {new BaselineBar(m_differ, library.data), m_items, controlRow({m_summary, previous, next, options}), m_banner,
           m_text},
          4);
    setFocusProxy(m_items);
    connect(&m_differ, &model::Differ::changed, this, &DiffView::refresh);
    connect(m_items->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &DiffView::showSelected);
    connect(m_text, &DiffText::causeChosen, this, [this](const diff::Cause& cause) {
        if (cause.span && !cause.isOnOldSide)
            emit sourceRequested(*cause.span, false);
    });
    refresh();
}

std::vector<Row> DiffView::rowsOf(const diff::Comparison& comparison)
{
    std::vector<Row> rows;
    std::map<std::string, size_t> places;
    const auto rowFor = [&](const std::string& owner) -> Row& {
        const auto [place, isNew] = places.try_emplace(owner, rows.size());
        if (isNew)
            rows.push_back({.key = "/" + fromUtf8(owner),
                            .cells = {owner.empty() ? fromUtf8(comparison.after.analysis
                                                                   ? comparison.after.analysis->sources[mainFile].name()
                                                                   : "")
                                                    : fromUtf8(owner),
                                      {}},
                            .icon = owner.empty() ? "job" : (contains(owner, "/") ? "task" : "group")});
        return rows[place->second];
    };
    for (int number = 0; const diff::Item& item : comparison.items) {
        const auto [added, removed] = item.counts();
        const QString name =
            std::array{tr("Fields"), fromUtf8(withoutPrefix(item.path, item.owner + "/")), tr("Environment")}.at(
                static_cast<size_t>(item.kind));
        const QString state =
            std::array{QString(), tr("added"), tr("removed"), tr("unknown")}.at(static_cast<size_t>(item.change));
        rowFor(item.owner)
            .children.push_back(
                {.key = fromUtf8(item.title()),
                 .cells = {name,
                           item.trouble.empty() ? QStringLiteral("+%1 −%2  %3").arg(added).arg(removed).arg(state)
                                                : fromUtf8(item.trouble)},
                 .icon = !item.trouble.empty() ? "blocked"
                                               : (item.kind == diff::Item::Kind::File ? "template" : "variable"),
                 .toolTip = fromUtf8(item.trouble),
                 .number = number++});
    }
    for (const diff::Effect& effect : comparison.effects) {
        if (effect.kind == diff::Effect::Kind::None && !places.contains(effect.task))
            continue;
        Row& row = rowFor(effect.task);
        row.cells[1] = row.toolTip = fromUtf8(withoutPrefix(effect.describe(), effect.task + ": "));
        row.icon = effect.keepsOldEnvironment ? "warning" : row.icon;
    }
    return rows;
}

void DiffView::resizeEvent(QResizeEvent* /*event*/)
{
    constexpr int narrowestForTwo = 760;
    if (!m_hasChosenLayout)
        m_sideBySide->setChecked(width() >= narrowestForTwo);
}

void DiffView::refresh()
{
    const std::shared_ptr<const diff::Comparison>& result = m_differ.result();
    m_isReplacingRows = true;
    m_items->setEmptyText(
        !result ? (m_differ.document() != nullptr ? tr("Comparing…") : tr("Open a file to compare it."))
            : result->failure.empty() ? tr("No differences. Edit the file, or choose another old side above.")
                                      : QString());
    m_items->setRows(result ? rowsOf(*result) : std::vector<Row>());
    for (int row = 0;
         row < m_items->rows().rowCount() && (m_items->currentRow() == nullptr || m_items->currentRow()->number < 0);
         ++row) {
        const QModelIndex owner = m_items->rows().index(row, 0);
        m_items->setCurrentIndex(m_items->rows().index(m_items->rows().rowCount(owner) - 1, 0, owner));
    }
    m_isReplacingRows = false;
    m_summary->setText(result && result->failure.empty() && m_items->rows().rowCount() > 0 ? fromUtf8(result->summary())
                                                                                           : QString());
    showSelected();
}

void DiffView::showSelected()
{
    if (m_isReplacingRows)
        return;
    const std::shared_ptr<const diff::Comparison>& result = m_differ.result();
    const Row* row = m_items->currentRow();
    if (row != nullptr && row->number < 0)
        row = m_items->rows().rowAt(m_items->rows().index(0, 0, m_items->currentIndex().siblingAtColumn(0)));
    const diff::Item* item = result && row != nullptr ? &result->items[static_cast<size_t>(row->number)] : nullptr;
    const QString key = item != nullptr ? row->key : QString();
    m_text->present(item != nullptr ? std::shared_ptr<const diff::Item>(result, item) : nullptr,
                    std::exchange(m_shownKey, key) != key);
    if (result && !result->failure.empty())
        m_banner->say(fromUtf8(result->failure), accent::error);
    else if (item != nullptr && !item->trouble.empty())
        m_banner->say(fromUtf8(item->trouble), accent::warning);
    else
        m_banner->say(item != nullptr && item->isMasked ? tr("Secrets are masked on both sides.") : QString(),
                      accent::secret);
}

void DiffView::step(int direction)
{
    if (m_text->step(direction))
        return;
    QModelIndex index = m_items->currentIndex();
    do
        index = direction > 0 ? m_items->indexBelow(index) : m_items->indexAbove(index);
    while (index.isValid() && m_items->rows().rowAt(index)->number < 0);
    if (index.isValid())
        m_items->setCurrentIndex(index);
}

void DiffView::exportAll()
{
    if (const std::shared_ptr<const diff::Comparison> result = m_differ.result()) {
        saveAs(this, QStringLiteral("changes.diff"), tr("Patch, Markdown or JSON (*.diff *.patch *.md *.json)"),
               [&](const QString& path) {
                   if (path.endsWith(u".json", Qt::CaseInsensitive))
                       return diff::toJson(*result);
                   return path.endsWith(u".md", Qt::CaseInsensitive) ? diff::toMarkdown(*result)
                                                                     : diff::toUnified(*result);
               });
    }
}

} // namespace jobwright::editor
