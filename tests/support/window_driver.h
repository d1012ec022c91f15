#pragma once

#include "app/window/document_tabs.h"
#include "app/window/main_window.h"
#include "editor/row_view.h"
#include "tests/support/fixtures.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QRegularExpression>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>
#include <QTimer>
#include <algorithm>

namespace jobwright::test {

/// The real window, with settings of its own, and a user's hands.
class WindowDriver {
public:
    WindowDriver()
    {
        QCoreApplication::setOrganizationName("jobwright-test");
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, m_folder.path());
        qputenv("XDG_DATA_HOME", m_folder.path().toUtf8());
        for (const QString& name :
             QProcessEnvironment::systemEnvironment().keys().filter(QRegularExpression("^(CONSUL|NOMAD|VAULT|DBUS)_")))
            qunsetenv(qPrintable(name));
    }

    void openWindow()
    {
        m_window = std::make_unique<app::MainWindow>();
        m_window->resize(1366, 768);
        m_window->show();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
    }

    void checkModels() const
    {
        for (editor::RowView* view : m_window->findChildren<editor::RowView*>())
            new QAbstractItemModelTester(&view->rows(), &view->rows());
    }

    template <typename Widget>
    Widget* find(const char* name) const
    {
        return m_window->findChild<Widget*>(name);
    }
    [[nodiscard]] editor::CodeEditor* source() const { return m_window->documents().current(); }
    [[nodiscard]] QString rendered() const { return find<editor::TextView>("rendered")->text(); }
    [[nodiscard]] QString label(const char* name) const { return find<QLabel>(name)->text(); }

    /// Until what is on show is of the text as it is.
    void settle() const
    {
        QVERIFY(QTest::qWaitFor([this] { return source()->isAnalyzed(); }));
        QApplication::processEvents();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = Qt::ControlModifier) const
    {
        m_window->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
        QTest::keyClick(m_window->focusWidget() != nullptr ? m_window->focusWidget() : m_window.get(), key, modifiers);
    }

    static QPoint reveal(editor::TextView* view, std::string_view text)
    {
        const size_t offset = view->bytes().find(text);
        view->scrollTo(offset);
        return view->pointAt(offset);
    }

    static void click(editor::TextView* view, std::string_view text)
    {

        QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, reveal(view, text));
    }

    static void click(QWidget* widget) { QTest::mouseClick(widget, Qt::LeftButton); }

    static void clickRow(editor::RowView* view, int row, int column = 0)
    {
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {},
                          view->visualRect(view->rows().index(row, column)).center());
    }

    void typeAtEndOfLine(std::string_view line, const QString& keys) const
    {
        click(source(), line);
        QTest::keyClick(source(), Qt::Key_End);
        QTest::keyClicks(source(), keys);
    }

    static void fill(QWidget* field, const QString& text)
    {
        // After a menu the window becomes active again in its own time, and only then can a field lose the focus.
        field->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(field->window()));
        field->setFocus();
        QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(field, text);
    }

    /// The field of a form that has this label.
    static QWidget* fieldOf(const QWidget* form, const QString& name)
    {
        const QList<QWidget*> all = form->findChildren<QWidget*>();
        const auto found = std::ranges::find_if(
            all, [&](const QWidget* one) { return one->isVisible() && one->accessibleName() == name; });
        return found != all.end() ? *found : nullptr;
    }

    static void onNextDialog(const std::function<void(QWidget*)>& use)
    {
        ++awaitedDialogs();
        QTimer::singleShot(5, [use] {
            --awaitedDialogs();
            QWidget* dialog = QApplication::activeModalWidget();
            dialog != nullptr ? use(dialog) : onNextDialog(use);
        });
    }

    static int& awaitedDialogs()
    {
        static int count = 0;
        return count;
    }

    /// A dialog that never came would have taken its assertions with it.
    void closeWindow()
    {
        m_window.reset();
        QCOMPARE(awaitedDialogs(), 0);
    }

    /// Types into the field that has the focus, and presses Enter.
    static void typeInNextDialog(const QString& text)
    {
        onNextDialog([text](QWidget* dialog) {
            QTest::keyClicks(dialog->focusWidget(), text);
            QTest::keyClick(dialog->focusWidget(), Qt::Key_Return);
        });
    }

    static void clickButton(const QWidget* parent, const QString& text)
    {
        for (QAbstractButton* button : parent->findChildren<QAbstractButton*>()) {
            if (button->isVisible() && button->text().remove(u'&') == text)
                return click(button);
        }
        QFAIL(qPrintable("no button " + text));
    }

    static void answerNextQuestion(QMessageBox::StandardButton button)
    {
        onNextDialog([button](QWidget* box) { click(qobject_cast<QMessageBox*>(box)->button(button)); });
    }

    static void chooseInNextMenu(const QString& text)
    {
        QTimer::singleShot(5, [text] {
            auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
            if (menu == nullptr)
                return chooseInNextMenu(text);
            for (QAction* action : menu->actions()) {
                if (action->iconText() != text)
                    continue;
                menu->setActiveAction(action);
                return QTest::keyClick(menu, Qt::Key_Return);
            }
            menu->close();
            QFAIL(qPrintable("no menu item " + text));
        });
    }

    /// The cells of every row, open or not.
    static QString textOf(const QAbstractItemModel& rows, const QModelIndex& parent = {})
    {
        QString text;
        for (int row = 0; row < rows.rowCount(parent); ++row) {
            for (int column = 0; column < rows.columnCount(); ++column)
                text += rows.index(row, column, parent).data().toString() + u'|';
            text += u'\n' + textOf(rows, rows.index(row, 0, parent));
        }
        return text;
    }
    [[nodiscard]] QString rows(const char* name) const { return textOf(find<editor::RowView>(name)->rows()); }

    void connectTo(const QString& address) const
    {
        onNextDialog([address](QWidget* dialog) {
            auto* field = dialog->findChild<QLineEdit*>("consulAddress");
            fill(field, address);
            QTest::keyClick(field, Qt::Key_Return);
        });
        press(Qt::Key_K);
    }

    void openShop() const
    {
        m_window->openExample();
        QTRY_VERIFY(rendered().contains("server 10.0.1.11:24310;"));
    }

    void openText(const QByteArray& text, const QString& name = "job.nomad.hcl") const
    {
        m_window->documents().openText(name, text.toStdString());
        settle();
    }

    QTemporaryDir m_folder;
    std::unique_ptr<app::MainWindow> m_window;
};

} // namespace jobwright::test
