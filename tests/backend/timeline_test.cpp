#include "backend/timeline/chart.h"
#include "tests/support/fixtures.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTest>
#include <QXmlStreamReader>

using namespace jobwright;
using namespace jobwright::test;
using timeline::Scenario;

class TimelineTest : public QObject {
    Q_OBJECT

    static analysis::RunOrder simulate(const std::vector<Result>& files, const Scenario& scenario = {},
                                       timeline::Versions versions = {})
    {
        return analysis::runOrderOf(files, {demoData(), scenario, versions});
    }

    static QList<QJsonObject> eventsOf(const timeline::Timeline& timeline, const QStringList& kinds)
    {
        QList<QJsonObject> events;
        for (const auto& event :
             QJsonDocument::fromJson(QByteArray::fromStdString(timeline.toJson()))["events"].toArray()) {
            if (kinds.contains(event.toObject()["kind"].toString()))
                events << event.toObject();
        }
        return events;
    }

private slots:
    void matchesRealNomad_data()
    {
        QTest::addColumn<QJsonObject>("recording");
        for (const QJsonObject& recording : recorded("run-order.jsonl"))
            QTest::newRow(qPrintable(recording["name"].toString())) << recording;
    }

    void matchesRealNomad()
    {
        QFETCH(const QJsonObject, recording);
        const Scenario scenario =
            *Scenario::fromJson(QJsonDocument(recording["scenario"].toObject()).toJson().toStdString()).value;
        QList<QJsonObject> predicted = eventsOf(
            simulate({analyzeWithDemo(recording["job"].toString().toUtf8())}, scenario, {.nomad = {1, 11, 3}}).timeline,
            {"started", "exited", "killed", "restarting"});
        // Which allocation of a group goes first is Nomad's own choice.
        const auto taskOf = [](const QJsonObject& event) {
            return event["task"].toString().remove(QRegularExpression("\\[\\d+\\]"));
        };
        for (const auto& entry : recording["events"].toArray()) {
            const QJsonObject real = entry.toObject();
            const auto next = std::ranges::find_if(
                predicted, [&](const QJsonObject& event) { return taskOf(event) == taskOf(real); });
            QVERIFY2(next != predicted.end(), QJsonDocument(real).toJson());
            QCOMPARE(next->value("kind"), real["kind"]);
            QVERIFY2(std::abs(next->value("t").toDouble() - real["t"].toDouble()) < 1.5,
                     QJsonDocument(real).toJson() + QJsonDocument(*next).toJson());
            predicted.erase(next);
        }
        QVERIFY(predicted.isEmpty());
    }

    void childStartsBeforeItsConfigInOneVersion_data()
    {
        QTest::addColumn<QString>("first");
        QTest::addColumn<double>("time");
        QTest::newRow("0.19.5") << "rendered" << 5.0;
        QTest::newRow("0.20.0") << "started" << 0.0;
        QTest::newRow("0.20.1") << "rendered" << 0.0;
    }

    void childStartsBeforeItsConfigInOneVersion()
    {
        QFETCH(const QString, first);
        QFETCH(const double, time);
        const timeline::Versions versions{.consulTemplate = *timeline::Version::parse(QTest::currentDataTag())};
        const auto timelineOf = [&](const char* name) {
            return simulate({analyzeWithDemo(example(name), name)}, {}, versions).timeline;
        };
        const timeline::Timeline faulty = timelineOf("pgpool-faulty.hcl");
        const QList<QJsonObject> events = eventsOf(faulty, {"rendered", "started"});
        QCOMPARE(events.size(), 2);
        QCOMPARE(events[0]["kind"], first);
        QVERIFY(std::abs(events[0]["t"].toDouble() - time) < 0.2);
        QCOMPARE(std::ranges::any_of(faulty.events, &timeline::Event::isHazard), first == u"started");
        QCOMPARE(eventsOf(timelineOf("pgpool-fixed.hcl"), {"rendered", "started"}).at(0)["kind"], "rendered");
    }

    void ownServiceIsACycleAndUnderRestartALoop()
    {
        const QByteArray faulty = example("zookeeper-faulty.nomad.hcl");
        QVERIFY(findings(*analyzeWithDemo(faulty)).join(u' ').contains("own-service"));
        QVERIFY(
            std::ranges::any_of(simulate({analyzeWithDemo(faulty)}).graph.edges, &timeline::Graph::Edge::isInCycle));
        QCOMPARE(analyzeWithDemo(example("zookeeper-fixed.nomad.hcl"))->count(Severity::Warning), 0U);
        const QByteArray looping =
            QByteArray(faulty)
                .replace("change_mode = \"noop\"", "splay = \"0s\"\nwait {\nmin = \"0s\"\nmax = \"0s\"\n}")
                .replace("count = 3", "");
        const QString chart =
            QString::fromStdString(timeline::textChart(simulate({analyzeWithDemo(looping)}).timeline));
        QVERIFY2(chart.contains("loop"), qPrintable(chart.left(500)));
    }

    void oneJobWaitsForAnothersService()
    {
        const Result user = analyzeWithDemo(jobWithTask(
            "template {\ndestination = \"a\"\nchange_mode = \"noop\"\ndata = \"{{ len (service `cache`) }}\"\n}"));
        const Result provider =
            analyzeWithDemo(jobWithTask("service {\nname = \"cache\"\n}").replace("\"j\"", "\"other\""));
        QCOMPARE(eventsOf(simulate({user}).timeline, {"rendered"}).size(), 1);
        QCOMPARE(eventsOf(simulate({user, provider}).timeline, {"rendered"}).size(), 2);
    }

    void scenarioOfVersionOneOpensWhole()
    {
        const std::string text = readFile(projectPath("tests/data/scenario-v1.json")).toStdString();
        const Scenario scenario = Scenario::fromJson(text).value.value();
        QCOMPARE(scenario.events.size(), 11U);
        QVERIFY(QJsonDocument::fromJson(QByteArray::fromStdString(scenario.toJson()))
                == QJsonDocument::fromJson(QByteArray::fromStdString(text)));
        QVERIFY(QString::fromStdString(Scenario::fromJson("{\"version\": 2}").error).contains("newer"));
        QVERIFY(QString::fromStdString(Scenario::fromJson("{\n\"untill\": 1}").error).contains("line 2"));
        QVERIFY(!Scenario::fromJson("{\"tasks\": {\"g/t\": {\"exit_code\": 1.5}}}").value);
        QVERIFY(!Scenario::fromJson(
                     "{\"events\": [{\"at\": \"1s\", \"register\": {\"service\": \"a\", \"value\": \"e\"}}]}")
                     .value);
    }

    void anyScenarioGivesOneOrderedTimeline()
    {
        const Result shop = analyzeWithDemo(example("shop.nomad.hcl"));
        const Scenario all =
            *Scenario::fromJson(readFile(projectPath("tests/data/scenario-v1.json")).toStdString()).value;
        QRandomGenerator random(1);
        for (int round = 0; round < 60; ++round) {
            Scenario scenario = all;
            for (timeline::Happening& event : scenario.events)
                event.at = random.bounded(60) * golib::second;
            const timeline::Timeline result = simulate({shop}, scenario).timeline;
            QVERIFY(std::ranges::is_sorted(result.events, {}, &timeline::Event::time));
            QCOMPARE(result.toJson(), simulate({shop}, scenario).timeline.toJson());
        }
    }

    void namesStayTextInPictures()
    {
        const analysis::RunOrder order = simulate({analyzeWithDemo(jobWithTask("").replace("\"t\"", "\"<b>&\""))});
        for (const figure::Figure& figure : {order.graph.layOut(), timeline::wholeChart(order.timeline)}) {
            QXmlStreamReader reader(QByteArray::fromStdString(figure.toSvg()));
            QVERIFY(reader.readNextStartElement());
            QVERIFY(reader.readElementText(QXmlStreamReader::IncludeChildElements).contains("<b>&"));
            QVERIFY(!reader.hasError());
        }
    }
};

QTEST_GUILESS_MAIN(TimelineTest)
#include "timeline_test.moc"
