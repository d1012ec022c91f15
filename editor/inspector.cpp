#include "editor/inspector.h"

#include "backend/text/strings.h"
#include "editor/controls.h"

#include <QApplication>
#include <QFontDatabase>
#include <QScrollBar>
#include <utility>

namespace jobwright::editor {
namespace {

using assist::Path;
using jobspec::Field;
using model::fromUtf8;

/// The blocks that occur once and are always wanted have their fields in their owner's form.
bool isInline(const Field& field)
{
    return field.isBlock() && !field.repeats && jobspec::helpFor(field).isCommon;
}

/// What a task runs comes before how it is run.
int rankOf(const Field& field)
{
    if (field.isRequired || field.name == "config")
        return 0;
    if (field.name == "command")
        return 1;
    return jobspec::helpFor(field).isCommon ? 2 : 3;
}

std::vector<const Field*> inFormOrder(const Field& owner)
{
    std::vector<const Field*> fields;
    fields.reserve(owner.schema->fields.size());
    for (const Field& field : owner.schema->fields)
        fields.push_back(&field);
    std::ranges::stable_sort(fields, {}, [](const Field* field) { return rankOf(*field); });
    return fields;
}

/// An argument or a block that the schema has no field for.
struct Stray {
    std::string source;
    VisualEditing::Gesture removal;
};

/// Those of the block at `place`, and of the blocks whose fields are in its form.
void findStrays(const assist::Structure& structure, const FieldPlace& place, std::vector<Stray>& strays)
{
    const Path owner = place.ownerPath();
    const Field* field = structure.fieldOf(owner);
    const auto known = [field](std::string_view name) {
        return field != nullptr && field->schema != nullptr ? field->schema->find(name) : nullptr;
    };
    for (const hcl::Attribute& attribute : structure.bodyOf(owner).attributes) {
        if (field == nullptr || (field->schema != nullptr && known(attribute.name) == nullptr))
            strays.push_back({std::string(attribute.range().of(structure.text())),
                              [place, name = std::string(attribute.name)](const assist::Gestures& gestures) {
                                  return gestures.set(place.path, name, {}, place.nested);
                              }});
    }
    std::map<std::string_view, size_t> counts;
    for (const hcl::Block& block : structure.bodyOf(owner).blocks) {
        const std::string_view type = hcl::typeMadeBy(block);
        Path path = owner;
        path.emplace_back(type, counts[type]++);
        if (known(type) == nullptr)
            strays.push_back({hcl::Rewriter(structure.text()).sourceOf(block),
                              [path](const assist::Gestures& gestures) { return gestures.remove(path); }});
        else if (place.nested.empty() && path.back().second == 0 && isInline(*known(type)))
            findStrays(structure, {owner, std::string(type)}, strays);
    }
}

std::vector<Stray> straysOf(const assist::Structure& structure, const Path& path)
{
    constexpr size_t mostListed = 20;
    std::vector<Stray> strays;
    findStrays(structure, {path}, strays);
    strays.resize(std::min(strays.size(), mostListed));
    return strays;
}

} // namespace

Inspector::Inspector()
    : m_up(toolButton("↑", tr("Select the block around this"))), m_title(new ElidedLabel({}, Qt::ElideLeft)),
      m_search(new QLineEdit), m_showsAll(new QCheckBox(tr("A&ll fields"))), m_scroll(new QScrollArea)
{
    setObjectName("inspector");
    m_search->setObjectName("fieldSearch");
    m_search->setPlaceholderText(tr("Find a field"));
    m_search->setAccessibleName(tr("Find a field"));
    m_search->setClearButtonEnabled(true);
    m_search->setMaximumWidth(140);
    m_scroll->setWidgetResizable(true);
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    stack(this, {controlRow({m_up, m_title, m_search, m_showsAll}), m_scroll}, 1);
    // A control may be in the middle of its own signal when it changes the text.
    m_soon.setSingleShot(true);
    connect(&m_soon, &QTimer::timeout, this, &Inspector::refresh);
    connect(m_search, &QLineEdit::textChanged, this, &Inspector::refresh);
    connect(m_showsAll, &QCheckBox::toggled, this, &Inspector::refresh);
    connect(m_up, &QToolButton::clicked, this, [this] { m_editing->select(assist::parentOf(m_editing->selection())); });
}

void Inspector::setEditing(VisualEditing* editing)
{
    if (editing == m_editing && editing != nullptr)
        return;
    if (m_editing) {
        m_editing->disconnect(&m_soon);
        m_editing->disconnect(this);
    }
    m_presenters.clear();
    m_shape.clear();
    delete m_scroll->takeWidget();
    m_editing = editing;
    setEnabled(editing != nullptr);
    if (editing == nullptr)
        return;
    connect(editing, &VisualEditing::changed, &m_soon, qOverload<>(&QTimer::start));
    connect(editing, &VisualEditing::selectionChanged, &m_soon, qOverload<>(&QTimer::start));
    m_soon.start();
}

void Inspector::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    refresh();
}

void Inspector::focusFirstField()
{
    refresh();
    QWidget* first = m_scroll->findChild<QWidget*>("field label");
    first = first != nullptr ? first : m_scroll->findChild<FieldRow*>();
    (first != nullptr ? first : m_search)->setFocus();
}

bool Inspector::isShown(const Field& field, const hcl::Body& body) const
{
    const jobspec::Help help = jobspec::helpFor(field);
    if (!m_search->text().isEmpty())
        return fromUtf8(concat(field.name, " ", help.text)).contains(m_search->text().trimmed(), Qt::CaseInsensitive);
    return m_showsAll->isChecked() || help.isCommon || body.find(field.name) != nullptr;
}

QString Inspector::shapeOf(const Path& path) const
{
    const assist::Structure& structure = m_editing->structure();
    QString shape = m_search->text() + (m_showsAll->isChecked() ? u'+' : u'-')
        + (structure.find(path) != nullptr ? fromUtf8(structure.find(path)->type) : QString());
    for (const auto& [type, number] : path)
        shape += fromUtf8(type) + QString::number(number);
    const std::function<void(const Path&, bool)> describe = [&](const Path& owner, bool isTop) {
        const Field* field = structure.fieldOf(owner);
        const hcl::Body& body = structure.bodyOf(owner);
        for (const Field& own : field != nullptr && field->schema != nullptr ? std::span(field->schema->fields)
                                                                             : std::span<const Field>()) {
            if (own.isArgument() && isShown(own, body))
                shape += fromUtf8(own.name) + (own.isBlock() && body.find(own.name) != nullptr ? "=" : "");
            if (isTop && isInline(own))
                describe(FieldPlace{owner, own.name}.ownerPath(), false);
        }
        for (const hcl::Block& block : body.blocks)
            shape += isTop && field != nullptr && field->schema != nullptr && field->schema->find(block.type) != nullptr
                    && isInline(*field->schema->find(block.type))
                ? QString()
                : fromUtf8(block.header().of(structure.text()));
    };
    describe(path, true);
    for (const Stray& stray : straysOf(structure, path))
        shape += fromUtf8(stray.source);
    return shape;
}

void Inspector::refresh()
{
    if (!m_editing || !isVisible())
        return;
    const Path path = m_editing->selection();
    QStringList steps;
    for (Path above = path; !above.empty(); above.pop_back()) {
        const hcl::Block& block = *m_editing->structure().find(above);
        steps.prepend(
            fromUtf8(block.type == "dynamic" || block.labels.empty() ? above.back().first : block.labels[0].text));
    }
    m_title->setText(steps.isEmpty() ? m_editing->editor().file().name() : steps.join(u" › "));
    m_up->setEnabled(!path.empty());
    if (const QString shape = shapeOf(path); std::exchange(m_shape, shape) != shape)
        return rebuild(path);
    for (const std::function<void()>& present : m_presenters)
        present();
}

void Inspector::rebuild(const Path& path)
{
    const QString focused =
        m_scroll->isAncestorOf(QApplication::focusWidget()) ? QApplication::focusWidget()->objectName() : QString();
    const int scrolled = std::exchange(m_path, path) == path ? m_scroll->verticalScrollBar()->value() : 0;
    m_presenters.clear();
    if (QWidget* old = m_scroll->takeWidget())
        old->deleteLater();
    auto* page = new QWidget;
    m_form = new QVBoxLayout(page);
    m_form->setSpacing(4);
    const assist::Structure& structure = m_editing->structure();
    const Field* field = structure.fieldOf(path);
    QLabel* help = plainLabel(path.empty() ? tr("Select a card, or put the cursor in a block, to see its fields.")
                                           : (field != nullptr ? fromUtf8(jobspec::helpFor(*field).text) : QString()));
    help->setForegroundRole(QPalette::PlaceholderText);
    m_form->addWidget(help);
    if (!path.empty() && structure.find(path)->type == "dynamic") {
        for (const Field& own : assist::dynamicField().schema->fields) {
            if (own.isArgument() && (own.name != "labels" || (field != nullptr && field->isLabelled)))
                addRow(own, {path, {}, own.name, true});
        }
        addHeading(tr("Each instance"));
    } else if (field != nullptr && field->isLabelled) {
        addName(path);
    }
    if (field != nullptr)
        field->schema != nullptr ? addFields(*field, {path}) : addTable(*field, {path});
    addStrays(path);
    addBlocks(path);
    addButtons(path);
    m_form->addStretch(1);
    m_scroll->setWidget(page);
    m_scroll->verticalScrollBar()->setValue(scrolled);
    if (QWidget* again = focused.isEmpty() ? nullptr : page->findChild<QWidget*>(focused))
        again->setFocus();
}

void Inspector::addHeading(const QString& text)
{
    QLabel* label = heading(text);
    label->setContentsMargins(0, 6, 0, 0);
    m_form->addWidget(label);
}

void Inspector::addName(const Path& path)
{
    auto* line = new QLineEdit;
    auto* label = new QLabel(tr("Name"));
    auto* complaint = new Note;
    line->setObjectName("field label");
    line->setAccessibleName(tr("Name"));
    label->setFixedWidth(FieldRow::labelWidth);
    QWidget* row = controlRow({label, line});
    row->layout()->setSpacing(FieldRow::spacing);
    row->layout()->setContentsMargins(0, 0, (2 * FieldRow::spacing) + FieldRow::menuWidth, 0);
    m_form->addWidget(row);
    m_form->addWidget(complaint);
    connect(line, &QLineEdit::editingFinished, line, [editing = m_editing, path, line, complaint] {
        if (editing && line->isModified())
            complaint->say(editing
                               ->attemptGesture([&](const assist::Gestures& gestures) {
                                   return gestures.rename(path, line->text().toStdString());
                               })
                               .value_or(QString()));
        line->setModified(false);
    });
    m_presenters.emplace_back([this, path, line] {
        const hcl::Block& block = *m_editing->structure().find(path);
        if (!line->isModified())
            line->setText(block.labels.empty() ? QString() : fromUtf8(block.labels[0].text));
    })();
}

void Inspector::addRow(const Field& field, const FieldPlace& place)
{
    auto* row = new FieldRow(*m_editing, field, place);
    m_form->addWidget(row);
    m_presenters.emplace_back([row] { row->present(); });
}

void Inspector::addFields(const Field& owner, const FieldPlace& place)
{
    const assist::Structure& structure = m_editing->structure();
    const hcl::Body& body = structure.bodyOf(place.ownerPath());
    const std::vector<const Field*> fields = inFormOrder(owner);
    for (const Field* field : fields) {
        if (field->isArgument() && (!field->isBlock() || body.find(field->name) != nullptr) && isShown(*field, body))
            addRow(*field, {place.path, place.nested, field->name});
    }
    if (!place.nested.empty())
        return;
    for (const Field* block : fields) {
        const Field& field = *block;
        const FieldPlace inner{place.path, field.name};
        const Field* actual =
            isInline(field) && body.find(field.name) == nullptr ? structure.fieldOf(inner.ownerPath()) : nullptr;
        const auto shows = [&](const Field& own) {
            return own.isArgument() && isShown(own, structure.bodyOf(inner.ownerPath()));
        };
        if (actual == nullptr
            || (actual->schema != nullptr ? std::ranges::none_of(actual->schema->fields, shows)
                                          : !isShown(field, body)))
            continue;
        addHeading(fromUtf8(field.name));
        actual->schema != nullptr ? addFields(*actual, inner) : addTable(*actual, inner);
    }
}

void Inspector::addTable(const Field& field, const FieldPlace& place)
{
    auto* table = new KeyValueTable(*m_editing, place, field.type.element().kind() == hcl::Kind::List);
    auto* complaint = new Note;
    m_form->addWidget(table);
    m_form->addWidget(complaint);
    connect(table, &KeyValueTable::refused, complaint, [complaint](const QString& reason) { complaint->say(reason); });
    m_presenters.emplace_back([table] { table->present(); })();
}

void Inspector::addBlocks(const Path& path)
{
    constexpr int mostListed = 40;
    const assist::Structure& structure = m_editing->structure();
    const Field* field = structure.fieldOf(path);
    if (field == nullptr || field->schema == nullptr)
        return;
    int listed = 0;
    std::map<std::string_view, size_t> counts;
    for (const hcl::Block& block : structure.bodyOf(path).blocks) {
        Path child = path;
        child.emplace_back(hcl::typeMadeBy(block), counts[hcl::typeMadeBy(block)]++);
        const Field* own = structure.fieldOf(child);
        if (own == nullptr || (isInline(*field->schema->find(child.back().first)) && block.body.blocks.empty())
            || ++listed > mostListed)
            continue;
        if (listed == 1)
            addHeading(tr("Blocks"));
        m_form->addWidget(
            toolButton(withoutMnemonic(fromUtf8(abbreviated(block.header().of(structure.text())))) + "  ›", {}, this,
                       [this, child] { m_editing->select(child); }),
            0, Qt::AlignLeft);
    }
}

void Inspector::addButtons(const Path& path)
{
    const Field* field = m_editing->structure().fieldOf(path);
    QToolButton* add = menuButton(tr("Add"), {}, [this, path](QMenu& menu) { m_editing->fillAddMenu(menu, path); });
    add->setObjectName("addBlock");
    add->setAutoRaise(false);
    QToolButton* remove = toolButton(tr("Delete This Block"), {}, this, [this, path] {
        m_editing->perform([&](const assist::Gestures& gestures) { return gestures.remove(path); });
    });
    remove->setAutoRaise(false);
    QWidget* row = controlRow({add, nullptr, remove});
    row->layout()->setContentsMargins(0, 8, 0, 0);
    add->setHidden(field == nullptr || field->schema == nullptr
                   || std::ranges::none_of(field->schema->fields, &Field::isBlock));
    remove->setHidden(path.empty());
    m_form->addWidget(row);
}

void Inspector::addStrays(const Path& path)
{
    const std::vector<Stray> strays = straysOf(m_editing->structure(), path);
    if (!strays.empty())
        addHeading(tr("Not in the schema"));
    for (const Stray& stray : strays) {
        QLabel* source = plainLabel(fromUtf8(stray.source).left(1000));
        source->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
        source->setTextInteractionFlags(Qt::TextSelectableByMouse);
        source->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        QToolButton* remove =
            toolButton(tr("Remove"), {}, this, [this, removal = stray.removal] { m_editing->perform(removal); });
        remove->setAutoRaise(false);
        QWidget* row = controlRow({source, remove});
        row->layout()->setContentsMargins({});
        m_form->addWidget(row);
    }
}

} // namespace jobwright::editor
