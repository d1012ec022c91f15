#include "app/cli/edges/commands.h"

#include "backend/files/disk.h"

#include <QCoreApplication>
#include <QSocketNotifier>

#include <csignal>
#include <fcntl.h>
#include <unistd.h>

namespace jobwright::cli {

void startEventLoop()
{
    // GLib's event loop costs more for each request than Qt's own.
    static int count = 1;
    static std::string name = "jobwright-cli";
    static char* words = name.data();
    [[maybe_unused]] static const auto* const application =
        (qputenv("QT_NO_GLIB", "1"), new QCoreApplication(count, &words));
}

cluster::Connection connectionFor(const Arguments& arguments, const analysis::Analysis* file)
{
    startEventLoop();
    const Environment offered = file != nullptr ? file->offeredConnection() : Environment();
    if (!offered.empty() && !arguments.isOn("use-file-connection"))
        printNote(
            phrase("note: the file names a connection of its own, which is used only with -use-file-connection."));
    return cluster::Connection::fromEnvironment(files::processEnvironment(),
                                                arguments.isOn("use-file-connection") ? offered : Environment());
}

void onSignals(const std::vector<int>& numbers, std::function<void(int)> handle)
{
    static std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0)
        throw Refusal(phrase("Signals cannot be handled."));
    for (const int number : numbers)
        std::ignore = std::signal(number, [](int arrived) { std::ignore = write(ends[1], &arrived, sizeof arrived); });
    QObject::connect(new QSocketNotifier(ends[0], QSocketNotifier::Read, QCoreApplication::instance()),
                     &QSocketNotifier::activated, [handle = std::move(handle)] {
                         if (int number = 0; read(ends[0], &number, sizeof number) > 0)
                             handle(number);
                     });
}

} // namespace jobwright::cli
