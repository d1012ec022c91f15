#pragma once

#include "model/document.h"
#include "model/run_order.h"

#include <QPointer>
#include <QWidget>

class QTabWidget;

namespace jobwright::editor {

class Banner;
class DiffView;
class GraphView;
class Inspector;
class PolicyView;
class EnvironmentView;
class EvaluatedView;
class RenderedView;

/// The previews of one document at a time. Only the one on top is kept up to date.
class PreviewPane : public QWidget {
    Q_OBJECT

public:
    PreviewPane(model::Library& library, model::RunOrder& order);

    /// Null for none.
    void setDocument(model::Document* document);
    void setShowsSecrets(bool showsSecrets);
    void followCursor(size_t offset);
    void requestAnalysis();
    [[nodiscard]] QTabWidget& tabs() const { return *m_tabs; }
    [[nodiscard]] RenderedView& rendered() const { return *m_rendered; }
    [[nodiscard]] PolicyView& policy() const { return *m_policy; }
    [[nodiscard]] Inspector& inspector() const { return *m_inspector; }

signals:
    /// Only while the previews are of the present text, so the span is good.
    void sourceRequested(jobwright::Span span, bool takesFocus);
    /// The user accepts the connection that the file names.
    void connectionRequested();

private:
    void refresh();
    void showBanner();
    void offerConnection();

    model::DataChoice& m_data;
    QPointer<model::Document> m_document;
    Banner* m_banner;
    QTabWidget* m_tabs;
    RenderedView* m_rendered;
    EvaluatedView* m_evaluated;
    EnvironmentView* m_environment;
    DiffView* m_diff;
    GraphView* m_graph;
    PolicyView* m_policy;
    Inspector* m_inspector;
    bool m_showsSecrets = false;
};

} // namespace jobwright::editor
