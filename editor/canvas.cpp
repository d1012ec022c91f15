#include "editor/canvas.h"

#include "editor/controls.h"
#include "editor/dialogs.h"
#include "editor/figure_painter.h"

#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QMimeData>
#include <QShortcut>
#include <utility>

namespace jobwright::editor {

using assist::Gestures;
using assist::Path;
using model::fromUtf8;

Canvas::Canvas(VisualEditing& editing) : m_editing(editing)
{
    setObjectName("canvas");
    setAccessibleName(tr("Visual editor"));
    setAcceptDrops(true);
    setDragMode(NoDrag);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setEmptyText(tr("Press Insert to add a job, or drag one here from the palette."));
    connect(&editing, &VisualEditing::changed, this, &Canvas::redraw);
    connect(&editing, &VisualEditing::selectionChanged, this, &Canvas::showSelection);
}

void Canvas::redraw()
{
    if (!isVisible())
        return;
    using assist::Picture;
    m_editing.state.width = viewport()->width();
    m_picture = m_editing.evaluated() != nullptr ? assist::draw(*m_editing.evaluated(), m_editing.state) : Picture();
    std::vector<std::pair<figure::Point, const figure::Figure*>> figures;
    figures.reserve(m_picture.cards.size());
    for (const Picture::Card& card : m_picture.cards)
        figures.emplace_back(card.position, &card.figure);
    setFigures(figures);
    showSelection();
}

void Canvas::showSelection()
{
    if (!isVisible())
        return;
    m_selection = m_editing.selection();
    // A new block is shown once it has been drawn. Typing within a block leaves the view alone.
    const Part* part = selected();
    if (part != nullptr && std::exchange(m_shown, part->path) != part->path && !m_dragged) {
        const QRectF rect = toQt(part->rect);
        ensureVisible(QRectF(rect.topLeft(), QSizeF(std::min(rect.width(), 250.0), std::min(rect.height(), 60.0))), 8,
                      8);
        setAccessibleDescription(fromUtf8(part->text));
    }
    viewport()->update();
}

void Canvas::showEvent(QShowEvent* event)
{
    FigureView::showEvent(event);
    redraw();
}

void Canvas::resizeEvent(QResizeEvent* event)
{
    FigureView::resizeEvent(event);
    if (event->size().width() != event->oldSize().width())
        redraw();
}

void Canvas::drawForeground(QPainter* painter, const QRectF& rect)
{
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setBrush(Qt::NoBrush);
    const Part* part = selected();
    if (part != nullptr) {
        painter->setPen(QPen(palette().color(QPalette::Highlight), 2));
        painter->drawRoundedRect(toQt(part->rect), 5, 5);
    }
    if (m_target) {
        painter->setPen(QPen(colourOf(figure::Ink::Green, palette()), 2, Qt::DashLine));
        painter->setBrush(colourOf(figure::Ink::Green, palette(), true));
        painter->drawRoundedRect(m_target->rect, 5, 5);
    }
    if (part != nullptr && m_dragPoint) {
        painter->setPen(QPen(palette().color(QPalette::Highlight), 1.5, Qt::DashLine));
        painter->drawLine(mapToScene(m_dragStart), mapToScene(*m_dragPoint));
    }
    FigureView::drawForeground(painter, rect);
}

std::optional<Canvas::Target> Canvas::targetFor(const std::string& type, QPoint position, bool mayConnect) const
{
    const Outcome<Gestures> gestures = attempt([this] { return Gestures(m_editing.structure()); });
    const figure::Point point = pointAt(position);
    for (const Part& part : gestures.value ? std::span(m_picture.parts) | std::views::reverse
                                           : std::span<const Part>() | std::views::reverse) {
        if (!part.rect.contains(point) || part.kind > Part::Kind::Lane
            || (part.kind == Part::Kind::Lane && type != "task"))
            continue;
        const std::string& own = part.path.back().first;
        if (mayConnect
            && (own == "port" ? type == "service" || type == "check" : own == "volume" && type == "volume_mount"))
            return Target{part.path, {}, true, toQt(part.rect)};
        if (gestures.value->accepts(part.path, type))
            return Target{part.path, part.kind == Part::Kind::Lane ? std::optional(part.stage) : std::nullopt, false,
                          toQt(part.rect)};
    }
    for (const Path& path : {Path(), Path{{"job", 0}}}) {
        if (gestures.value && gestures.value->accepts(path, type)
            && (path.empty() || m_editing.structure().find(path) != nullptr))
            return Target{path, {}, false, mapToScene(viewport()->rect().adjusted(3, 3, -3, -3)).boundingRect()};
    }
    return std::nullopt;
}

void Canvas::step(const Path& path, int direction)
{
    const Part* part = m_picture.partFor(path);
    const size_t count = part != nullptr ? std::max<size_t>(part->instances, 1) : 1;
    size_t& chosen = m_editing.state.chosen[part != nullptr ? part->path : path];
    chosen = ((chosen % count) + count + direction) % count;
    emit m_editing.changed();
}

void Canvas::press(const Part& part)
{
    const Path path = part.path;
    const Part::Kind kind = part.kind;
    const QPoint below = viewport()->mapToGlobal(mapFromScene(toQt(part.rect).bottomLeft()));
    m_dragged = kind == Part::Kind::Block ? std::optional(path) : std::nullopt;
    m_editing.select(path);
    if (kind == Part::Kind::Add) {
        showAddMenu(path, below);
    } else if (kind == Part::Kind::Fold) {
        if (m_editing.state.folded.erase(path) == 0)
            m_editing.state.folded.insert(path);
        redraw();
    } else if (kind >= Part::Kind::Previous) {
        step(path, kind == Part::Kind::Next ? 1 : -1);
    }
}

void Canvas::mousePressEvent(QMouseEvent* event)
{
    const Part* part = m_picture.partAt(pointAt(event->pos()));
    m_dragStart = event->pos();
    setDragMode(part == nullptr ? ScrollHandDrag : NoDrag);
    if (part != nullptr && event->button() == Qt::LeftButton)
        press(*part);
    else
        FigureView::mousePressEvent(event);
}

void Canvas::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_dragged
        || (!m_dragPoint && (event->pos() - m_dragStart).manhattanLength() < QApplication::startDragDistance()))
        return FigureView::mouseMoveEvent(event);
    m_dragPoint = event->pos();
    m_target = targetFor(m_dragged->back().first, event->pos(), true);
    ensureVisible(QRectF(mapToScene(event->pos()), QSizeF(1, 1)), 0, 12);
    viewport()->update();
}

void Canvas::mouseReleaseEvent(QMouseEvent* event)
{
    FigureView::mouseReleaseEvent(event);
    setDragMode(NoDrag);
    const std::optional<Path> dragged = std::exchange(m_dragged, {});
    const std::optional<Target> target = std::exchange(m_target, {});
    m_dragPoint.reset();
    viewport()->update();
    if (dragged && target)
        m_editing.perform([&](const Gestures& gestures) {
            return target->connects ? gestures.connect(*dragged, target->path)
                                    : gestures.move(*dragged, target->path, target->stage);
        });
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event)
{
    const Part* part = m_picture.partAt(pointAt(event->pos()));
    part != nullptr && part->kind == Part::Kind::Block && part->title.contains(pointAt(event->pos()))
        ? rename()
        : mousePressEvent(event);
}

void Canvas::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(!typeIn(event->mimeData()->text().toStdString()).empty());
}

void Canvas::dragMoveEvent(QDragMoveEvent* event)
{
    m_target = targetFor(typeIn(event->mimeData()->text().toStdString()), event->position().toPoint(), false);
    event->setAccepted(m_target.has_value());
    viewport()->update();
}

void Canvas::dragLeaveEvent(QDragLeaveEvent* /*event*/)
{
    m_target.reset();
    viewport()->update();
}

void Canvas::dropEvent(QDropEvent* event)
{
    const std::string source = event->mimeData()->text().toStdString();
    dragLeaveEvent(nullptr);
    if (const std::optional<Target> target = targetFor(typeIn(source), event->position().toPoint(), false)) {
        m_editing.perform([&](const Gestures& gestures) { return gestures.add(target->path, source, target->stage); });
        event->setDropAction(Qt::CopyAction);
        event->accept();
        setFocus();
    }
}

bool Canvas::find(const QString& text, int step)
{
    const std::vector<Part>& parts = m_picture.parts;
    const size_t start = selected() != nullptr ? selected() - parts.data() + step : 0;
    for (size_t count = 0; count < parts.size(); ++count) {
        const Part& part = parts[(start + parts.size() + (step < 0 ? -count : count) + parts.size()) % parts.size()];
        if (part.kind == Part::Kind::Block && fromUtf8(part.text).contains(text, Qt::CaseInsensitive)) {
            m_editing.select(Path(part.path));
            return true;
        }
    }
    return false;
}

QPoint Canvas::menuPlace() const
{
    const Part* part = selected();
    return viewport()->mapToGlobal(part != nullptr ? mapFromScene(toQt(part->title).bottomLeft()) : QPoint(12, 12));
}

void Canvas::keyPressEvent(QKeyEvent* event)
{
    // What the line for a name leaves over is not meant for the cards.
    if (!hasFocus())
        return;
    const Path path = selected() != nullptr ? selected()->path : Path();
    switch (event->key()) {
    case Qt::Key_Down: return void(find({}, 1));
    case Qt::Key_Up: return void(find({}, -1));
    case Qt::Key_Right: return step(path, 1);
    case Qt::Key_Left: return step(path, -1);
    case Qt::Key_Escape:
        return m_editing.select(m_picture.partFor(assist::parentOf(path)) != nullptr
                                    ? m_picture.partFor(assist::parentOf(path))->path
                                    : Path());
    case Qt::Key_Insert: return showAddMenu(path, menuPlace());
    case Qt::Key_Delete: return remove();
    case Qt::Key_Return: return emit m_editing.inspectorRequested();
    case Qt::Key_Space: return path.size() == 2 ? press({Part::Kind::Fold, path}) : void();
    default: return FigureView::keyPressEvent(event);
    }
}

void Canvas::showAddMenu(const Path& path, QPoint place)
{
    QMenu menu(this);
    m_editing.fillAddMenu(menu, path);
    if (!menu.isEmpty())
        menu.exec(place);
}

void Canvas::fillMoveMenu(QMenu& menu, const Path& path)
{
    const std::string& type = path.back().first;
    const Outcome<Gestures> gestures = attempt([this] { return Gestures(m_editing.structure()); });
    QString owner;
    for (const Part& part : gestures.value ? std::span(m_picture.parts) : std::span<const Part>()) {
        owner =
            part.kind == Part::Kind::Block && part.path.size() == 2 ? fromUtf8(part.text).section(u' ', 1, 1) : owner;
        const bool isLane = part.kind == Part::Kind::Lane && type == "task";
        if (!isLane
            && (part.kind != Part::Kind::Block || type == "task" || part.path.size() < 2
                || part.path == assist::parentOf(path) || !gestures.value->accepts(part.path, type)))
            continue;
        menu.addAction(withoutMnemonic(owner + ": " + fromUtf8(part.text).section(u' ', 0, 1)), this,
                       [this, path, target = part.path, stage = isLane ? std::optional(part.stage) : std::nullopt] {
                           m_editing.perform([&](const Gestures& own) { return own.move(path, target, stage); });
                       });
    }
    menu.setEnabled(!menu.isEmpty());
}

void Canvas::contextMenuEvent(QContextMenuEvent* event)
{
    const bool isByMouse = event->reason() == QContextMenuEvent::Mouse;
    const Part* part = isByMouse ? m_picture.partAt(pointAt(event->pos())) : selected();
    const Path path = part != nullptr ? part->path : Path();
    const std::optional<workload::Stage> stage =
        part != nullptr && part->kind == Part::Kind::Lane ? std::optional(part->stage) : std::nullopt;
    m_editing.select(path);
    QMenu menu(this);
    QMenu* add = menu.addMenu(tr("&Add"));
    m_editing.fillAddMenu(*add, path, stage);
    add->setEnabled(!add->isEmpty());
    if (!path.empty()) {
        menu.addAction(tr("Re&name"), Qt::Key_F2, this, &Canvas::rename);
        menu.addAction(tr("D&uplicate"), Qt::CTRL | Qt::Key_D, this, &Canvas::duplicate);
        menu.addAction(tr("&Repeat for Each…"), this, &Canvas::repeat);
        fillMoveMenu(*menu.addMenu(tr("&Move To")), path);
        menu.addSeparator();
        menu.addAction(tr("Cu&t"), QKeySequence::Cut, this, &Canvas::cut);
        menu.addAction(tr("&Copy"), QKeySequence::Copy, this, &Canvas::copy);
        menu.addAction(tr("&Delete"), Qt::Key_Delete, this, &Canvas::remove);
    }
    menu.addAction(tr("&Paste"), QKeySequence::Paste, this, &Canvas::paste);
    menu.exec(isByMouse ? event->globalPos() : menuPlace());
}

void Canvas::copy()
{
    m_editing.perform([this](const Gestures& gestures) {
        QApplication::clipboard()->setText(fromUtf8(gestures.copy(selected() != nullptr ? selected()->path : Path()))
                                           + u'\n');
        return assist::Gesture();
    });
}

void Canvas::cut()
{
    copy();
    remove();
}

void Canvas::paste()
{
    m_editing.addNearSelection(QApplication::clipboard()->text().toStdString());
}

void Canvas::duplicate()
{
    if (const Part* part = selected())
        m_editing.perform([path = part->path](const Gestures& gestures) { return gestures.duplicate(path); });
}

void Canvas::remove()
{
    if (const Part* part = selected())
        m_editing.perform([path = part->path](const Gestures& gestures) { return gestures.remove(path); });
}

void Canvas::rename()
{
    const Part* part = selected();
    const Outcome<std::string> name =
        attempt([&] { return Gestures(m_editing.structure()).nameOf(part != nullptr ? part->path : Path()); });
    if (!name.value)
        return emit m_editing.refused(fromUtf8(name.error));
    auto* line = new QLineEdit(fromUtf8(*name.value), viewport());
    line->setObjectName("cardName");
    line->setAccessibleName(tr("Name"));
    line->setGeometry(mapFromScene(toQt(part->title)).boundingRect().adjusted(0, -2, 0, 2)
                      | QRect(mapFromScene(toQt(part->title).topLeft()), QSize(140, 20)));
    const auto close = [this, line] {
        line->disconnect(this);
        line->deleteLater();
        setFocus();
    };
    connect(line, &QLineEdit::editingFinished, this, [this, line, close, path = part->path] {
        close();
        if (line->isModified())
            m_editing.perform(
                [&](const Gestures& gestures) { return gestures.rename(path, line->text().toStdString()); });
    });
    new QShortcut(Qt::Key_Escape, line, close, Qt::WidgetShortcut);
    line->setAttribute(Qt::WA_NoMousePropagation);
    line->selectAll();
    line->show();
    line->setFocus();
}

void Canvas::repeat()
{
    const Path path = selected()->path;
    FormDialog form(tr("Repeat for Each"), this);
    const QLineEdit* collection = form.addLine(tr("&For each item of:"), R"(["a", "b"])");
    form.addRow(
        {},
        plainLabel(
            tr("A list or a map, such as var.regions. Inside the block, %1.key and %1.value are the current item.")
                .arg(fromUtf8(path.back().first))));
    form.run([&] {
        if (const auto refusal = m_editing.attemptGesture(
                [&](const Gestures& gestures) { return gestures.repeat(path, collection->text().toStdString()); }))
            throw Failure(refusal->toStdString());
    });
}

} // namespace jobwright::editor
