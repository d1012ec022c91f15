#pragma once

#include "backend/cluster/deployment.h"

#include <QWidget>

class QPlainTextEdit;

namespace jobwright::editor {

class Banner;
class RowView;

/// Nomad's plan or a job's allocations, beside a log of what has happened.
class RunPanel : public QWidget {
    Q_OBJECT
public:
    RunPanel();

    void showPlan(const cluster::Plan& plan);
    void showAllocations(const std::vector<cluster::Allocation>& allocations);
    void say(const QString& text, QRgb tint);
    /// Adds buttons to what it has just said, for a user who has no cluster.
    void offerClusters();
    /// Takes back that advice, if it is still on show.
    void withdrawOffers();
    void log(const QString& lines);
    void logAgents(const QString& line);

signals:
    void connectionRequested();
    void devClusterRequested();

private:
    Banner* m_banner;
    RowView* m_tree;
    QPlainTextEdit* m_log;
    QPlainTextEdit* m_agentsLog;
};

} // namespace jobwright::editor
