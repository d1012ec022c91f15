#include "editor/assistant.h"
#include "tests/support/window_driver.h"

#include <QHostAddress>
#include <QLatin1Char>
#include <QMap>
#include <QRandomGenerator>
#include <QTcpServer>
#include <QTcpSocket>

using namespace jobwright;
using namespace jobwright::test;

namespace {

/// An empty Consul that leaves blocking queries waiting, so that there are connections to drop.
class FickleConsul : public QTcpServer {
public:
    FickleConsul()
    {
        connect(this, &QTcpServer::pendingConnectionAvailable, this, [this] {
            QTcpSocket* socket = nextPendingConnection();
            connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
            connect(socket, &QTcpSocket::readyRead, socket, [this, socket] { answer(*socket); });
        });
    }

    /// Hangs up on everyone, now and until it is up again. Returns how many were connected.
    qsizetype goDown()
    {
        const QList<QTcpSocket*> sockets = findChildren<QTcpSocket*>();
        const auto open = std::ranges::count(sockets, QTcpSocket::ConnectedState, &QTcpSocket::state);
        for (QTcpSocket* socket : sockets)
            socket->abort();
        m_isUp = false;
        return open;
    }
    void comeUp() { m_isUp = true; }

private:
    void answer(QTcpSocket& socket) const
    {
        const QByteArray received = socket.readAll();
        if (!m_isUp)
            return socket.abort();
        for (const QByteArray& request : received.split('\r')) {
            const QByteArray body = request.contains("/datacenters") ? "[\"dc1\"]" : "[]";
            if (request.endsWith(" HTTP/1.1") && !request.contains("index="))
                socket.write("HTTP/1.1 " + QByteArray(request.contains("/v1/kv/") ? "404 Not Found" : "200 OK")
                             + "\r\nX-Consul-Index: 1\r\nContent-Length: " + QByteArray::number(body.size())
                             + "\r\n\r\n" + body);
        }
    }

    bool m_isUp = true;
};

} // namespace

/// A hasty user, who does things in any order and waits for nothing.
class WalkWindowTest : public QObject, public WindowDriver {
    Q_OBJECT

    void openAnExample()
    {
        const QStringList examples{"shop.nomad.hcl", "zookeeper-faulty.nomad.hcl", "pgpool-faulty.hcl",
                                   "servers-fixed/main.tf"};
        m_window->openExample(examples[m_random.bounded(examples.size())]);
        m_histories[source()] = QStringList{source()->text()};
    }

    /// Brings the code into view if only the cards are.
    void focusCode() const
    {
        if (!source()->isVisible())
            press(Qt::Key_3, Qt::AltModifier);
        source()->setFocus();
    }

    void type()
    {
        focusCode();
        const QStringList lines = source()->text().split(u'\n');
        const auto line = m_random.bounded(lines.size());
        const auto column = m_random.bounded(lines[line].size() + 1);
        const char key = "x{}\" $"[m_random.bounded(6)];
        source()->setCursorPosition(static_cast<int>(line), static_cast<int>(column));
        QTest::keyClick(source(), key);
        source()->assistant().dismiss();
        // A brace may change its line's indentation, and nothing else.
        QStringList expected = lines;
        expected[line].insert(column, QLatin1Char(key));
        const QStringList typed = source()->text().split(u'\n');
        QCOMPARE(typed.value(line).trimmed(), expected[line].trimmed());
        expected[line] = typed[line];
        QCOMPARE(typed, expected);
        m_histories[source()] << source()->text();
    }

    void undo()
    {
        focusCode();
        QStringList& history = m_histories[source()];
        const QString before = source()->text();
        press(Qt::Key_Z);
        const QString undone = source()->text();
        if (undone == before) {
            QCOMPARE(history.size(), 1);
            return;
        }
        ++m_undone;
        // A brace and the indentation that follows it are two steps.
        if (!history.contains(undone))
            press(Qt::Key_Z);
        QVERIFY(history.contains(source()->text()));
        history.resize(history.lastIndexOf(source()->text()) + 1);
    }

    void closeTab()
    {
        if (m_random.bounded(2) == 0)
            type();
        press(Qt::Key_0);
        editor::CodeEditor* code = source();
        const bool cancels = code->file().isModified() && m_random.bounded(2) == 0;
        if (code->file().isModified()) {
            answerNextQuestion(cancels ? QMessageBox::Cancel : QMessageBox::Discard);
        } else {
            // No question gives this analysis the time to end.
            m_window->clusterData().useDemo();
            m_closedWhileBusy += code->file().isAnalyzing() ? 1 : 0;
        }
        QTest::keyClick(m_window.get(), Qt::Key_W, Qt::ControlModifier);
        if (!cancels)
            m_histories.remove(code);
    }

    void chooseData(FickleConsul& consul)
    {
        model::DataChoice& data = m_window->clusterData();
        switch (m_random.bounded(6)) {
        case 0: return data.useNone();
        case 1: return data.useEmpty();
        case 2: return data.useDemo();
        default:
            consul.comeUp();
            data.useLive(cluster::Connection::fromEnvironment(
                             {{"CONSUL_HTTP_ADDR", "127.0.0.1:" + std::to_string(consul.serverPort())}}),
                         "fickle");
        }
    }

    void checkEveryTab() const
    {
        QCOMPARE(m_window->documents().count(), m_histories.size());
        for (const auto& [code, history] : m_histories.asKeyValueRange()) {
            QCOMPARE(code->text(), history.last());
            QCOMPARE(code->file().text(), code->bytes());
        }
    }

    QRandomGenerator m_random;
    /// For each tab, the texts that Undo can lead back to, and last the one that it must have.
    QMap<editor::CodeEditor*, QStringList> m_histories;
    int m_undone = 0;
    int m_closedWhileBusy = 0;

private slots:
    void losesNoText_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= 3; ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }

    void losesNoText()
    {
        QFETCH(int, seed);
        m_random.seed(seed);
        FickleConsul consul;
        QVERIFY(consul.listen(QHostAddress::LocalHost));
        openWindow();
        checkModels();
        qsizetype dropped = 0;
        for (int step = 0; step < 400 && !QTest::currentTestFailed(); ++step) {
            if (m_histories.isEmpty())
                openAnExample();
            const auto anyDigit = static_cast<Qt::Key>(Qt::Key_1 + m_random.bounded(9));
            switch (m_random.bounded(12)) {
            case 0: openAnExample(); break;
            case 1: closeTab(); break;
            case 2: press(anyDigit); break;
            case 3: press(anyDigit, Qt::AltModifier); break;
            case 4: chooseData(consul); break;
            case 5: dropped += consul.goDown(); break;
            case 6: m_window->documents().setCurrentIndex(m_random.bounded(m_window->documents().count())); break;
            case 7:
            case 8: undo(); break;
            default: type();
            }
            QTest::qWait(m_random.bounded(3));
            checkEveryTab();
        }
        // The walk has really been through what it is for.
        QVERIFY(dropped > 0);
        QVERIFY(m_undone > 0);
        QVERIFY(m_closedWhileBusy > 0);
        for (const auto& [code, history] : m_histories.asKeyValueRange()) {
            while (code->isUndoAvailable())
                code->undo();
            QCOMPARE(code->text(), history.first());
        }
    }

    void cleanup()
    {
        closeWindow();
        m_histories.clear();
        m_undone = 0;
        m_closedWhileBusy = 0;
    }
};

QTEST_MAIN(WalkWindowTest)
#include "walk_window_test.moc"
