#include "editor/palette.h"

#include "backend/assist/gestures.h"
#include "backend/text/strings.h"
#include "model/presentation.h"

#include <QColor>
#include <utility>

namespace jobwright::editor {

using assist::Path;
using model::fromUtf8;

Palette::Palette()
{
    setObjectName("palette");
    setAccessibleName(tr("Palette"));
    setFrameShape(QFrame::NoFrame);
    setDragDropMode(DragOnly);
    setIconSize({16, 16});
    setSpacing(1);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QListWidget::itemActivated, this,
            [this](const QListWidgetItem* item) { emit chosen(item->data(Qt::UserRole).toString().toStdString()); });
    fill();
}

void Palette::setForConfig(bool isForConfig)
{
    if (std::exchange(m_isForConfig, isForConfig) != isForConfig)
        fill();
}

void Palette::fill()
{
    clear();
    const auto add = [this](const assist::Piece& piece) {
        const bool hasIcon = isOneOf(piece.type, {"job", "group", "task", "service", "template"});
        auto* item = new QListWidgetItem(model::icon(hasIcon ? fromUtf8(piece.type) : QStringLiteral("variable")),
                                         fromUtf8(piece.name), this);
        item->setToolTip(model::literalToolTip(fromUtf8(piece.help)));
        item->setData(Qt::UserRole, fromUtf8(piece.source));
    };
    const auto addHeading = [this](const QString& text) {
        auto* item = new QListWidgetItem(text, this);
        item->setFlags(Qt::NoItemFlags);
        item->setForeground(QColor(Qt::darkGray)); // Reads on light and on dark, unlike disabled text.
        item->setSizeHint({0, fontMetrics().height() + 6});
    };
    if (!m_isForConfig) {
        addHeading(tr("Ready-made"));
        std::ranges::for_each(assist::readyPieces(), add);
    }
    addHeading(tr("Blocks"));
    const assist::Structure nothing("", m_isForConfig ? analysis::InputKind::Config : analysis::InputKind::Jobspec);
    const std::initializer_list<const char*> ofConfig{"template", "exec", "wait", "consul", "nomad", "vault"};
    const std::initializer_list<const char*> ofJob{"job",
                                                   "job group",
                                                   "job group task",
                                                   "job group network port",
                                                   "job group service",
                                                   "job group service check",
                                                   "job group task template",
                                                   "job group volume",
                                                   "job group task volume_mount",
                                                   "job group task artifact",
                                                   "job group task env",
                                                   "job group restart",
                                                   "job update",
                                                   "job constraint",
                                                   "variable",
                                                   "locals"};
    for (const char* place : m_isForConfig ? ofConfig : ofJob) {
        Path path;
        for (const std::string_view type : split(place, " "))
            path.emplace_back(type, 0);
        add(assist::pieceFor(*nothing.fieldOf(path)));
    }
}

QMimeData* Palette::mimeData(const QList<QListWidgetItem*>& items) const
{
    auto* data = new QMimeData;
    data->setText(items.first()->data(Qt::UserRole).toString());
    return data;
}

} // namespace jobwright::editor
