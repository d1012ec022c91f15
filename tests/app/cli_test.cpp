#include "tests/support/fixtures.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

using namespace jobwright::test;

class CliTest : public QObject {
    Q_OBJECT

    const QString m_demo = projectPath("resources/examples/demo.snapshot.json");
    const QString m_shop = projectPath("resources/examples/shop.nomad.hcl");
    QTemporaryDir m_folder;

private slots:
    void explainsTrouble_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QByteArray>("message");
        const QString broken = writeFile(m_folder.filePath("broken.nomad"), "job \"a\" {\n  type = \n}\n");
        const QString absent = writeFile(m_folder.filePath("absent.tpl"), "{{ key \"shop/none\" }}");
        QTest::newRow("syntax") << QStringList{"eval", broken} << 1 << QByteArray("broken.nomad:2:");
        QTest::newRow("file") << QStringList{"eval", "no such.nomad"} << 2 << QByteArray("no such.nomad");
        QTest::newRow("key") << QStringList{"render", "-snapshot", m_demo, absent} << 1 << QByteArray("shop/none");
        QTest::newRow("consul") << QStringList{"render", absent} << 2 << QByteArray("127.0.0.1:1");
        QTest::newRow("snapshot") << QStringList{"render", "-snapshot", broken, absent} << 2
                                  << QByteArray("broken.nomad");
        QTest::newRow("flag") << QStringList{"eval", "-vra", "a=b", m_shop} << 2 << QByteArray("-vra");
    }

    void explainsTrouble()
    {
        QFETCH(const QStringList, arguments);
        QFETCH(const QByteArray, message);
        const Run result = cli(arguments);
        QTEST(result.status, "status");
        QVERIFY2(result.errors.contains(message), result.errors);
    }

    void describesItself()
    {
        QVERIFY(cli({"--version"}).output.contains(JOBWRIGHT_VERSION));
        QVERIFY(cli({"render", "--help"}).output.contains("-snapshot"));
    }

    void functionReferenceIsCurrent()
    {
        QCOMPARE(cli({"functions"}).output, readFile(projectPath("docs/functions.md")));
    }

    void printsMaskedSecretsAndWritesRealOnes()
    {
        QVERIFY(cli({"render", "-snapshot", m_demo, m_shop}).output.contains("DB_PASSWORD=••••••\n"));
        QCOMPARE(cli({"render", "-snapshot", m_demo, "-out", m_folder.filePath("shop"), m_shop}).status, 0);
        QVERIFY(readFile(m_folder.filePath("shop/api-us/app/secrets/app.env")).contains("made-up-password"));
    }

    void writesWithTheTemplatesPermissions()
    {
        const QString job =
            writeFile(m_folder.filePath("private.nomad"),
                      jobWithTask("template {\ndata = \"x\"\nperms = \"600\"\ndestination = \"local/a\"\n}"));
        QCOMPARE(cli({"render", "-out", m_folder.filePath("private"), job}).status, 0);
        QCOMPARE(QFile::permissions(m_folder.filePath("private/g/t/local/a")),
                 QFile::ReadOwner | QFile::WriteOwner | QFile::ReadUser | QFile::WriteUser);
    }

    void neverWritesOutsideItsFolder()
    {
        const QDir root(m_folder.filePath("confined"));
        QVERIFY(root.mkpath("out/g/t") && root.mkpath("elsewhere"));
        QVERIFY(QFile::link(root.filePath("elsewhere"), root.filePath("out/g/t/local")));
        for (const QByteArray destination : {"local/a", "../../../elsewhere/a"}) {
            const QString job =
                writeFile(root.filePath("a.nomad"),
                          jobWithTask("template {\ndata = \"x\"\ndestination = \"" + destination + "\"\n}"));
            QVERIFY(cli({"render", "-out", root.filePath("out"), job}).status > 0);
            QVERIFY(QDir(root.filePath("elsewhere")).isEmpty());
        }
    }

    void renderingNeedsNoAgentThatNoTemplateReads()
    {
        QProcessEnvironment environment = cleanEnvironment();
        environment.insert("NOMAD_ADDR", "http://127.0.0.1:1");
        QCOMPARE(cli({"render", projectPath("resources/examples/iterator-fixed.nomad.hcl")}, environment).status, 0);
    }

    void previewWritesNothing()
    {
        const QString target = m_folder.filePath("written");
        const QString file =
            writeFile(m_folder.filePath("writes.tpl"),
                      QStringLiteral(R"({{ "x" | writeToFile "%1" "" "" "0644" }}{{ plugin "touch" "%1" }})")
                          .arg(target)
                          .toUtf8());
        QCOMPARE(cli({"render", file}).status, 0);
        QVERIFY(!QFile::exists(target));
    }

    void formatsInPlaceButLeavesBrokenFiles()
    {
        const QString untidy = writeFile(m_folder.filePath("untidy.nomad"), "a=1\n");
        const QString broken = writeFile(m_folder.filePath("open.nomad"), "a=[\n");
        QCOMPARE(cli({"fmt", "-check", untidy}).status, 1);
        QCOMPARE(readFile(untidy), "a=1\n");
        QCOMPARE(cli({"fmt", broken, untidy}).status, 1);
        QCOMPARE(readFile(untidy), "a = 1\n");
        QCOMPARE(readFile(broken), "a=[\n");
    }
};

QTEST_GUILESS_MAIN(CliTest)
#include "cli_test.moc"
