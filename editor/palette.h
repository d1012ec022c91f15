#pragma once

#include <QListWidget>
#include <QListWidgetItem>
#include <QMimeData>
#include <string>

namespace jobwright::editor {

/// The blocks and ready-made pieces. One is dragged to the canvas, or added to the selection with Enter.
class Palette : public QListWidget {
    Q_OBJECT

public:
    Palette();

    /// Lists the blocks of a consul-template config rather than a jobspec's.
    void setForConfig(bool isForConfig);

signals:
    void chosen(const std::string& source);

protected:
    [[nodiscard]] QMimeData* mimeData(const QList<QListWidgetItem*>& items) const override;

private:
    void fill();

    bool m_isForConfig = false;
};

} // namespace jobwright::editor
