#include "backend/cluster/live/live_cluster.h"
#include "backend/cluster/live/transport.h"
#include "tests/support/agents.h"

#include <QByteArrayList>
#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>
#include <csignal>

using namespace jobwright;
using namespace jobwright::test;

/// Following a real Consul, for previews and for `watch`.
class WatchTest : public QObject {
    Q_OBJECT

    Agents m_agents;
    QTemporaryDir m_folder;
    std::shared_ptr<cluster::LiveCluster> m_live;
    analysis::Inputs m_inputs;
    std::string m_output;

    void follow(const QByteArray& text)
    {
        m_inputs = inputsFor(text, "a.tpl");
        m_inputs.data = m_live = std::make_shared<cluster::LiveCluster>(m_agents.connection());
        const auto render = [this] { m_output = analysis::analyze(m_inputs)->previews.at(0).rendering.output.text; };
        connect(m_live.get(), &cluster::LiveCluster::changed, m_live.get(), render, Qt::QueuedConnection);
        m_live->follow();
        render();
    }

    void send(const std::vector<cluster::Request>& requests) const
    {
        cluster::Transport transport(cluster::Agent::Consul, m_agents.connection()[cluster::Agent::Consul]);
        for (const cluster::Reply& reply : transport.exchangeAll(requests))
            QCOMPARE(reply.status, 200);
    }

    static cluster::Request put(const std::string& key, const std::string& value)
    {
        return {"kv/" + key, value, "PUT"};
    }

    static cluster::Request registration(int number, int port)
    {
        return {"catalog/register",
                QStringLiteral(
                    "{\"Node\": \"n\", \"Address\": \"10.0.0.1\", \"Service\": {\"Service\": \"s%1\", \"Port\": %2}}")
                    .arg(number)
                    .arg(port)
                    .toStdString(),
                "PUT"};
    }

    [[nodiscard]] QByteArray written(const QString& name) const
    {
        return QFile::exists(m_folder.filePath(name)) ? readFile(m_folder.filePath(name)) : QByteArray();
    }

private slots:
    void initTestCase()
    {
        REQUIRE_AGENTS()
        QVERIFY(m_agents.launch() && QDir::setCurrent(m_folder.path()));
    }

    void cleanup()
    {
        m_inputs = {};
        m_live.reset();
    }

    void fiveHundredDependenciesLockNobodyOut()
    {
        std::vector<cluster::Request> requests;
        QByteArray text;
        for (int number = 0; number < 250; ++number) {
            requests.push_back(put("k" + std::to_string(number) + "/v", "."));
            requests.push_back(registration(number, 1));
            text += QStringLiteral("{{ key \"k%1/v\" }}{{ range service \"s%1\" }}{{ .Port }}{{ end }}")
                        .arg(number)
                        .toUtf8();
        }
        send(requests);
        follow(text);
        QTRY_COMPARE_WITH_TIMEOUT(m_output.size(), 500U, 20'000);
        QTest::qWait(300);
        QVERIFY(m_agents.put("k249/v", "!"));
        QTRY_VERIFY(m_output.ends_with("!1"));
        send({registration(249, 7)});
        QTRY_VERIFY(m_output.ends_with("!7"));
    }

    void typingCausesNoRequestForEachKey()
    {
        send({put("typed/out", "here")});
        follow("{{ key \"typed/out\" }}");
        QTRY_COMPARE(m_output, "here");
        const size_t before = m_live->progress().first;
        for (QByteArray name = "other/"; name.size() < 30; name += 'x') {
            m_live->noteKeystroke();
            m_inputs.text = "{{ key \"" + name.toStdString() + "\" }}";
            std::ignore = analysis::analyze(m_inputs);
            QCoreApplication::processEvents();
        }
        QTRY_VERIFY(!m_live->isBusy());
        QVERIFY(m_live->progress().first - before < 8);
    }

    void followsAnIndexThatGoesBackwards()
    {
        for (int round = 0; round < 100; ++round)
            send({put("word", std::to_string(round))});
        follow("{{ key \"word\" }}");
        QTRY_COMPARE(m_output, "99");
        m_agents.kill(cluster::Agent::Consul);
        QTRY_VERIFY(!m_live->unreachable().empty());
        QCOMPARE(m_output, "99");
        QVERIFY(m_agents.launch() && m_agents.put("word", "anew"));
        QTRY_COMPARE_WITH_TIMEOUT(m_output, "anew", 30'000);
        QVERIFY(m_agents.put("word", "again"));
        QTRY_COMPARE(m_output, "again");
        QVERIFY(m_live->unreachable().empty());
    }

    void childFindsItsFileAndABurstReloadsItOnce()
    {
        writeFile("child.sh",
                  "trap 'echo reload $(cat out) >> log' HUP\necho start $(cat out) $WORD >> log\nwhile :; do sleep "
                  "0.05; done\n");
        const QString config = writeFile(
            "config.hcl",
            "pid_file = \"pid\"\nwait {\n min = \"700ms\"\n max = \"20s\"\n}\n"
            "template {\n contents = \"{{ key `burst` }}\"\n destination = \"out\"\n perms = 0600\n backup = true\n}\n"
            "exec {\n command = \"exec sh child.sh\"\n reload_signal = \"SIGHUP\"\n kill_signal = \"SIGTERM\"\n env "
            "{\n "
            "custom = [\"WORD=set\"]\n }\n}\n");
        QProcess watcher;
        watcher.setProcessEnvironment(m_agents.variables());
        watcher.start(CLI_PATH, {"watch", config});
        QTRY_COMPARE(written("pid").trimmed(), QByteArray::number(watcher.processId()));
        QTest::qWait(300);
        QCOMPARE(written("log"), "");
        send({put("burst", "0")});
        QTRY_COMPARE(written("log"), "start 0 set\n");
        for (const char* value : {"1", "2", "3", "4"}) {
            send({put("burst", value)});
            QTest::qWait(60);
        }
        QTRY_COMPARE(written("log"), "start 0 set\nreload 4\n");
        QCOMPARE(written("out.bak"), "0");
        QVERIFY(!QFile::permissions("out").testFlag(QFile::ReadOther));
        QCOMPARE(watcher.state(), QProcess::Running);
        QCOMPARE(::kill(static_cast<pid_t>(watcher.processId()), SIGINT), 0);
        QVERIFY(watcher.waitForFinished());
        QVERIFY(!QFile::exists("pid"));
    }

    void onceRunsTheCommandAndDryRunsNothing()
    {
        const QString config = writeFile("once.hcl",
                                         "template {\n contents = \"x{{ keyOrDefault `none` `y` }}\"\n destination = "
                                         "\"once\"\n command = \"cp once copy\"\n}\n");
        QVERIFY(cli({"watch", "-once", "-dry", config}, m_agents.variables()).output.contains("xy"));
        QCOMPARE(cli({"render", config}, m_agents.variables()).status, 0);
        QVERIFY(!QFile::exists("once") && !QFile::exists("copy"));
        QCOMPARE(cli({"watch", "-once", config}, m_agents.variables()).status, 0);
        QCOMPARE(written("copy"), "xy");
    }

    void devClusterEndsWhenItsProgramIsKilled()
    {
        QProcess owner;
        QProcessEnvironment environment = cleanEnvironment();
        environment.insert("TMPDIR", m_folder.path());
        owner.setProcessEnvironment(environment);
        owner.start(CLI_PATH, {"dev-cluster", "-quiet"});
        owner.setReadChannel(QProcess::StandardError);
        QTRY_VERIFY_WITH_TIMEOUT(owner.peek(1000).contains("ready"), 60'000);
        owner.setReadChannel(QProcess::StandardOutput);
        QProcessEnvironment user = cleanEnvironment();
        user.insert("NOMAD_ADDR", QRegularExpression("NOMAD_ADDR=(\\S+)").match(owner.readAll()).captured(1));
        const QByteArray job = jobWithTask("").replace("config { command = \"true\" }",
                                                       "config {\ncommand = \"/bin/sleep\"\nargs = [\"60\"]\n}");
        QCOMPARE(cli({"run", "-yes", writeFile("sleeps.nomad", job)}, user).status, 0);

        QByteArrayList family{QByteArray::number(owner.processId())};
        for (qsizetype next = 0; next < family.size(); ++next) {
            for (const QFileInfo& thread :
                 QDir("/proc/" + family[next] + "/task").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
                if (QFile children(thread.filePath() + "/children"); children.open(QIODevice::ReadOnly))
                    family += children.readAll().split(' ');
            }
            family.removeAll("");
        }
        // The agents, the task, and Nomad's helpers for it.
        QVERIFY(family.size() >= 6);
        owner.kill();
        QVERIFY(owner.waitForFinished());
        for (const QByteArray& id : std::as_const(family))
            QTRY_VERIFY_WITH_TIMEOUT(QFileInfo("/proc/" + id + "/exe").symLinkTarget().isEmpty(), 20'000);
        QCOMPARE(QDir(m_folder.path()).entryList({"jobwright-cli-*"}), QStringList());

        environment.insert("PATH", m_folder.path());
        QVERIFY(cli({"dev-cluster"}, environment).errors.contains("consul is not on PATH. Install it"));
    }
};

QTEST_GUILESS_MAIN(WatchTest)
#include "watch_test.moc"
