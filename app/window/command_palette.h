#pragma once

#include "model/row_model.h"

#include <QAction>
#include <QDialog>
#include <QKeyEvent>

class QLineEdit;
class QMenuBar;
class QTreeWidget;

namespace jobwright::app {

/// Every command, and every symbol of the file, found by a few letters. `@` narrows it to symbols.
class CommandPalette : public QDialog {
    Q_OBJECT
public:
    CommandPalette(const QMenuBar& menus, const std::vector<model::Row>& symbols, const QString& start,
                   QWidget* parent);

    struct Entry {
        QString text;
        QString detail;
        QAction* action = nullptr;
        std::optional<Span> source;
    };
    /// Null if the user cancels.
    [[nodiscard]] const Entry* choose();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addCommands(const QList<QAction*>& actions, const QString& path);
    void addSymbols(const std::vector<model::Row>& rows, const QString& path);
    void filter(const QString& typed);

    std::vector<Entry> m_entries;
    QLineEdit* m_typed;
    QTreeWidget* m_list;
};

} // namespace jobwright::app
