#pragma once

#include "model/document.h"

#include <QPointer>
#include <QWidget>

class QTabWidget;

namespace jobwright::editor {

class Banner;
class EnvironmentView;
class EvaluatedView;
class RenderedView;

/// The previews of one document at a time. Only the one on top is kept up to date.
class PreviewPane : public QWidget {
    Q_OBJECT

public:
    explicit PreviewPane(model::DataChoice& data, QWidget* parent = nullptr);

    /// Null for none.
    void setDocument(model::Document* document);
    void setShowsSecrets(bool showsSecrets);
    void followCursor(size_t offset);
    [[nodiscard]] QTabWidget& tabs() const { return *m_tabs; }

signals:
    /// Only while the previews are of the present text, so the span is good.
    void sourceRequested(jobwright::Span span, bool takesFocus);

private:
    void requestAnalysis();
    void refresh();
    void showBanner();

    model::DataChoice& m_data;
    QPointer<model::Document> m_document;
    Banner* m_banner;
    QTabWidget* m_tabs;
    RenderedView* m_rendered;
    EvaluatedView* m_evaluated;
    EnvironmentView* m_environment;
    bool m_showsSecrets = false;
};

} // namespace jobwright::editor
