#include "editor/document_panels.h"

#include "editor/controls.h"

#include <QAction>
#include <utility>

namespace jobwright::editor {

DocumentPanel::DocumentPanel(const QString& name, const QStringList& headers, int wide, const QString& actionText)
    : m_view(new RowView(headers, wide))
{
    m_view->setObjectName(name);
    setFocusProxy(m_view);
    stack(this, {m_view}, 0);
    if (actionText.isEmpty())
        return;
    m_action = new QAction(actionText, this);
    m_action->setEnabled(false);
    m_view->addAction(m_action);
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &DocumentPanel::enableAction,
            Qt::QueuedConnection);
    connect(m_action, &QAction::triggered, this, [this] {
        if (const model::Row* row = m_view->currentRow(); row != nullptr && canActOn(*row))
            act(model::Row(*row));
    });
}

void DocumentPanel::setDocument(model::Document* document)
{
    if (m_document)
        m_document->disconnect(this);
    m_document = document;
    if (document != nullptr)
        connect(document, &model::Document::analyzed, this, &DocumentPanel::refresh);
    m_view->setRows({});
    refresh();
}

void DocumentPanel::refresh()
{
    if (m_document && m_document->latest() != nullptr)
        m_view->setRows(rowsOf(*m_document));
    enableAction();
}

void DocumentPanel::enableAction()
{
    if (m_action != nullptr)
        m_action->setEnabled(m_view->currentRow() != nullptr && canActOn(*m_view->currentRow()));
}

OutlinePanel::OutlinePanel() : DocumentPanel("outline", {tr("Outline")}, 0)
{
    view().setAccessibleName(tr("Outline"));
    view().setEmptyText(tr("Write a job block, and its groups and tasks appear here."));
}

void OutlinePanel::followCursor(size_t offset)
{
    const model::RowModel& rows = view().rows();
    const auto startOf = [&](const QModelIndex& index) -> std::optional<size_t> {
        const model::Row* row = rows.rowAt(index);
        const bool holdsCursor = row != nullptr && row->source && row->source->file == mainFile
            && row->source->range.begin <= offset && (row->number < 0 || std::cmp_less_equal(offset, row->number));
        return holdsCursor ? std::optional<size_t>(row->source->range.begin) : std::nullopt;
    };
    if (!isVisible())
        return;
    QModelIndex found;
    for (bool isDeeper = true; std::exchange(isDeeper, false);) {
        const QModelIndex parent = found;
        for (int row = 0; row < rows.rowCount(parent); ++row) {
            if (const QModelIndex index = rows.index(row, 0, parent); startOf(index) > startOf(found)) {
                found = index;
                isDeeper = true;
            }
        }
    }
    // The instances of a dynamic block share a place, and the one that the user chose stays.
    if (!found.isValid() || startOf(found) != startOf(view().currentIndex()))
        view().setCurrentIndex(found);
}

const std::vector<model::Row>& OutlinePanel::rowsOf(const model::Document& document) const
{
    return document.shown()->outline;
}

ProblemsPanel::ProblemsPanel()
    : DocumentPanel("problems", {tr("Problem"), tr("Place"), tr("Code")}, 0, tr("Apply &Fix"))
{
    view().setAccessibleName(tr("Problems"));
    view().setEmptyText(tr("No problems. Any that come up as you type are listed here."));
}

const std::vector<model::Row>& ProblemsPanel::rowsOf(const model::Document& document) const
{
    return document.latest()->problems;
}

bool ProblemsPanel::canActOn(const model::Row& row) const
{
    // While an analysis is under way, the fix's ranges describe older text.
    const Diagnostic& diagnostic = document()->latest()->analysis->diagnostics[static_cast<size_t>(row.number)];
    return !diagnostic.fix.empty() && diagnostic.span.file == mainFile && !document()->isAnalyzing();
}

void ProblemsPanel::act(const model::Row& row)
{
    emit fixRequested(document()->latest()->analysis->diagnostics[static_cast<size_t>(row.number)].fix);
}

VariablesPanel::VariablesPanel()
    : DocumentPanel("variables", {tr("Variable"), tr("Value"), tr("Type"), tr("From")}, 1, tr("&Remove Override"))
{
    view().setAccessibleName(tr("Variables"));
    view().setEmptyText(tr("This file has no variables. Declare one with a variable block."));
    connect(&view().rows(), &model::RowModel::edited, this,
            [this](const QString& name, const QString& text) { document()->setOverride(name, text); });
}

const std::vector<model::Row>& VariablesPanel::rowsOf(const model::Document& document) const
{
    // A bad value breaks the job, and has to stay in sight to be mended.
    return document.latest()->analysis->job.hasSoundSyntax ? document.latest()->variables : document.shown()->variables;
}

} // namespace jobwright::editor
