#pragma once

#include "editor/row_view.h"
#include "model/document.h"

#include <QAction>
#include <QPointer>

namespace jobwright::editor {

/// A list of rows about the current document, with one action for the selected row.
class DocumentPanel : public QWidget {
    Q_OBJECT

public:
    /// Null for none.
    void setDocument(model::Document* document);
    [[nodiscard]] RowView& view() const { return *m_view; }
    /// Null if the panel has none.
    [[nodiscard]] QAction* rowAction() const { return m_action; }

protected:
    DocumentPanel(const QString& name, const QStringList& headers, int wide, const QString& actionText = {});

    [[nodiscard]] model::Document* document() const { return m_document; }
    [[nodiscard]] virtual const std::vector<model::Row>& rowsOf(const model::Document& document) const = 0;
    [[nodiscard]] virtual bool canActOn(const model::Row& /*row*/) const { return false; }
    virtual void act(const model::Row& /*row*/) {}

private:
    void refresh();
    void enableAction();

    RowView* m_view;
    QAction* m_action = nullptr;
    QPointer<model::Document> m_document;
};

/// The evaluated job's groups, tasks, services and templates.
class OutlinePanel : public DocumentPanel {
    Q_OBJECT

public:
    OutlinePanel();

    /// Selects the row of the block that was begun last before `offset`.
    void followCursor(size_t offset);

private:
    [[nodiscard]] const std::vector<model::Row>& rowsOf(const model::Document& document) const override;
};

class ProblemsPanel : public DocumentPanel {
    Q_OBJECT

public:
    ProblemsPanel();

signals:
    void fixRequested(const std::vector<jobwright::TextEdit>& edits);

private:
    [[nodiscard]] const std::vector<model::Row>& rowsOf(const model::Document& document) const override;
    [[nodiscard]] bool canActOn(const model::Row& row) const override;
    void act(const model::Row& row) override;
};

/// Each variable's value and origin. Editing a value overrides it.
class VariablesPanel : public DocumentPanel {
    Q_OBJECT

public:
    VariablesPanel();

private:
    [[nodiscard]] const std::vector<model::Row>& rowsOf(const model::Document& document) const override;
    [[nodiscard]] bool canActOn(const model::Row& row) const override { return document()->hasOverride(row.key); }
    void act(const model::Row& row) override { document()->setOverride(row.key, std::nullopt); }
};

} // namespace jobwright::editor
