#include "editor/visual_editing.h"

#include "backend/text/strings.h"

#include <utility>

namespace jobwright::editor {

using assist::Path;
using model::fromUtf8;

VisualEditing::VisualEditing(CodeEditor& editor) : QObject(&editor), m_editor(editor)
{
    const auto receive = [this] {
        const model::Presentation* latest = m_editor.file().latest();
        if (latest == nullptr || !latest->analysis->job.hasSoundSyntax || !latest->analysis->job.syntax)
            return emit changed();
        m_structure.reset();
        model::retire(std::exchange(m_evaluated, latest->analysis));
        emit changed();
    };
    connect(&editor.file(), &model::Document::analyzed, this, receive);
    connect(&editor, &QsciScintilla::cursorPositionChanged, this, &VisualEditing::selectionChanged);
    receive();
}

const assist::Structure& VisualEditing::structure()
{
    if (!m_structure || m_text != m_editor.file().text()) {
        m_text = m_editor.file().text();
        m_structure.emplace(m_text, m_editor.file().kind(), m_evaluated.get());
    }
    return *m_structure;
}

const jobspec::Node* VisualEditing::nodeAt(const Path& path) const
{
    const auto nodes =
        m_evaluated ? assist::instancesOf(*m_evaluated, path, state.chosen) : std::vector<const jobspec::Node*>();
    return nodes.empty() ? nullptr : nodes[state.chosen.contains(path) ? state.chosen.at(path) % nodes.size() : 0];
}

Path VisualEditing::selection()
{
    return structure().pathAt(m_editor.cursorOffset());
}

void VisualEditing::select(const Path& path)
{
    const hcl::Block* block = structure().find(path);
    const auto offset = block != nullptr ? block->typeRange.begin : static_cast<uint32_t>(m_text.size());
    if (selection() != path)
        m_editor.goTo({offset, offset});
    emit selectionChanged();
}

std::optional<QString> VisualEditing::attemptGesture(const Gesture& gesture)
{
    const Path selected = selection();
    const Outcome<assist::Gesture> made = attempt([&] { return gesture(assist::Gestures(structure())); });
    if (!made.value)
        return fromUtf8(made.error);
    if (made.value->edits.empty())
        return std::nullopt;
    m_editor.apply(made.value->edits);
    select(made.value->selects ? structure().pathAt(*made.value->selects) : selected);
    return std::nullopt;
}

void VisualEditing::perform(const Gesture& gesture)
{
    emit refused(attemptGesture(gesture).value_or(QString()));
}

void VisualEditing::fillAddMenu(QMenu& menu, const Path& path, std::optional<workload::Stage> stage)
{
    const jobspec::Field* owner = structure().fieldOf(path);
    const Outcome<assist::Gestures> gestures = attempt([this] { return assist::Gestures(structure()); });
    if (owner == nullptr || owner->schema == nullptr || !gestures.value)
        return;
    menu.setToolTipsVisible(true);
    const auto offer = [&](QMenu& into, const assist::Piece& piece) {
        if (gestures.value->accepts(path, piece.type))
            into.addAction(fromUtf8(piece.name), this,
                           [this, path, stage, source = piece.source] {
                               perform([&](const assist::Gestures& g) { return g.add(path, source, stage); });
                           })
                ->setToolTip(model::literalToolTip(fromUtf8(piece.help)));
    };
    for (const assist::Piece& piece : structure().isLegacy() ? std::vector<assist::Piece>() : assist::readyPieces())
        offer(menu, piece);
    menu.addSeparator();
    std::vector<assist::Piece> pieces;
    for (const jobspec::Field& field : owner->schema->fields) {
        if (field.isBlock() && !field.name.empty() && !isOneOf(field.name, {"reserved_ports", "mounts", "variables"}))
            pieces.push_back(assist::pieceFor(field));
        if (field.name == "network" && owner->name == "group")
            pieces.push_back(assist::pieceFor(*field.schema->find("port")));
    }
    std::ranges::sort(pieces, {}, &assist::Piece::name);
    const auto isUsual = [](const assist::Piece& piece) {
        return isOneOf(piece.type,
                       {"job", "group", "task", "port", "service", "check", "template", "volume", "volume_mount",
                        "variable", "update"});
    };
    for (const assist::Piece& piece : pieces | std::views::filter(isUsual))
        offer(menu, piece);
    QMenu* rest = std::ranges::any_of(pieces, isUsual) && pieces.size() > 8 ? menu.addMenu(tr("More")) : &menu;
    rest->setToolTipsVisible(true);
    for (const assist::Piece& piece : pieces | std::views::filter(std::not_fn(isUsual)))
        offer(*rest, piece);
}

void VisualEditing::addNearSelection(const std::string& source)
{
    perform([&](const assist::Gestures& gestures) {
        const std::string type = typeIn(source);
        Path target = selection();
        while (!target.empty() && !gestures.accepts(target, type))
            target.pop_back();
        return gestures.add(target.empty() && !gestures.accepts(target, type)
                                    && structure().find({{"job", 0}}) != nullptr
                                ? Path{{"job", 0}}
                                : target,
                            source);
    });
}

std::string typeIn(const std::string& source)
{
    const hcl::SyntaxTree tree = hcl::parse(source);
    return tree.body.blocks.empty() ? "" : std::string(hcl::typeMadeBy(tree.body.blocks[0]));
}

} // namespace jobwright::editor
