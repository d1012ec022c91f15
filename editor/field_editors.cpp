#include "editor/field_editors.h"

#include "backend/assist/refactoring.h"
#include "backend/hcl/value_text.h"
#include "backend/text/strings.h"

#include <QComboBox>
#include <QFontDatabase>
#include <QHeaderView>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSignalBlocker>
#include <QTableWidgetItem>
#include <utility>

namespace jobwright::editor {
namespace {

using hcl::ExprKind;
using model::fromUtf8;

constexpr int typingPauseMs = 300;
enum Column : uint8_t { Key, Value, IsExpression };

bool isPlainText(const hcl::Expr& expr)
{
    return expr.kind == ExprKind::Literal && expr.value.is(hcl::Kind::String) && !contains(expr.value.text(), "\n");
}

/// Calls its function when the widget loses the focus.
class FocusWatch : public QObject {
public:
    FocusWatch(QWidget* widget, std::function<void()> left) : QObject(widget), m_left(std::move(left))
    {
        widget->installEventFilter(this);
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::FocusOut)
            m_left();
        return false;
    }

private:
    std::function<void()> m_left;
};

} // namespace

assist::Path FieldPlace::ownerPath() const
{
    assist::Path owner = path;
    if (!nested.empty())
        owner.emplace_back(nested, 0);
    return owner;
}

FieldControl::Kind FieldControl::kindFor(const jobspec::Field& field, const hcl::Expr* written, std::string_view text)
{
    const hcl::Kind type = field.type.kind();
    const bool isLiteral = written == nullptr
        || (written->kind == ExprKind::Literal && written->value.isPresent() && isPrimitive(written->value.kind()));
    const bool isText = written == nullptr || isPlainText(*written);
    if (isOneOf(field.name, {"data", "contents"}) && isLiteral)
        return Kind::Template;
    if (type == hcl::Kind::List && field.type.element().kind() == hcl::Kind::String) {
        // Writing the list anew would lose the comments in it.
        const auto isComment = [](const hcl::Token& token) {
            return token.kind == hcl::TokenKind::LineComment || token.kind == hcl::TokenKind::BlockComment;
        };
        const auto isItem = [](const hcl::Expr& item) { return isPlainText(item) && !item.value.text().empty(); };
        const bool isPlain = written == nullptr
            || (written->kind == ExprKind::Tuple && std::ranges::all_of(written->operands, isItem)
                && std::ranges::none_of(hcl::tokenize(written->range.of(text)), isComment));
        return isPlain ? Kind::List : Kind::Expression;
    }
    if (field.isDuration)
        return isText ? Kind::Duration : Kind::Expression;
    if (type == hcl::Kind::Bool || type == hcl::Kind::Number)
        return !isLiteral ? Kind::Expression : (type == hcl::Kind::Bool ? Kind::Flag : Kind::Number);
    if (!isText || (type != hcl::Kind::String && field.name != "command"))
        return Kind::Expression;
    return !field.choices.empty() || isOneOf(field.name, {"driver", "port", "volume", "task", "listener_port"})
        ? Kind::Choice
        : Kind::Text;
}

FieldControl::FieldControl(Kind kind, const jobspec::Field& field, bool isLegacy, QObject* parent)
    : QObject(parent), m_kind(kind), m_field(field), m_isLegacy(isLegacy)
{
    if (kind == Kind::Choice || kind == Kind::Flag)
        makeChoice();
    else if (kind >= Kind::List)
        makeText();
    else
        makeLine();
    m_widget->setObjectName("field " + fromUtf8(field.name));
    m_widget->setAccessibleName(fromUtf8(field.name));
    m_widget->setAccessibleDescription(fromUtf8(jobspec::helpFor(field).text));
}

void FieldControl::makeLine()
{
    auto* line = new QLineEdit;
    const QString usual = fromUtf8(trimAny(jobspec::helpFor(m_field).defaultValue, "\""));
    line->setPlaceholderText(usual.isEmpty() && m_kind == Kind::Duration ? tr("such as 30s") : usual);
    connect(line, &QLineEdit::editingFinished, this, [this, line] { commit(line->text()); });
    m_widget = line;
}

void FieldControl::makeChoice()
{
    auto* box = new QComboBox;
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->setFocusPolicy(Qt::StrongFocus);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setCompleter(nullptr);
    const std::string usual = jobspec::helpFor(m_field).defaultValue;
    box->lineEdit()->setPlaceholderText(
        fromUtf8(usual.empty() && m_kind == Kind::Flag ? "false" : trimAny(usual, "\"")));
    connect(box, &QComboBox::textActivated, this, &FieldControl::commit);
    connect(box->lineEdit(), &QLineEdit::editingFinished, this, [this, box] { commit(box->currentText()); });
    m_widget = box;
}

void FieldControl::makeText()
{
    if (m_kind == Kind::Template) {
        auto* code = new TextView;
        auto* pause = new QTimer(this);
        code->setSyntax(QStringLiteral("Go Template"));
        code->setFrameShape(QFrame::StyledPanel);
        code->setFixedHeight(150);
        code->setEolMode(QsciScintilla::EolUnix);
        pause->setSingleShot(true);
        connect(code, &QsciScintilla::textChanged, pause, [pause] { pause->start(typingPauseMs); });
        connect(pause, &QTimer::timeout, code, [this, code] { commit(code->text()); });
        new FocusWatch(code, [this, code] { commit(code->text()); });
        m_widget = code;
        return;
    }
    auto* text = new QPlainTextEdit;
    text->setTabChangesFocus(true);
    text->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    text->setLineWrapMode(QPlainTextEdit::NoWrap);
    text->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    text->document()->setDocumentMargin(3);
    text->setPlaceholderText(m_kind == Kind::List ? tr("One item on a line")
                                                  : fromUtf8(jobspec::helpFor(m_field).defaultValue));
    if (m_kind == Kind::Expression)
        text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    const auto fit = [text] {
        text->setFixedHeight((std::min(text->blockCount(), 12) * text->fontMetrics().lineSpacing()) + 12);
    };
    connect(text, &QPlainTextEdit::blockCountChanged, text, fit);
    fit();
    new FocusWatch(text, [this, text] { commit(text->toPlainText()); });
    m_widget = text;
}

void FieldControl::present(const hcl::Expr* written, std::string_view text, const QStringList& choices)
{
    QString value;
    if (written != nullptr && m_kind == Kind::List)
        value = fromUtf8(join(
            written->operands | std::views::transform([](const hcl::Expr& item) { return item.value.text(); }), "\n"));
    else if (written != nullptr)
        value = fromUtf8(m_kind == Kind::Expression || !written->value.is(hcl::Kind::String) ? written->range.of(text)
                                                                                             : written->value.text())
                    .replace(QStringLiteral("\r\n"), QStringLiteral("\n"));
    const QString before = std::exchange(m_shown, value);
    if (auto* box = qobject_cast<QComboBox*>(m_widget)) {
        const QStringList all = m_kind == Kind::Flag ? QStringList{"true", "false"} : choices;
        const QString typed = box->hasFocus() && box->currentText() != before ? box->currentText() : value;
        if (box->property("choices").toStringList() != all && !box->setProperty("choices", all)) {
            box->clear();
            box->addItems(all);
        }
        if (box->currentText() != typed)
            box->setEditText(typed);
    } else if (auto* line = qobject_cast<QLineEdit*>(m_widget);
               line != nullptr && line->text() == before && value != before) {
        line->setText(value);
        line->setCursorPosition(line->hasFocus() ? line->cursorPosition() : 0);
    } else if (auto* lines = qobject_cast<QPlainTextEdit*>(m_widget);
               lines != nullptr && lines->toPlainText() == before && value != before) {
        lines->setPlainText(value);
    } else if (auto* code = qobject_cast<TextView*>(m_widget); code != nullptr && code->text() == before) {
        code->setBytes(value.toStdString());
    }
}

void FieldControl::commit(const QString& typed)
{
    if (typed == m_shown)
        return;
    const std::string text = typed.toStdString();
    const std::string word(trimSpace(text));
    std::string source = m_kind == Kind::Text || m_kind == Kind::Choice || m_kind == Kind::Template
        ? assist::literalFor(text, m_isLegacy)
        : word;
    if (m_kind == Kind::Number && !word.empty() && !toInteger<int64_t>(word))
        return emit refused(tr("This needs a whole number."));
    if (m_kind == Kind::Flag && !isOneOf(word, {"", "true", "false"}))
        return emit refused(tr("This is true or false."));
    if (m_kind == Kind::Duration && !word.empty() && !golib::parseDuration(word))
        return emit refused(tr("This needs a duration with a unit, such as 90s or 1h30m."));
    if (m_kind == Kind::Duration) {
        source = hcl::quoted(word);
    } else if (m_kind == Kind::List) {
        std::vector<std::string> items;
        for (const std::string_view line :
             split(text, "\n") | std::views::filter(std::not_fn(&std::string_view::empty)))
            items.push_back(assist::literalFor(line, m_isLegacy));
        source = join(items, ", ").size() > 80 ? concat("[\n  ", join(items, ",\n  "), ",\n]")
                                               : concat("[", join(items, ", "), "]");
    }
    m_shown = typed;
    emit committed(word.empty() && (m_kind != Kind::Text || text.empty()) ? "" : source);
}

KeyValueTable::KeyValueTable(VisualEditing& editing, FieldPlace place, bool holdsLists)
    : QTableWidget(0, 3), m_editing(editing), m_place(std::move(place)), m_holdsLists(holdsLists)
{
    const QString name = fromUtf8(m_place.ownerPath().back().first);
    setObjectName("table " + name);
    setAccessibleName(name);
    setHorizontalHeaderLabels({tr("Key"), tr("Value"), "ƒ"});
    horizontalHeaderItem(IsExpression)->setToolTip(tr("The value is an expression"));
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setSectionResizeMode(IsExpression, QHeaderView::ResizeToContents);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 7);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setWordWrap(false);
    connect(this, &QTableWidget::cellChanged, this, &KeyValueTable::commit);
}

void KeyValueTable::present()
{
    if (state() == EditingState)
        return;
    const QSignalBlocker quiet(this);
    const std::vector<hcl::Attribute>& attributes = m_editing.structure().bodyOf(m_place.ownerPath()).attributes;
    const jobspec::Node* owner = m_editing.nodeAt(assist::parentOf(m_place.ownerPath()));
    setRowCount(static_cast<int>(attributes.size()) + 1);
    for (int row = 0; row < rowCount(); ++row) {
        const hcl::Attribute* attribute = row + 1 < rowCount() ? &attributes[static_cast<size_t>(row)] : nullptr;
        const bool isPlain = attribute == nullptr ? !m_holdsLists : isPlainText(attribute->expression);
        for (const int column : {Key, Value, IsExpression})
            setItem(row, column, new QTableWidgetItem);
        item(row, IsExpression)->setFlags(Qt::ItemIsUserCheckable | Qt::ItemIsEnabled | Qt::ItemIsSelectable);
        item(row, IsExpression)->setCheckState(isPlain ? Qt::Unchecked : Qt::Checked);
        if (attribute == nullptr)
            continue;
        const std::string_view source = attribute->expression.range.of(m_editing.structure().text());
        const hcl::Value* value =
            owner != nullptr ? (*owner)[m_place.ownerPath().back().first].find(attribute->name) : nullptr;
        item(row, Key)->setText(fromUtf8(attribute->name));
        item(row, Key)->setData(Qt::UserRole, fromUtf8(attribute->name));
        item(row, Value)->setText(fromUtf8(isPlain ? attribute->expression.value.text() : source));
        // A cell has one line, and would flatten a value that has more.
        if (contains(source, "\n"))
            item(row, Value)->setFlags(item(row, Value)->flags() & ~Qt::ItemIsEditable);
        if (!isPlain && value != nullptr && value->isWhollyKnown())
            item(row, IsExpression)->setText(fromUtf8("= " + abbreviated(hcl::toSource(*value, true), 16)));
        item(row, Value)->setToolTip(model::literalToolTip(item(row, Value)->text()));
    }
    setFixedHeight(horizontalHeader()->sizeHint().height()
                   + (std::min(rowCount(), 12) * verticalHeader()->defaultSectionSize()) + 3);
}

void KeyValueTable::commit(int row, int column)
{
    const std::string old = item(row, Key)->data(Qt::UserRole).toString().toStdString();
    const std::string key = item(row, Key)->text().trimmed().toStdString();
    const std::string typed = item(row, Value)->text().toStdString();
    const bool isExpression = item(row, IsExpression)->checkState() == Qt::Checked;
    if (column == IsExpression && isExpression && !old.empty()) {
        const QSignalBlocker quiet(this);
        item(row, Value)->setText(fromUtf8(hcl::quoted(typed)));
    }
    // An expression is never replaced by its own text.
    if (column == IsExpression || (key.empty() && old.empty()))
        return;
    const auto refusal = m_editing.attemptGesture([&](const assist::Gestures& gestures) {
        if (column == Key && !old.empty() && !key.empty())
            return gestures.renameKey(m_place.ownerPath(), old, key);
        if (old.empty() && m_editing.structure().bodyOf(m_place.ownerPath()).find(key) != nullptr)
            fail("\"%1\" is already set in this block.", key);
        return gestures.set(m_place.path, key.empty() ? old : key,
                            key.empty() ? ""
                                        : (isExpression && !typed.empty() ? typed : assist::literalFor(typed, false)),
                            m_place.nested);
    });
    if (!refusal) {
        const QSignalBlocker quiet(this);
        item(row, Key)->setData(Qt::UserRole, fromUtf8(key));
    }
    emit refused(refusal.value_or(QString()));
}

} // namespace jobwright::editor
