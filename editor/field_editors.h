#pragma once

#include "editor/visual_editing.h"

#include <QTableWidget>

namespace jobwright::editor {

/// Where in the file a field of the inspector is.
struct FieldPlace {
    /// Of the selected block, and the type of the block inside it that holds the field, if it is one level down.
    assist::Path path;
    std::string nested;
    std::string name;
    /// It is an argument of a dynamic block itself.
    bool isOwn = false;

    [[nodiscard]] assist::Path ownerPath() const;
    bool operator==(const FieldPlace&) const = default;
};

/// A control that shows an argument and gives source text for it. Only what the user does is committed, so showing a
/// new value never echoes.
class FieldControl : public QObject {
    Q_OBJECT

public:
    enum class Kind : uint8_t { Text, Number, Duration, Choice, Flag, List, Template, Expression };

    /// The plain control that suits `field` and can show `written`, which is null if it is not set.
    [[nodiscard]] static Kind kindFor(const jobspec::Field& field, const hcl::Expr* written, std::string_view text);

    FieldControl(Kind kind, const jobspec::Field& field, bool isLegacy, QObject* parent);

    [[nodiscard]] Kind kind() const { return m_kind; }
    [[nodiscard]] QWidget* widget() const { return m_widget; }
    /// What the user is typing stays as it is.
    void present(const hcl::Expr* written, std::string_view text, const QStringList& choices);

signals:
    /// Empty removes the argument.
    void committed(const std::string& source);
    void refused(const QString& reason);

private:
    void makeLine();
    void makeChoice();
    void makeText();
    void commit(const QString& typed);

    Kind m_kind;
    const jobspec::Field& m_field;
    bool m_isLegacy;
    QWidget* m_widget = nullptr;
    /// What it held when it was last shown or committed.
    QString m_shown;
};

/// The arguments of a free-form block, with a blank row for one more.
class KeyValueTable : public QTableWidget {
    Q_OBJECT

public:
    /// `place` has no name.
    KeyValueTable(VisualEditing& editing, FieldPlace place, bool holdsLists);

    void present();

signals:
    void refused(const QString& reason);

private:
    void commit(int row, int column);

    VisualEditing& m_editing;
    FieldPlace m_place;
    bool m_holdsLists;
};

} // namespace jobwright::editor
