#pragma once

#include <QAction>
#include <QScrollArea>
#include <QShowEvent>

namespace jobwright::app {

/// What to do when no file is open.
class WelcomePage : public QScrollArea {
    Q_OBJECT
public:
    /// Each of `actions` gets a button.
    explicit WelcomePage(QList<QAction*> actions);

signals:
    void exampleChosen(const QString& name);
    void fileChosen(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QList<QAction*> m_actions;
};

} // namespace jobwright::app
