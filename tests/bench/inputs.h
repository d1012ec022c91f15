#pragma once

#include "tests/support/fixtures.h"

namespace jobwright::test {

inline constexpr int linesPerGroup = 38;

/// The example's first group, written out again and again.
inline QByteArray jobOfLines(int lines)
{
    const QByteArray shop = example("shop.nomad.hcl");
    const qsizetype begin = shop.indexOf("  group \"edge\"");
    const QByteArray group = shop.mid(begin, shop.indexOf("  # One group") - begin).replace("${var.timeout}", "30s");
    QByteArray job = "job \"shop\" {\n";
    for (int number = 0; number * linesPerGroup < lines; ++number)
        job += QByteArray(group).replace("edge", "edge-" + QByteArray::number(number));
    return job + "}\n";
}

inline QByteArray snapshotOfInstances(int count)
{
    QByteArray snapshot = example("demo.snapshot.json");
    const qsizetype begin = snapshot.indexOf(R"({"Service": {"ID": "api-worker-1")");
    const QByteArray instance = snapshot.mid(begin, snapshot.indexOf('\n', begin) - begin);
    QByteArray more;
    for (int number = 0; number < count; ++number)
        more += QByteArray(instance)
                    .replace("worker-1", "n" + QByteArray::number(number))
                    .replace("24310", QByteArray::number(20000 + number));
    return snapshot.insert(begin, more);
}

/// Each has "upstream api" in a template.
inline std::vector<std::pair<QString, QByteArray>> shapes()
{
    const auto withTemplate = [](const QByteArray& text, int number = 0) {
        return "template {\ndestination = \"local/" + QByteArray::number(number) + "\"\ndata = <<EOT\nupstream api\n"
            + text + "\nEOT\n}\n";
    };
    const QByteArray line = "listen {{ key \"shop/domain\" }};";
    QByteArray templates;
    for (int number = 0; number < 500; ++number)
        templates += withTemplate(line + QByteArray::number(number), number);
    return {{"the example", example("shop.nomad.hcl")},
            {"300 lines", jobOfLines(300)},
            {"10,000 lines", jobOfLines(10'000)},
            {"1,000 dynamic groups",
             example("shop.nomad.hcl")
                 .replace("for_each = var.regions", "for_each = { for n in range(1000) : \"r${n}\" => var.regions.us }")
                 .replace("REGION = group.key", "REGION = \"us\"")},
            {"500 templates in a task", jobWithTask(templates)},
            {"a heredoc of 20,000 lines", jobWithTask(withTemplate((line + "\n").repeated(20'000)))},
            {"a line of 100,000 characters", jobWithTask(withTemplate(line.repeated(100'000 / line.size())))},
            {"200 nested actions",
             jobWithTask(withTemplate(QByteArray("{{ if true }}\n").repeated(200) + line
                                      + QByteArray("{{ end }}\n").repeated(200)))}};
}

} // namespace jobwright::test
