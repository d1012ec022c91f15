#pragma once

#include "backend/assist/assist.h"

#include <QKeyEvent>
#include <QLabel>
#include <QTreeWidget>

namespace jobwright::editor {

/// The list of completions, with the help of the current one. It never takes the focus: its editor passes keys on.
class CompletionPopup : public QFrame {
    Q_OBJECT

public:
    explicit CompletionPopup(QWidget* editor);

    /// Below `line`, which is in global coordinates, or above it if there is no room.
    void offer(std::vector<assist::Completion> items, const QRect& line);
    /// Returns whether the key was for the list.
    bool handle(const QKeyEvent& event);

signals:
    void chosen(const jobwright::assist::Completion& item);

private:
    void choose();

    QTreeWidget* m_list;
    QLabel* m_help;
    std::vector<assist::Completion> m_items;
};

} // namespace jobwright::editor
