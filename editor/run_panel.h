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
    void log(const QString& lines);
    void logAgents(const QString& line);

private:
    Banner* m_banner;
    RowView* m_tree;
    QPlainTextEdit* m_log;
    QPlainTextEdit* m_agentsLog;
};

} // namespace jobwright::editor
