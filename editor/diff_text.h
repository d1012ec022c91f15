#pragma once

#include "model/background.h"
#include "model/diff_layout.h"

#include <QWidget>

namespace jobwright::editor {

class TextView;

/// One item of a comparison, side by side or unified.
class DiffText : public QWidget {
    Q_OBJECT
public:
    DiffText();

    /// Null for nothing. Unless it `isOther`, the view stays where it is.
    void present(std::shared_ptr<const diff::Item> item, bool isOther);
    void setUnified(bool isUnified);
    /// Goes to the next or the previous change. Returns false if there is none.
    bool step(int direction);

signals:
    void causeChosen(const jobwright::diff::Cause& cause);

private:
    void layOut(bool isOther);
    void markVisible(size_t pane);
    void activate(size_t pane, size_t offset);

    std::array<TextView*, 2> m_panes{};
    std::shared_ptr<const diff::Item> m_item;
    /// What is on screen, and the item that it is of.
    std::shared_ptr<const model::DiffLayout> m_layout;
    std::shared_ptr<const diff::Item> m_shown;
    model::DiffLayout::Options m_options;
    model::Background m_background;
    /// The lines of each pane that have a background and a number.
    std::array<std::pair<int, int>, 2> m_marked{};
};

} // namespace jobwright::editor
