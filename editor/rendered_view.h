#pragma once

#include "backend/cluster/overlay.h"
#include "model/presentation.h"

#include <QWidget>

class QCheckBox;
class QLabel;

namespace jobwright::editor {

class Banner;
class RowView;
class TextView;

/// A job's templates, the output of the selected one, and what it read.
class RenderedView : public QWidget {
    Q_OBJECT

public:
    explicit RenderedView(QWidget* parent = nullptr);

    /// Null for nothing. With `isOtherFile`, nothing of what was shown is kept.
    void present(std::shared_ptr<const model::Presentation> presentation, bool isOtherFile);
    /// Until the next `present`. The same template stays selected.
    void forgetOutput();
    /// Selects the template that the editor's cursor is in, and lights up what the text there produces.
    void followCursor(size_t offset);

signals:
    void sourceRequested(jobwright::Span span, bool takesFocus);
    void taskSelected(const QString& path);
    /// For the user to finish.
    void changeProposed(const jobwright::cluster::Change& change);
    /// The selected text is the jobspec of a `nomad_job`. `key` is that of its row.
    void jobRequested(const QString& name, const std::string& text, const QString& key);

private:
    [[nodiscard]] const analysis::Preview* selected() const;
    [[nodiscard]] const gotemplate::Output& output() const;
    void showSelected();
    void showStatus(const analysis::Preview& preview, bool keepsOldOutput);
    void offerActions(const analysis::Preview& preview);
    void locateCursor();
    [[nodiscard]] bool isRelated(const gotemplate::Output::Piece& piece) const;
    void markVisible();
    [[nodiscard]] QString describe(size_t offset) const;

    RowView* m_templates;
    Banner* m_banner;
    TextView* m_text;
    RowView* m_reads;
    QLabel* m_summary;
    QCheckBox* m_whitespace;
    QWidget* m_footer;

    std::shared_ptr<const model::Presentation> m_presentation;
    /// The row whose output is in `m_text`, and whether that may hold secrets.
    QString m_shownKey;
    bool m_shownSecrets = false;
    QString m_shownTask;
    bool m_isReplacingRows = false;
    /// The text on screen is the selected template's present output.
    bool m_isCurrent = false;
    std::optional<gotemplate::Output> m_masked;
    size_t m_cursor = 0;
    /// The cursor within the template's own text, and the read that the action there makes.
    std::optional<uint32_t> m_cursorInTemplate;
    uint32_t m_readAtCursor = 0;
};

} // namespace jobwright::editor
