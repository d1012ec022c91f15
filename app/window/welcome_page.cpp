#include "app/window/welcome_page.h"

#include "app/window/examples.h"
#include "editor/controls.h"
#include "model/row_model.h"
#include "model/settings.h"

#include <QAction>
#include <QFileInfo>
#include <QGridLayout>
#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace jobwright::app {

using editor::heading;

WelcomePage::WelcomePage(QList<QAction*> actions) : m_actions(std::move(actions))
{
    setObjectName("welcome");
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setAlignment(Qt::AlignHCenter);
    setBackgroundRole(QPalette::Base);
}

void WelcomePage::showEvent(QShowEvent* /*event*/)
{
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    const auto button = [this](const QString& text, const std::function<void()>& action) {
        auto* made = new QPushButton(editor::withoutMnemonic(text));
        connect(made, &QPushButton::clicked, this, action, Qt::QueuedConnection);
        return made;
    };
    page->setMaximumWidth(820);
    column->addStretch(1);
    column->addWidget(heading(QStringLiteral("Jobwright"), 2));
    column->addWidget(editor::plainLabel(tr("See what a Nomad job will do before you run it.")));
    column->addSpacing(6);
    auto* row = new QHBoxLayout;
    for (QAction* action : std::as_const(m_actions))
        row->addWidget(button(action->toolTip(), [action] { action->trigger(); }));
    row->addStretch();
    column->addLayout(row);

    auto* grid = new QGridLayout;
    grid->setColumnStretch(0, 1);
    column->addSpacing(14);
    column->addWidget(heading(tr("Examples"), 1.25));
    column->addLayout(grid);
    for (int line = 0; const Example& example : Example::all()) {
        auto* words = new QVBoxLayout;
        words->setSpacing(0);
        words->addWidget(heading(example.title, 1));
        words->addWidget(editor::plainLabel(example.hint));
        grid->addLayout(words, line, 0);
        for (const QString& file : {example.file, example.fixedFile}) {
            if (file.isEmpty())
                continue;
            QPushButton* opener =
                button(example.fixedFile.isEmpty() ? tr("Open") : (file == example.file ? tr("Faulty") : tr("Fixed")),
                       [this, file] { emit exampleChosen(file); });
            opener->setObjectName(file);
            opener->setAccessibleName(example.title + ": " + opener->text());
            grid->addWidget(opener, line, file == example.file ? 1 : 2);
        }
        ++line;
    }

    const QStringList recent = model::recentFiles().mid(0, 6);
    auto* files = new QGridLayout;
    for (int index = 0; const QString& path : recent) {
        QPushButton* opener = button(fontMetrics().elidedText(QFileInfo(path).fileName(), Qt::ElideMiddle, 220),
                                     [this, path] { emit fileChosen(path); });
        opener->setToolTip(model::literalToolTip(path));
        files->addWidget(opener, index / 3, index % 3);
        ++index;
    }
    column->addSpacing(14);
    if (!recent.isEmpty())
        column->addWidget(heading(tr("Recent files"), 1.25));
    column->addLayout(files);
    column->addStretch(2);
    setWidget(page);
}

} // namespace jobwright::app
